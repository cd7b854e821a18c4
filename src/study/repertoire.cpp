#include "gomoku/study/repertoire.hpp"

#include <set>

#include <fmt/format.h>

#include <algorithm>
#include "gomoku/records/sgf_syntax.hpp"

namespace gomoku::study {

using records::GameTree;

namespace {

/// Such as "B renju 1f2e3d4c5b6a7988 hg".
std::string card_of(Colour mover, Rule rule, const PositionKey& key, Point normal) {
    return fmt::format("{} {} {:016x} {}", records::sgf_letter(mover), rule_set(rule).key, key.hash(),
                       records::sgf_point_text(normal));
}

/// The root and the set-up positions, since no move leads to those.
std::vector<GameTree::Node> starts_in(const GameTree& tree) {
    std::vector<GameTree::Node> starts{GameTree::kRoot};
    std::ranges::copy_if(tree.annotated(), std::back_inserter(starts),
                         [&](GameTree::Node node) { return node != GameTree::kRoot && tree.set_up(node); });
    return starts;
}

}  // namespace

Repertoire::Repertoire(const Editor& editor, GameTree::Node start, std::optional<Colour> player)
    : positions_{{start}} {
    const records::Record& record = editor.record();
    places_[key_at(record, start).hash()] = 0;
    for (std::size_t place = 0; place < positions_.size(); ++place) {
        const PositionNotes notes(editor, positions_[place].node);
        const Colour mover = record.to_move_at(positions_[place].node);
        std::set<Move> seen;
        for (const KnownMove& known : notes.moves) {
            const Move normal = notes.key.normal(known.move);
            if (!seen.insert(normal).second) continue;
            const PositionKey next = notes.key.after(known.move);
            if (!places_.contains(next.hash()) && positions_.size() == kMostPositions) {
                is_whole_ = false;
                continue;
            }
            if (mover == player && is_marked_bad(editor, next)) continue;
            const auto [to, is_new] = places_.try_emplace(next.hash(), positions_.size());
            // Only a second pass leads back, and a drill must come to an end.
            if (!is_new && !normal && to->second < place) continue;
            if (is_new) positions_.push_back({known.next.node});
            positions_[place].steps.push_back(
                {normal, to->second,
                 normal && mover == player ? card_of(mover, record.rule, notes.key, *normal) : ""});
        }
    }
}

std::set<std::string> Repertoire::cards() const {
    std::set<std::string> cards;
    for (const Position& position : positions_) {
        for (const Step& step : position.steps) cards.insert(step.card);
    }
    cards.erase("");
    return cards;
}

std::optional<std::size_t> Repertoire::place_of(const PositionKey& key) const {
    const auto found = places_.find(key.hash());
    return found != places_.end() ? std::optional(found->second) : std::nullopt;
}

void claim_cards(coach::Progress& progress, const Editor& editor, const std::string& name) {
    std::set<std::string> cards;
    bool is_whole = true;
    for (const GameTree::Node start : starts_in(editor.tree())) {
        for (const Colour player : kColours) {
            const Repertoire repertoire(editor, start, player);
            cards.merge(repertoire.cards());
            is_whole = is_whole && repertoire.is_whole();
        }
    }
    for (auto& [id, card] : progress.drilled) {
        if (is_whole) card.studies.erase(name);
        if (cards.contains(id)) card.studies.insert(name);
    }
}

GameTree::Node start_with_due_cards(const coach::Progress& progress, const Editor& editor, Colour player,
                                    coach::Day today) {
    const auto is_due = [&](const std::string& id) {
        const auto card = progress.drilled.find(id);
        return card != progress.drilled.end() && card->second.attempt.is_due(today);
    };
    for (const GameTree::Node start : starts_in(editor.tree())) {
        if (std::ranges::any_of(Repertoire(editor, start, player).cards(), is_due)) return start;
    }
    return GameTree::kRoot;
}

PerColour<std::size_t> due_cards(const coach::Progress& progress, const std::string& name, coach::Day today) {
    PerColour<std::size_t> due{};
    for (const auto& [id, card] : progress.drilled) {
        if (card.studies.contains(name) && card.attempt.is_due(today))
            ++due[id.starts_with('B') ? Colour::Black : Colour::White];
    }
    return due;
}

std::optional<Departure> departure_of(const Editor& editor, const Game& game) {
    // A game can leave a study and come back by another order of moves.
    PositionKey key(game);
    for (std::size_t count = game.moves().size(); count > 0; key.undo(game.moves()[--count])) {
        const std::vector<Twin> twins = editor.find(key);
        if (twins.empty()) continue;
        const Twin& last = twins.front();
        return Departure{
            count, {last.node, last.turn.inverse()}, PositionNotes(editor, last.node).moves.empty()};
    }
    return std::nullopt;
}

}  // namespace gomoku::study
