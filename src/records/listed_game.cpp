#include "gomoku/records/listed_game.hpp"

#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/records/rule_names.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_syntax.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::records {

namespace {

// Among the details, until they are decisions.
constexpr const char* kSwaps = "SW";
constexpr const char* kOffers = "5A";

/// Swaps and offers that the opening rule has no place for are kept as a comment.
void settle_opening(Document& document) {
    GameTree& tree = document.record.tree;
    const std::string swaps = tree.text_of(GameTree::kRoot, kSwaps).value_or("");
    const std::string points = tree.text_of(GameTree::kRoot, kOffers).value_or("");
    const Namer namer{Notation::Tournament, document.record.start.size()};
    std::vector<Point> offers;
    for (const std::string_view name : split(points)) {
        if (const Move point = namer.parse(name)) offers.push_back(*point);
    }
    for (const char* name : {kSwaps, kOffers}) tree.erase_property(GameTree::kRoot, name);
    if ((swaps.empty() && points.empty()) || add_decisions(document.record, swaps, offers)) return;
    if (!swaps.empty()) tree.annotate(GameTree::kRoot, "Swaps: " + swaps);
    if (!points.empty()) tree.annotate(GameTree::kRoot, "Fifth moves: " + points);
    document.notes.push_back(
        tr("The swaps and offers fit no opening rule that is known here, so they are kept in the first "
           "comment."));
}

}  // namespace

void ListedGame::add_detail(const std::string& name, std::string_view text) {
    if (name == kOpeningProperty && !text.empty()) opening = opening_called(text).value_or(Opening::Free);
    if (!text.empty()) details += sgf_property({name, {sgf_value(text)}});
}

void ListedGame::add_opening(std::string_view swaps, const std::vector<Point>& offers) {
    add_detail(kSwaps, swaps);
    add_detail(kOffers, Namer{Notation::Tournament, size}(offers));
}

Document ListedGame::document() const {
    if (!sgf.empty()) {
        Document document = read_sgf(sgf, {.limits = kLibraryLimits});
        if (!notes.empty()) document.notes = notes;
        return document;
    }
    if (is_unreadable) throw Error(fault);
    Document document{{.rule = rule, .start = Board(size), .names = names}, notes};
    Record& record = document.record;
    record.tree = read_sgf("(;" + details + ')').record.tree;
    record.tree.set_stated_end(std::nullopt);
    if (!event.empty()) record.tree.set_text(GameTree::kRoot, "EV", event);
    if (!date.empty()) record.tree.set_text(GameTree::kRoot, "DT", date);
    if (is_rule_assumed)
        document.notes.push_back(
            tr("The file names no rule that is known here, so the {rule} rule is assumed.",
               {{"rule", label_of(rule)}}));
    if (!fault.empty()) {
        document.notes.push_back(fault);
        document.source.unread.insert(Unread::Rest);
    }
    add_line(document, moves);
    settle_opening(document);
    if (!record.game().outcome()) record.declared = result;
    return document;
}

Document Listing::document(std::size_t number) const {
    const ListedGame& game = games.at(number);
    Document document = game.document();
    document.notes.insert(document.notes.end(), notes.begin(), notes.end());
    const std::set<Unread> unread = document.source.unread;
    document.source = source;
    document.source.unread.insert(unread.begin(), unread.end());
    document.source.game = number;
    if (source.format != Format::Sgf) return document;
    document.source.digest = game.digest;
    if (digest_of(game.sgf) == game.digest) document.source.encoding.reset();
    if (document.source.encoding) document.source.unread.insert(Unread::Bytes);
    return document;
}

ListedGame listed_or_unreadable(const std::function<ListedGame()>& read) {
    try {
        return read();
    } catch (const Error& error) {
        return {.is_unreadable = true, .fault = error.what()};
    }
}

void check_game_count(std::size_t games) {
    constexpr std::size_t kMostGames = 1'000'000;
    if (games > kMostGames)
        throw Error(tr_n("the file has more than the limit of {count} game",
                         "the file has more than the limit of {count} games", kMostGames));
}

ListedGame listed(const Record& record) {
    const auto detail = [&](std::string_view name) { return record.tree.text_of(GameTree::kRoot, name); };
    const Line line = record.line_to(record.tree.main_end());
    return {.names = record.names,
            .event = detail("EV").value_or(detail("GN").value_or("")),
            .date = detail("DT").value_or(""),
            .rule = record.rule,
            .opening = stated_opening(record),
            .is_set_up = line.start.stone_count() > 0 || line.first != Colour::Black,
            .size = record.start.size(),
            .result = record.result(),
            .moves = record.tree.main_line()};
}

void take_moves(const std::vector<std::string_view>& words, ListedGame& game) {
    const Namer namer{Notation::Tournament, game.size};
    game.moves.reserve(words.size());
    for (const std::string_view word : words) {
        const Move move = namer.parse(word);
        if (!move && lower_case(word) != "pass" && word != "--") {
            game.fault =
                tr("The moves stop at {text}, which is not a move such as h8.", {{"text", excerpt(word)}});
            return;
        }
        game.moves.push_back(move);
    }
}

}  // namespace gomoku::records
