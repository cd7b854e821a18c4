#include "gomoku/records/playok.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/records/plain_text.hpp"
#include "gomoku/records/rule_names.hpp"
#include "gomoku/records/sgf_syntax.hpp"
#include "gomoku/rules/notation.hpp"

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
        return found == tags.end() || found->second == "?" || found->second == "-" ? "" : found->second;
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

/// PlayOK ends GameType with the size, and other programs give it a tag of its own.
void read_size(const SeatedGame& seated, ListedGame& game) {
    const std::string stated = seated.tag("size").empty() ? seated.tag("boardsize") : seated.tag("size");
    const auto sides = to_integers(replaced(lower_case(stated), "×", "x"), "x ");
    const auto type = to_integers(seated.tag("gametype"), ", ");
    if (!sides || (!sides->empty() && sides->front() != sides->back())) {
        game.fault = tr("A board of {size} lines is not supported.", {{"size", excerpt(stated)}});
        return;
    }
    const int size = !sides->empty()            ? sides->front()
                     : type && type->size() > 1 ? type->back()
                                                : kClassicSize;
    game.size = std::clamp(size, kSmallestSize, kLargestSize);
    if (game.size != size) game.fault = tr("A board of {size} lines is not supported.", {{"size", size}});
}

/// `opening` is the one that the turns show.
void read_rule(const SeatedGame& seated, Opening opening, ListedGame& game) {
    std::string stated;
    for (const char* name : {"game", "rules", "rule", "variant"}) {
        if (!seated.tag(name).empty() && lower_case(seated.tag(name)) != "gomoku") stated = seated.tag(name);
    }
    const auto rule = rule_called(stated);
    game.rule = rule.value_or(opening == Opening::Rif ? Rule::Renju : Rule::Standard);
    const bool is_playoks = opening != Opening::Free || !seated.tag("gametype").empty();
    game.is_rule_assumed = !rule && (!stated.empty() || !is_playoks);
    opening = opening_called(stated).value_or(opening);
    if (opening != Opening::Free) game.add_detail(std::string(kOpeningProperty), name_of(opening));
}

/// Returns the colour that the first seat ends up with.
Colour read_turns(const SeatedGame& seated, ListedGame& game) {
    // In Renju one seat places the first three, and the fifth move is the repeated one of two offers.
    const bool is_renju = seated.turns.size() > 1 && seated.turns[1] == "--";
    std::vector<std::string_view> stones;
    std::string swaps;
    std::vector<Point> offers;
    Colour first = Colour::Black;
    for (std::size_t turn = 0; turn < seated.turns.size(); ++turn) {
        const std::string& word = seated.turns[turn];
        if (word == "black" || word == "white") {
            const Colour before = first;
            first = (word == "black") == (turn % 2 == 0) ? Colour::Black : Colour::White;
            if (swaps.empty() && stones.size() == 5) swaps += static_cast<char>(Swap::Deferred);
            swaps += static_cast<char>(first == before ? Swap::No : Swap::Yes);
        } else if (word != "--") {
            stones.emplace_back(word);
        }
    }
    if (is_renju && stones.size() > 6 && (stones[6] == stones[4] || stones[6] == stones[5])) {
        for (const std::string_view offer : {stones[4], stones[5]}) {
            if (const Move point = Namer{Notation::Tournament, game.size}.parse(offer))
                offers.push_back(*point);
        }
        stones.erase(stones.begin() + 4, stones.begin() + 6);
    }
    take_moves(stones, game);
    game.add_opening(swaps, offers);
    read_rule(seated, is_renju ? Opening::Rif : swaps.empty() ? Opening::Free : Opening::Swap2, game);
    return first;
}

ListedGame listed(const SeatedGame& seated) {
    ListedGame game{.event = seated.tag("event"), .date = replaced(seated.tag("date"), ".", "-")};
    read_size(seated, game);
    if (seated.goes_on_after_the_end) game.fault = tr("What follows the result is not read.");
    const Colour first = read_turns(seated, game);
    for (const auto& [seat, colour] :
         {std::pair<std::string, Colour>("black", first), {"white", opponent(first)}}) {
        game.names[colour] = on_one_line(seated.tag(seat));
        const std::string elo = seated.tag(seat + "elo");
        game.add_detail(sgf_letter(colour) + 'R', elo.empty() ? seated.tag(seat + "rank") : elo);
    }
    game.add_detail("PC", seated.tag("site"));
    game.add_detail("RO", seated.tag("round"));
    if (to_integer(seated.tag("timecontrol"))) game.add_detail("TM", seated.tag("timecontrol"));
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
        return tag && (tag->first == "black" || tag->first == "event" || tag->first == "gametype" ||
                       tag->first == "size" || tag->first == "variant");
    });
}

Listing list_playok(std::string&& content, const ReadOptions& options) {
    const std::string_view text = content;
    std::vector<ListedGame> games;
    SeatedGame game;
    Listing listing;
    std::vector<std::string_view> prose;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of("\r\n", start), text.size());
        const std::string_view line = trimmed(text.substr(start, end - start));
        if (auto tag = tag_in(line)) {
            if (!game.turns.empty() || game.tags.contains(tag->first)) {
                games.push_back(listed(std::exchange(game, {})));
                check_game_count(games.size() + 1);
                if (options.progress)
                    options.progress(static_cast<double>(start) / static_cast<double>(text.size()));
            }
            game.tags.insert(std::move(*tag));
        } else if (!game.tags.empty()) {
            if (line.find_first_of("({#!?") != std::string_view::npos)
                listing.source.unread.insert(Unread::Remarks);
            add_turns(line, game);
        } else if (!line.empty()) {
            prose.push_back(line);
        }
    }
    if (game.tags.empty()) throw Error(tr("this is not a PlayOK game: it has no tags"));
    games.push_back(listed(game));
    if (!prose.empty()) {
        listing.notes.push_back(prose_note(prose.size(), prose.front()));
        listing.source.unread.insert(Unread::Prose);
    }
    listing.games = std::move(games);
    return listing;
}

}  // namespace gomoku::records
