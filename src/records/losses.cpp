#include "gomoku/records/losses.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace gomoku::records {

namespace {

/// Those that are `wanted` and that the record has. A large tree is searched only for those.
template <class Wanted>
std::string facts_of(const Record& record, Rule usual, Wanted wanted) {
    const GameTree& tree = record.tree;
    std::vector<std::string> facts;
    if (wanted(Fact::Order) && tree.main_length() > 0) facts.push_back(tr("the order of the moves"));
    if (wanted(Fact::Size) && record.start.size() != kClassicSize)
        facts.push_back(tr("the board size ({size})", {{"size", record.start.size()}}));
    if (wanted(Fact::Rule) && record.rule != usual)
        facts.push_back(tr("the rule ({rule})", {{"rule", label_of(record.rule)}}));
    if (wanted(Fact::Variations) && (tree.has_variations() || !tree.children(tree.main_end()).empty()))
        facts.push_back(tr("the variations"));
    if (wanted(Fact::Comments) && tree.has_comments()) facts.push_back(tr("the comments"));
    if (wanted(Fact::Names) && !players_label(record.names).empty())
        facts.push_back(tr("the players' names"));
    if ((wanted(Fact::ComputerAsBlack) && record.computer[Colour::Black]) ||
        (wanted(Fact::ComputerAsWhite) && record.computer[Colour::White]))
        facts.push_back(tr("which side the computer plays"));
    if (wanted(Fact::Result) && record.declared) facts.push_back(tr("the result"));
    if (wanted(Fact::Decisions) && tree.has_decisions())
        facts.push_back(tr("the opening's swaps and offers"));
    if (wanted(Fact::Details) && !tree.properties(GameTree::kRoot).empty())
        facts.push_back(tr("the game's other details"));
    if (wanted(Fact::Markup) && tree.has_markup())
        facts.push_back(tr("the marks and other properties of the moves"));
    if (wanted(Fact::Unplayable) && tree.has_unplayable())
        facts.push_back(tr("the moves that cannot be played"));
    return fmt::to_string(fmt::join(facts, tr_in("between the items of a list", ", ")));
}

}  // namespace

std::string beyond_format(const Record& record, Format format) {
    const FormatInfo& row = info_of(format);
    return facts_of(record, row.rule, [&](Fact fact) { return !row.holds.contains(fact); });
}

void describe(const Record& record, Notes& sentences) {
    const std::string players = players_label(record.names);
    const auto stones = static_cast<std::size_t>(record.final_board().stone_count());
    const std::string sentence =
        players.empty()
            ? tr_n("It holds a game with {count} stone.", "It holds a game with {count} stones.", stones)
            : tr_n("It holds the game {players}, with {count} stone.",
                   "It holds the game {players}, with {count} stones.", stones, {{"players", players}});
    const std::string notes = facts_of(record, record.rule, [](Fact fact) {
        return fact == Fact::Variations || fact == Fact::Comments || fact == Fact::Markup;
    });
    sentences.push_back(sentence);
    if (!notes.empty()) sentences.push_back(tr("These would be lost: {list}.", {{"list", notes}}));
}

std::string fate_of(Unread unread, const Source& source) {
    switch (unread) {
        case Unread::Rest: return tr("It could be read only in part, and the rest would be lost.");
        case Unread::Prose: return tr("The text around its game would be lost.");
        case Unread::Remarks: return tr("The remarks among its moves would be lost.");
        case Unread::Times: return tr("The times of its moves would be lost.");
        case Unread::Details:
            return tr("It has details that only its own program uses, and they would be lost.");
        case Unread::Settings: return tr("Its levels, engines or clocks were not read, and would be lost.");
        case Unread::Bytes: break;
    }
    if (source.encoding && source.encoding->is_unicode())
        return tr("Some of its text could not be read, and would be lost.");
    return tr(
        "Its text was read as {encoding}, and would be written as UTF-8. If that reading is wrong, the "
        "original is lost.",
        {{"encoding", source.encoding ? source.encoding->name : ""}});
}

}  // namespace gomoku::records
