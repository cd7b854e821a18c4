#include "gomoku/lab/players.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/bots/blocker.hpp"
#include "gomoku/bots/levels.hpp"
#include "gomoku/bots/outside_engine.hpp"
#include "gomoku/os/files.hpp"

namespace gomoku::lab {

using engine::Tuning;

namespace {

class SearchPlayer : public bots::Bot {
  public:
    SearchPlayer(std::shared_ptr<const engine::Network> network, const Tuning& tuning, std::uint64_t nodes)
        : network_(std::move(network)),
          engine_(nodes == 0 ? std::size_t{4} << 20U : nodes * 32, *network_, tuning),
          nodes_(nodes) {}

    Move choose(const Game& game, const engine::TimeBudget& budget, const std::stop_token& stop) override {
        return engine_
            .search(game,
                    nodes_ == 0 ? engine::limits_for(budget, game.board()) : engine::Limits{.nodes = nodes_},
                    stop)
            .best_move();
    }

  private:
    std::shared_ptr<const engine::Network> network_;
    engine::Engine engine_;
    std::uint64_t nodes_;
};

/// Plays as if another rule were in force, except where the game would be over under that one.
class Misinformed : public bots::Bot {
  public:
    Misinformed(std::unique_ptr<bots::Bot> bot, Rule rule) : bot_(std::move(bot)), rule_(rule) {}

    Move choose(const Game& game, const engine::TimeBudget& budget, const std::stop_token& stop) override {
        const Game believed(rule_, game.board(), game.to_move());
        return bot_->choose(believed.outcome() ? game : believed, budget, stop);
    }

  private:
    std::unique_ptr<bots::Bot> bot_;
    Rule rule_;
};

std::pair<std::string_view, std::string_view> key_and_value(std::string_view setting) {
    const std::string_view key = setting.substr(0, setting.find('='));
    return {key, setting.substr(std::min(key.size() + 1, setting.size()))};
}

PlayerMaker self_from(std::span<const std::string_view> settings) {
    auto network = std::make_shared<const engine::Network>(engine::Network::built_in());
    Tuning tuning;
    std::uint64_t nodes = 0;
    std::optional<Rule> rule;
    for (const std::string_view setting : settings) {
        const std::string_view key = key_and_value(setting).first;
        const std::string_view value = key_and_value(setting).second;
        const auto number = to_integer(value);
        const auto knob = std::find_if(knobs().begin(), knobs().end(),
                                       [&](const Knob& known) { return known.name == key; });
        if (key == "network") {
            network =
                std::make_shared<const engine::Network>(engine::Network::from_bytes(os::read_file(value)));
        } else if (key == "nodes" && number > 0) {
            nodes = static_cast<std::uint64_t>(number.value());
        } else if (key == "rule" && rule_named(value)) {
            rule = rule_named(value);
        } else if (knob != knobs().end() && number) {
            if (*number < 0 || *number > Tuning::kLargest)
                throw Error(fmt::format("{} must be from 0 to {}", key, Tuning::kLargest));
            tuning.*knob->field = static_cast<int>(*number);
        } else {
            throw Error(excerpt(setting) + " is not a setting");
        }
    }
    PlayerMaker maker = search_player(network, tuning, nodes);
    if (!rule) return maker;
    return [maker, believed = *rule](std::uint64_t seed) {
        return std::make_unique<Misinformed>(maker(seed), believed);
    };
}

PlayerMaker level_from(std::string_view name, std::span<const std::string_view> settings) {
    const auto number = bots::level_named(name);
    if (!number) throw Error(excerpt(name) + " is not a level");
    if (number == kBlockerLevel)
        return [](std::uint64_t seed) { return std::make_unique<bots::Blocker>(seed); };
    bots::Level level = bots::level(*number);
    for (const std::string_view setting : settings) {
        const auto [key, text] = key_and_value(setting);
        const long long value = to_integer(text).value_or(-1);
        if (key == "nodes" && value >= 0) {
            level.nodes = static_cast<std::uint64_t>(value);
        } else if ((key == "attention" || key == "vigilance") && value >= 0 && value <= 100) {
            (key == "attention" ? level.attention : level.vigilance) = static_cast<int>(value);
        } else {
            throw Error(excerpt(setting) + " is not a setting");
        }
    }
    return [level](std::uint64_t seed) { return std::make_unique<bots::LevelBot>(level, seed); };
}

}  // namespace

PlayerMaker search_player(std::shared_ptr<const engine::Network> network, const Tuning& tuning,
                          std::uint64_t nodes) {
    return [network = std::move(network), tuning, nodes](std::uint64_t) {
        return std::make_unique<SearchPlayer>(network, tuning, nodes);
    };
}

PlayerMaker player_from(std::string_view description) {
    const auto parts = split(description, ",");
    if (parts.empty()) throw Error("a player needs a description");
    const auto settings = std::span(parts).subspan(1);
    if (parts[0] == "self") return self_from(settings);
    if (parts[0].starts_with("level=")) {
        return level_from(parts[0].substr(6), settings);
    }
    if (!os::is_present(parts[0])) throw Error(fmt::format("there is no engine at {}", parts[0]));
    std::vector<std::string> infos(settings.begin(), settings.end());
    for (std::string& info : infos) std::replace(info.begin(), info.end(), '=', ' ');
    return [path = std::string(parts[0]), infos](std::uint64_t) {
        return std::make_unique<bots::OutsideEngine>(path, bots::OutsideEngine::kUsualPatience, infos);
    };
}

std::span<const Knob> knobs() {
    static constexpr std::array kKnobs{Knob{"move_cost", &Tuning::move_cost, 3},
                                       Knob{"defence_cost", &Tuning::defence_cost, 3},
                                       Knob{"breadth_cost", &Tuning::breadth_cost, 4},
                                       Knob{"sharp_discount", &Tuning::sharp_discount, 7},
                                       Knob{"no_table_move_cost", &Tuning::no_table_move_cost, 8},
                                       Knob{"futility_slope", &Tuning::futility_slope, 10},
                                       Knob{"fall_slope", &Tuning::fall_slope, 7},
                                       Knob{"futility_threatened", &Tuning::futility_threatened, 50},
                                       Knob{"razor_base", &Tuning::razor_base, 50},
                                       Knob{"razor_slope", &Tuning::razor_slope, 25},
                                       Knob{"rise_base", &Tuning::rise_base, 22},
                                       Knob{"rise_slope", &Tuning::rise_slope, 18},
                                       Knob{"count_base", &Tuning::count_base, 16},
                                       Knob{"count_slope", &Tuning::count_slope, 8},
                                       Knob{"gap_base", &Tuning::gap_base, 35},
                                       Knob{"gap_slope", &Tuning::gap_slope, 10},
                                       Knob{"root_gap_base", &Tuning::root_gap_base, 40},
                                       Knob{"root_gap_slope", &Tuning::root_gap_slope, 8},
                                       Knob{"reduce_late", &Tuning::reduce_late, 12},
                                       Knob{"reduce_gap", &Tuning::reduce_gap, 10},
                                       Knob{"reduce_cut", &Tuning::reduce_cut, 8},
                                       Knob{"reduce_pv", &Tuning::reduce_pv, 8},
                                       Knob{"reduce_threat", &Tuning::reduce_threat, 8},
                                       Knob{"history_weight", &Tuning::history_weight, 40},
                                       Knob{"continuation_weight", &Tuning::continuation_weight, 40},
                                       Knob{"killer_bonus", &Tuning::killer_bonus, 30},
                                       Knob{"counter_bonus", &Tuning::counter_bonus, 30},
                                       Knob{"correction_rate", &Tuning::correction_rate, 16},
                                       Knob{"aspiration", &Tuning::aspiration, 12}};
    return kKnobs;
}

}  // namespace gomoku::lab
