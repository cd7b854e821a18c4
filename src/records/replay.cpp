#include "gomoku/records/replay.hpp"

#include <algorithm>

#include "gomoku/base/text.hpp"
#include "gomoku/records/rule_names.hpp"

namespace gomoku::records {

namespace {

/// What the swaps and offers say to a prompt that asks for no stone; nothing if they are silent.
std::optional<Decision> answer_to(const Prompt& prompt, const Match& match, std::string_view& swaps,
                                  const std::vector<Point>& offers) {
    if (prompt.task == Task::Declare) return action::Declare{static_cast<int>(offers.size())};
    if (prompt.task == Task::Offer) {
        const std::size_t made = match.offers().size();
        const bool are_all_there = made + static_cast<std::size_t>(prompt.count) == offers.size();
        return are_all_there ? std::optional<Decision>(action::Offer{offers[made]}) : std::nullopt;
    }
    if (prompt.may_defer() && offers.size() > 1) return action::Choose{Choice::Defer};
    if (swaps.empty()) return std::nullopt;
    const auto swap = static_cast<Swap>(swaps.front());
    if (swap != Swap::No && swap != Swap::Yes && swap != Swap::Deferred) return std::nullopt;
    swaps.remove_prefix(1);
    if (swap == Swap::Deferred) return action::Choose{Choice::Defer};
    const bool holds_black = match.colour_of(prompt.actor) == Colour::Black;
    return action::Choose{holds_black == (swap == Swap::No) ? Choice::Black : Choice::White};
}

}  // namespace

bool allows_opening(const Record& record, Opening opening) {
    return opening == Opening::Free || (record.start.stone_count() == 0 && record.first == Colour::Black &&
                                        record.start.size() >= opening_rule(opening).least_size);
}

Opening stated_opening(const Record& record) {
    const GameTree& tree = record.tree;
    const auto name = tree.text_of(GameTree::kRoot, kOpeningProperty);
    const Opening opening = opening_called(name ? *name : tree.text_of(GameTree::kRoot, "RU").value_or(""))
                                .value_or(Opening::Free);
    return allows_opening(record, opening) ? opening : Opening::Free;
}

Opening followed_opening(const Record& record) {
    const Opening opening = stated_opening(record);
    const GameTree::Node end = record.tree.main_end();
    return opening == Opening::Free || replay(record, opening, end).reached == end ? opening : Opening::Free;
}

std::size_t opening_stones(const Record& record, Opening opening) {
    const long long prescribed =
        to_integer(record.tree.text_of(GameTree::kRoot, kPrescribedProperty).value_or("")).value_or(0);
    return std::max(replay(record, opening, record.tree.main_end()).match.opening_stones(),
                    static_cast<std::size_t>(std::clamp<long long>(prescribed, 0, GameTree::kLongestLine)));
}

Replay replay(const Record& record, Opening opening, GameTree::Node node, std::size_t undone) {
    const GameTree& tree = record.tree;
    Replay played{Match(Game(record.rule, record.start, record.first), opening), GameTree::kRoot};
    Match& match = played.match;
    const GameTree::Node last_move = tree.last_move_at(node);
    for (const GameTree::Node step : tree.path_to(node)) {
        if (const auto& set_up = tree.set_up(step)) match = Match(after_set_up(match.game(), *set_up));
        if (tree.has_move(step) && match.apply(match.on_turn(), action_for(tree.move(step)))) break;
        played.reached = step;
        const std::vector<Decision>& decisions = tree.decisions(step);
        for (std::size_t index = 0; index + (step == last_move ? undone : 0) < decisions.size(); ++index)
            match.apply(match.on_turn(), action_for(decisions[index]));
    }
    return played;
}

Record line_as_game(const Record& record, Opening opening, GameTree::Node node) {
    const GameTree& tree = record.tree;
    const Line line = record.line_to(node);
    Record game{.rule = record.rule, .start = line.start, .first = line.first, .names = record.names};
    if (node == tree.main_end()) game.declared = record.declared;
    const bool has_opening = opening != Opening::Free && allows_opening(game, opening) &&
                             line.moves.size() == tree.moves_to(node).size();
    GameTree::Node end = GameTree::kRoot;
    if (!has_opening) {
        for (const Move& move : line.moves) end = game.tree.append(end, move);
        return game;
    }
    game.tree.set_text(GameTree::kRoot, kOpeningProperty, name_of(opening));
    for (const GameTree::Node step : tree.path_to(node)) {
        if (tree.has_move(step)) end = game.tree.append(end, tree.move(step));
        if (!tree.decisions(step).empty()) game.tree.set_decisions(end, tree.decisions(step));
    }
    // The names go by the colours at the end of the main line.
    const auto black_at = [&](GameTree::Node place) {
        return replay(record, opening, place).match.holder_of(Colour::Black);
    };
    if (black_at(node) != black_at(tree.main_end()))
        std::swap(game.names[Colour::Black], game.names[Colour::White]);
    return game;
}

bool add_decisions(Record& record, std::string_view swaps, const std::vector<Point>& offers) {
    Match match(Game(record.rule, record.start), stated_opening(record));
    for (const GameTree::Node node : record.tree.path_to(record.tree.main_end())) {
        if (!match.is_in_opening()) break;
        if (match.apply(match.on_turn(), action_for(record.tree.move(node)))) return false;
        for (auto prompt = match.prompt();
             prompt && prompt->task != Task::Place && prompt->task != Task::Pick; prompt = match.prompt()) {
            const auto decision = answer_to(*prompt, match, swaps, offers);
            if (!decision || match.apply(prompt->actor, action_for(*decision))) break;
            record.tree.set_decisions(node, decisions_since_a_move(match.history()));
        }
    }
    const auto decisions = match.decisions();
    const auto offered = std::count_if(decisions.begin(), decisions.end(), [](const Decision& decision) {
        return std::holds_alternative<action::Offer>(decision);
    });
    return swaps.find_first_not_of(static_cast<char>(Swap::No)) == std::string_view::npos &&
           offered == std::ssize(offers);
}

}  // namespace gomoku::records
