#include "gomoku/storage/json.hpp"

#include <algorithm>

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"

namespace gomoku::storage {

using nlohmann::json;

namespace {

json seat_json(const Seat& seat) {
    if (seat.kind == Seat::Kind::Outside) return {{"program", seat.program}};
    return seat.is_human() ? json::object() : json{{"level", seat.level}};
}

Seat seat_in(const json& in) {
    if (in.contains("program"))
        return {Seat::Kind::Outside, kDefaultLevel, in.at("program").get<std::string>()};
    return in.contains("level") ? Seat::at_level(small_number_in(in, "level", kBlockerLevel, kTopLevel, 0))
                                : Seat{};
}

}  // namespace

long long number_in(const json& object, const char* key, long long low, long long high, long long otherwise) {
    if (!object.contains(key)) return otherwise;
    const json& value = object.at(key);
    if (!value.is_number_integer() || value < low || value > high)
        throw Error(tr("'{key}' must be a number from {low} to {high}",
                       {{"key", key}, {"low", low}, {"high", high}}));
    return value.get<long long>();
}

std::string json_text(const json& value, int indent) {
    return value.dump(indent, ' ', false, json::error_handler_t::replace);
}

json parse_json(std::string_view text, int deepest, bool skips_comments) {
    // Copying a value recurses, so deep nesting must not get in.
    const auto refuse_depth = [deepest](int depth, json::parse_event_t, json&) {
        if (depth > deepest) throw Error(tr("it is nested too deeply"));
        return false;
    };
    // That pass keeps nothing, since building a value with a callback takes quadratic time.
    std::ignore = json::parse(text, refuse_depth, true, skips_comments);
    return json::parse(text, nullptr, true, skips_comments);
}

json parse_versioned(std::string_view text) {
    json value = parse_json(text, 16, true);
    if (number_in(value, "version", 1, 1'000'000, 0) == 0) throw Error(tr("it has no version"));
    return value;
}

}  // namespace gomoku::storage

namespace gomoku {

using nlohmann::json;
using storage::small_number_in;

void to_json(json& out, const Options& options) {
    out = {{"rule", rule_set(options.rule).key},
           {"size", options.size},
           {"first", storage::seat_json(options.seats[Player::First])},
           {"second", storage::seat_json(options.seats[Player::Second])},
           {"opening", opening_rule(options.opening).key},
           {"minutes", options.time.minutes},
           {"increment_seconds", options.time.increment_seconds}};
    if (options.time.is_per_move()) out["move_seconds"] = options.time.move_seconds;
}

void from_json(const json& in, Options& options) {
    const auto rule = rule_named(in.at("rule").get<std::string>());
    if (!rule) throw Error(tr("the rule is unknown"));
    const auto opening = opening_named(in.at("opening").get<std::string>());
    if (!opening) throw Error(tr("the opening is unknown"));
    options = {
        *rule,
        small_number_in(in, "size", kSmallestSize, kLargestSize, kClassicSize),
        {{storage::seat_in(in.at("first")), storage::seat_in(in.at("second"))}},
        *opening,
        {small_number_in(in, "minutes", 0, 1440, 0), small_number_in(in, "increment_seconds", 0, 3600, 0)}};
    if (const int limit = small_number_in(in, "move_seconds", 0, 3600, 0))
        options.time = {.move_seconds = limit};
    if (options.size < opening_rule(*opening).least_size)
        throw Error(tr("the board is too small for the opening"));
}

}  // namespace gomoku
