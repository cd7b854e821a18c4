#include "gomoku/records/playok.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "gomoku/records/plain_text.hpp"
#include "gomoku/records/sgf_syntax.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/text.hpp"
#include "gomoku/rules/translation.hpp"
#include "gomoku/rules/unicode.hpp"

namespace gomoku::records {

namespace {

/// Its tags and its result speak of two seats, which take turns and may end up with either colour.
struct SeatedGame {
    std::map<std::string, std::string> tags;
    std::vector<std::string> turns;
    char remark_closer = '\0';
    bool has_ended = false;
    bool goes_on_after_the_end = false;

    std::string tag(const std::string& name) const {
        const auto found = tags.find(name);
        return found == tags.end() || found->second == "?" ? "" : found->second;
    }
};

std::optional<std::pair<std::string, std::string>> tag_in(std::string_view line) {
    const std::size_t open = line.find('"');
    const std::size_t close = line.rfind('"');
    if (!line.starts_with('[') || !line.ends_with(']') || open == close) return std::nullopt;
    return std::pair(lower_case(trimmed(line.substr(1, open - 1))),
                     std::string(trimmed(line.substr(open + 1, close - open - 1))));
}

void add_turns(std::string_view line, SeatedGame& game) {
    const std::string lower = lower_case(without_remarks(plain_form(line), game.remark_closer));
    for (std::string_view word : split(lower)) {
        word = word.substr(word.rfind('.') + 1);
        if (is_result(word)) {
            game.tags.try_emplace("result", word);
            game.has_ended = true;
        } else if (game.has_ended) {
            game.goes_on_after_the_end = true;
        } else if (!word.empty()) {
            game.turns.emplace_back(word);
        }
    }
}

ListedGame listed(const SeatedGame& seated) {
    ListedGame game{
        .event = seated.tag("event"), .date = replaced(seated.tag("date"), ".", "-"), .rule = Rule::Standard};
    if (const auto type = to_integers(seated.tag("gametype"), ", "); type && type->size() > 1) {
        game.size = std::clamp(type->back(), kSmallestSize, kLargestSize);
        if (game.size != type->back())
            game.fault = tr("A board of {size} lines is not supported.", {{"size", type->back()}});
    }
    if (seated.goes_on_after_the_end) game.fault = tr("What follows the result is not read.");
    std::vector<std::string_view> stones;
    bool first_is_black = true;
    for (std::size_t turn = 0; turn < seated.turns.size(); ++turn) {
        const std::string& word = seated.turns[turn];
        if (word == "black" || word == "white") {
            first_is_black = (word == "black") == (turn % 2 == 0);
        } else if (word != "--") {
            stones.emplace_back(word);
        }
    }
    // In Renju one seat places the first three, and the fifth move is the repeated one of two offers.
    if (seated.turns.size() > 1 && seated.turns[1] == "--") {
        game.rule = Rule::Renju;
        if (stones.size() > 6 && (stones[6] == stones[4] || stones[6] == stones[5]))
            stones.erase(stones.begin() + 4, stones.begin() + 6);
    }
    take_moves(stones, game);
    const Colour first = first_is_black ? Colour::Black : Colour::White;
    game.names[first] = seated.tag("black");
    game.names[opponent(first)] = seated.tag("white");
    const std::string result = seated.tag("result");
    if (result == "1/2-1/2") game.result = Outcome{std::nullopt, Ending::Agreement};
    if (result == "1-0" || result == "0-1")
        game.result = Outcome{result == "1-0" ? first : opponent(first), Ending::Unstated};
    return game;
}

}  // namespace

bool looks_playok(std::string_view text) {
    if (SgfScanner::find_game(text.substr(0, 20'000)) != std::string_view::npos) return false;
    const auto lines = split(text.substr(0, 2'000), "\r\n");
    return std::any_of(lines.begin(), lines.end(), [](std::string_view line) {
        const auto tag = tag_in(trimmed(line));
        return tag && (tag->first == "black" || tag->first == "event" || tag->first == "gametype");
    });
}

std::vector<ListedGame> read_playok(std::string_view text, const OnProgress& progress) {
    std::vector<ListedGame> games;
    SeatedGame game;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of("\r\n", start), text.size());
        const std::string_view line = trimmed(text.substr(start, end - start));
        if (auto tag = tag_in(line)) {
            if (!game.turns.empty() || game.tags.contains(tag->first)) {
                games.push_back(listed(std::exchange(game, {})));
                if (progress) progress(static_cast<double>(start) / static_cast<double>(text.size()));
            }
            game.tags.insert(std::move(*tag));
        } else if (!game.tags.empty()) {
            add_turns(line, game);
        }
    }
    if (game.tags.empty()) throw Error(tr("this is not a PlayOK game: it has no tags"));
    games.push_back(listed(game));
    return games;
}

}  // namespace gomoku::records
