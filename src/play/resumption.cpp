#include "gomoku/play/resumption.hpp"

#include <random>

#include <fmt/format.h>

#include "gomoku/play/json.hpp"
#include "gomoku/play/migration.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/translation.hpp"

namespace gomoku::play {

using nlohmann::json;
using records::Record;

namespace {

std::optional<std::string> stored_text(const Record& record) {
    return record.tree.text_of(records::GameTree::kRoot, records::kResumptionProperty);
}

Resumption plain_resumption(const Record& record, int level) {
    const auto seat = [&](Colour colour) { return record.computer[colour] ? Seat::at_level(level) : Seat{}; };
    Resumption resumption =
        Resumption::fresh({record.rule, record.start.size(), {{seat(Colour::Black), seat(Colour::White)}}});
    resumption.rated = false;
    return resumption;
}

Resumption stored_resumption(json in, Record& record) {
    constexpr long long kLongestTime = 1'000'000'000;
    if (in.at("version") == 1) migrate_resumption(in, record);
    Resumption resumption = Resumption::fresh(in.at("options").get<Options>());
    resumption.options.rule = record.rule;
    resumption.options.size = record.start.size();
    if (resumption.options.opening != Opening::Free &&
        (record.start.stone_count() > 0 || record.first != Colour::Black ||
         record.start.size() < opening_rule(resumption.options.opening).least_size))
        throw Error("an opening rule needs a large enough empty board");
    // The id becomes part of a file name.
    if (const std::string id = in.value("id", "");
        id.size() == resumption.id.size() && id.find_first_not_of("0123456789abcdef") == std::string::npos)
        resumption.id = id;
    resumption.time_left = {{Milliseconds(number_in(in, "first_ms", 0, kLongestTime, 0)),
                             Milliseconds(number_in(in, "second_ms", 0, kLongestTime, 0))}};
    resumption.rated = in.value("rated", false);
    resumption.replace_undone = in.value("replace_undone", false);
    resumption.undone_decisions = static_cast<std::size_t>(number_in(in, "undone_decisions", 0, 100, 0));
    return resumption;
}

}  // namespace

Resumption Resumption::fresh(const Options& options) {
    const Milliseconds time = std::chrono::minutes(options.time.minutes);
    return {
        .id = fmt::format("{:08x}", std::random_device()()), .options = options, .time_left = {{time, time}}};
}

bool is_from_newer_version(const Record& record) {
    const auto stored = stored_text(record);
    try {
        return stored && parse_versioned(*stored).at("version") > Resumption::kVersion;
    } catch (const std::exception&) {
        return false;
    }
}

Resumption take_resumption(Record& record, int level, records::Notes& notes) {
    Resumption resumption = plain_resumption(record, level);
    if (is_from_newer_version(record)) {
        notes.push_back(
            tr("A newer version of Gomoku saved this game; its levels and clocks were not read."));
    } else if (const auto text = stored_text(record)) {
        try {
            resumption = stored_resumption(parse_versioned(*text), record);
        } catch (const std::exception&) {
            notes.push_back(tr("The game's levels and clocks are damaged and were not read."));
        }
    }
    record.tree.erase_property(records::GameTree::kRoot, records::kResumptionProperty);
    return resumption;
}

void put_resumption(const Resumption& resumption, Record& record) {
    json out{{"version", Resumption::kVersion},
             {"id", resumption.id},
             {"options", resumption.options},
             {"first_ms", resumption.time_left[Player::First].count()},
             {"second_ms", resumption.time_left[Player::Second].count()},
             {"rated", resumption.rated},
             {"replace_undone", resumption.replace_undone}};
    if (resumption.undone_decisions > 0) out["undone_decisions"] = resumption.undone_decisions;
    record.tree.set_text(records::GameTree::kRoot, records::kResumptionProperty, json_text(out));
}

}  // namespace gomoku::play
