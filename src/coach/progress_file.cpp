// The format of progress.json.

#include <cmath>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/coach/progress.hpp"
#include "gomoku/storage/json.hpp"

namespace gomoku::coach {

using nlohmann::json;

namespace {

int count_in(const json& in, const char* key) {
    return storage::small_number_in(in, key, 0, 1'000'000'000, 0);
}

[[noreturn]] void refuse(std::string_view text) {
    throw Error(tr("{text} is not understood", {{"text", excerpt(text)}}));
}

Day day_in(const json& in) {
    const auto text = in.get<std::string>();
    const auto parts = split(text, "-");
    const auto part = [&](std::size_t index, long long most) {
        const long long number = parts.size() == 3 ? to_integer(parts[index]).value_or(0) : 0;
        if (number < 1 || number > most) refuse(text);
        return static_cast<int>(number);
    };
    return std::chrono::year(part(0, 9999)) / part(1, 12) / part(2, 31);
}

json rating_json(const Rating& rating, const std::vector<RatingPoint>& history) {
    json points = json::array();
    for (const RatingPoint& point : history)
        points.push_back({{"day", date_text(point.day)}, {"value", point.value}});
    return {{"value", rating.value},
            {"deviation", rating.deviation},
            {"volatility", rating.volatility},
            {"games", rating.games},
            {"history", points}};
}

void read_rating(const json& in, Rating& rating, std::vector<RatingPoint>& history) {
    constexpr int kLargest = 100'000;
    rating = {in.at("value").get<double>(), in.at("deviation").get<double>(),
              in.at("volatility").get<double>(), count_in(in, "games")};
    const bool sane = std::abs(rating.value) < kLargest && rating.deviation > 0 && rating.deviation < 1e4 &&
                      rating.volatility > 0 && rating.volatility < 100;
    if (!sane) throw Error(tr("a rating is out of range"));
    for (const json& point : in.value("history", json::array()))
        history.push_back(
            {day_in(point.at("day")), storage::small_number_in(point, "value", -kLargest, kLargest, 0)});
}

json attempt_json(const Attempt& attempt) {
    json entry{{"solved", attempt.solved}};
    if (attempt.due) entry["due"] = date_text(*attempt.due);
    if (attempt.streak > 0) entry["streak"] = attempt.streak;
    return entry;
}

Attempt attempt_in(const json& entry) {
    return {entry.at("solved").get<bool>(),
            entry.contains("due") ? std::optional(day_in(entry["due"])) : std::nullopt,
            count_in(entry, "streak")};
}

/// Version 1 knew only whether a puzzle had been solved. The failed and the untried ones are due at once.
json migrated(json in) {
    const json due_at_once = {{"solved", false}, {"due", date_text(Day())}};
    for (json& attempt : in.at("attempts"))
        attempt = attempt.get<bool>() ? json{{"solved", true}} : due_at_once;
    in["own_puzzles"] = in.at("missed_wins");
    for (const json& line : in["own_puzzles"])
        in["attempts"].emplace(puzzle_from(line.get<std::string>()).id(), due_at_once);
    return in;
}

}  // namespace

std::string date_text(Day day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

void to_json(json& out, const Progress& progress) {
    out = {{"game_rating", rating_json(progress.game_rating, progress.game_history)},
           {"puzzle_rating", rating_json(progress.puzzle_rating, progress.puzzle_history)},
           {"levels", json::array()},
           {"attempts", json::object()},
           {"own_puzzles", json::array()},
           {"misses", json::object()},
           {"pages_done", progress.pages_done}};
    if (const json sets = progress.classwork; !sets.empty()) out["sets"] = sets;
    if (!progress.settled_games.empty()) out["settled_games"] = progress.settled_games;
    for (const auto& [level, score] : progress.scores)
        out["levels"].push_back(
            {{"level", level}, {"won", score.won}, {"drawn", score.drawn}, {"lost", score.lost}});
    for (const auto& [id, attempt] : progress.attempts) out["attempts"][id] = attempt_json(attempt);
    for (const auto& [card, move] : progress.drilled)
        (out["drilled"][card] = attempt_json(move.attempt))["studies"] = move.studies;
    for (const Puzzle& puzzle : progress.own_puzzles) out["own_puzzles"].push_back(to_line(puzzle));
    for (const auto& [motif, count] : progress.misses) out["misses"][std::string(info_of(motif).key)] = count;
}

void from_json(const json& stored, Progress& progress) {
    const json in = stored.at("version") == 1 ? migrated(stored) : stored;
    read_rating(in.at("game_rating"), progress.game_rating, progress.game_history);
    read_rating(in.at("puzzle_rating"), progress.puzzle_rating, progress.puzzle_history);
    for (const json& score : in.value("levels", json::array())) {
        const int level = storage::small_number_in(score, "level", kBlockerLevel, kTopLevel, 0);
        progress.scores[level] = {count_in(score, "won"), count_in(score, "drawn"), count_in(score, "lost")};
    }
    for (const auto& [id, entry] : in.at("attempts").items()) progress.attempts[id] = attempt_in(entry);
    const json drilled = in.value("drilled", json::object());
    for (const auto& [card, entry] : drilled.items())
        progress.drilled[card] = {attempt_in(entry), entry.value("studies", std::set<std::string>())};
    for (const json& line : in.at("own_puzzles"))
        progress.own_puzzles.push_back(puzzle_from(line.get<std::string>()));
    const json misses = in.value("misses", json::object());
    for (const auto& [key, count] : misses.items()) {
        const auto motif = motif_named(key);
        if (!motif) refuse(key);
        progress.misses[*motif] = count_in(misses, key.c_str());
    }
    progress.settled_games = in.value("settled_games", progress.settled_games);
    progress.classwork = in.value("sets", Classwork());
    progress.pages_done = in.value("pages_done", progress.pages_done);
}

}  // namespace gomoku::coach
