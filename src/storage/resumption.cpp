#include "gomoku/storage/resumption.hpp"

#include <filesystem>
#include <random>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/records/replay.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_details.hpp"
#include "gomoku/storage/json.hpp"
#include "gomoku/storage/migration.hpp"

namespace gomoku::storage {

using nlohmann::json;
using records::Record;

namespace {

std::optional<std::string> stored_text(const Record& record) {
    return record.tree.text_of(records::GameTree::kRoot, records::kResumptionProperty);
}

/// The lowest that holds the game, so that a friend's older copy of the program reads it whole.
int version_for(const Options& options) {
    return options.time.is_per_move() || options.rule == Rule::Omok ? 3 : 2;
}

Resumption plain_resumption(const Record& record, int level) {
    Options options{record.rule, record.start.size(), {}, records::followed_opening(record)};
    const Player black =
        options.opening == Opening::Free
            ? Player::First
            : records::replay(record, options.opening, record.tree.main_end()).match.holder_of(Colour::Black);
    if (record.computer[Colour::Black]) options.seats[black] = Seat::at_level(level);
    if (record.computer[Colour::White]) options.seats[opponent(black)] = Seat::at_level(level);
    Resumption resumption = Resumption::fresh(options);
    resumption.rated = false;
    resumption.is_imported = record.computer == PerColour<bool>{} && record.tree.main_length() > 0;
    return resumption;
}

Resumption stored_resumption(json in, Record& record) {
    constexpr long long kLongestTime = 1'000'000'000;
    const bool is_from_a_link = in.at("version") != 1 && !in.contains("id");
    if (in.at("version") == 1) migrate_resumption(in, record);
    Resumption resumption = Resumption::fresh(in.at("options").get<Options>());
    resumption.options.rule = record.rule;
    resumption.options.size = record.start.size();
    if (!records::allows_opening(record, resumption.options.opening))
        throw Error("an opening rule needs a large enough empty board");
    // The id becomes part of a file name.
    if (const std::string id = in.value("id", "");
        id.size() == resumption.id.size() && id.find_first_not_of("0123456789abcdef") == std::string::npos)
        resumption.id = id;
    resumption.clock.set(Player::First, Milliseconds(number_in(in, "first_ms", 0, kLongestTime, 0)));
    resumption.clock.set(Player::Second, Milliseconds(number_in(in, "second_ms", 0, kLongestTime, 0)));
    resumption.rated = in.value("rated", false);
    resumption.is_imported = in.value("imported", is_from_a_link);
    resumption.replace_undone = in.value("replace_undone", false);
    resumption.undone_decisions = static_cast<std::size_t>(number_in(in, "undone_decisions", 0, 100, 0));
    return resumption;
}

}  // namespace

Resumption Resumption::fresh(const Options& options) {
    return {.id = fmt::format("{:08x}", std::random_device()()),
            .options = options,
            .clock = Clock(options.time)};
}

Resumption take_resumption(Record& record, int level, records::Notes& notes) {
    Resumption resumption = plain_resumption(record, level);
    const auto text = stored_text(record);
    if (to_integer(records::resumption_field(text.value_or(""), "version")) > Resumption::kVersion) {
        notes.push_back(
            tr("A newer version of Gomoku saved this game; its levels and clocks were not read."));
    } else if (text) {
        try {
            resumption = stored_resumption(parse_versioned(*text), record);
        } catch (const std::exception&) {
            notes.push_back(tr("The game's levels and clocks are damaged and were not read."));
        }
    }
    record.tree.erase_property(records::GameTree::kRoot, records::kResumptionProperty);
    return resumption;
}

Opening opening_of(const Record& record) {
    const auto played = opening_named(records::resumption_field(stored_text(record).value_or(""), "opening"));
    const bool is_in_force = played && played != Opening::Free && records::allows_opening(record, *played);
    return is_in_force ? *played : records::stated_opening(record);
}

Record shared_game(const Record& record, records::GameTree::Node node) {
    Record game = records::line_as_game(record, opening_of(record), node);
    const auto stored = stored_text(record);
    if (!stored) return game;
    game.tree.set_text(records::GameTree::kRoot, records::kResumptionProperty, *stored);
    records::Notes unused;
    const Resumption resumption = take_resumption(game, kDefaultLevel, unused);
    Options options{game.rule, game.start.size(), resumption.options.seats, records::followed_opening(game)};
    if (options.opening == Opening::Free) {  // The first seat is then Black's.
        const Match whole = records::replay(record, resumption.options.opening, record.tree.main_end()).match;
        for (const Colour colour : kColours)
            options.seats[Match().holder_of(colour)] = resumption.options.seats[whole.holder_of(colour)];
    }
    for (Seat& seat : options.seats.values)  // Its folder is nobody else's business.
        seat.program = std::filesystem::path(seat.program).filename().string();
    json out{{"version", version_for(options)}, {"options", options}};
    if (node == record.tree.main_end() && resumption.undone_decisions > 0)
        out["undone_decisions"] = resumption.undone_decisions;
    game.tree.set_text(records::GameTree::kRoot, records::kResumptionProperty, json_text(out));
    return game;
}

void unrate(Record& record) {
    const std::string text = stored_text(record).value_or("");
    const std::string_view rated = records::resumption_field(text, "rated");
    if (rated != "true") return;
    const auto place = static_cast<std::size_t>(rated.data() - text.data());
    record.tree.set_text(records::GameTree::kRoot, records::kResumptionProperty,
                         std::string(text).replace(place, rated.size(), "false"));
}

void put_resumption(const Resumption& resumption, Record& record) {
    json out{{"version", version_for(resumption.options)},
             {"id", resumption.id},
             {"options", resumption.options},
             {"first_ms", resumption.clock.left(Player::First).count()},
             {"second_ms", resumption.clock.left(Player::Second).count()},
             {"rated", resumption.rated},
             {"replace_undone", resumption.replace_undone}};
    if (resumption.undone_decisions > 0) out["undone_decisions"] = resumption.undone_decisions;
    if (resumption.is_imported) out["imported"] = true;
    record.tree.set_text(records::GameTree::kRoot, records::kResumptionProperty, json_text(out));
}

}  // namespace gomoku::storage
