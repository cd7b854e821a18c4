#include "gomoku/records/record.hpp"

#include <fmt/format.h>

#include "gomoku/rules/error.hpp"
#include "gomoku/rules/notation.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::records {

namespace {

using Node = GameTree::Node;

/// Removes each move that `enter` rejects; `leave` takes back an accepted one. Returns how many were cut.
template <class Enter, class Leave>
std::size_t cut_lines(GameTree& tree, Node node, Enter& enter, Leave& leave) {
    std::size_t cuts = 0;
    for (const Node child : std::vector<Node>(tree.children(node))) {
        if (enter(child)) {
            cuts += cut_lines(tree, child, enter, leave);
            leave(child);
        } else {
            tree.remove(child);
            ++cuts;
        }
    }
    return cuts;
}

void note_side_cuts(std::size_t cuts, std::string_view cause, Notes& notes) {
    if (cuts > 0) notes.push_back(fmt::format("{} cut short at {}.", counted(cuts, "variation"), cause));
}

}  // namespace

Board Record::final_board() const {
    Board board = start;
    std::size_t played = 0;
    for (const Move& move : tree.main_line()) {
        if (move) board.set(*move, mover_after(played));
        ++played;
    }
    return board;
}

Game Record::game_at(Node node) const {
    Game game(rule, start, first);
    for (const Move& move : tree.moves_to(node)) {
        if (!game.outcome()) game.play(move);
    }
    return game;
}

void drop_impossible_moves(Record& record, Notes& notes) {
    GameTree& tree = record.tree;
    Board board = record.start;
    const std::vector<Node> main = tree.path_to(tree.main_end());
    std::size_t side_cuts = 0;
    auto enter = [&](Node node) {
        const Move move = tree.move(node);
        const std::size_t number = tree.depth(node);
        if (!move) return true;
        if (board.is_free(*move)) {
            board.set(*move, Colour::Black);
            return true;
        }
        if (number > main.size() || main[number - 1] != node) {
            ++side_cuts;
            return false;
        }
        const Namer namer{Notation::Tournament, board.size()};
        const std::string fault =
            board.contains(*move) ? fmt::format("({}) is on a taken point", namer(move)) : "is off the board";
        notes.push_back(fmt::format("Move {} {}, so the game stops after {}.", number, fault,
                                    counted(number - 1, "move")));
        return false;
    };
    auto leave = [&](Node node) {
        if (const Move move = tree.move(node)) board.set(*move, std::nullopt);
    };
    cut_lines(tree, GameTree::kRoot, enter, leave);
    note_side_cuts(side_cuts, "an impossible move", notes);
}

void drop_moves_after_the_end(Record& record, Notes& notes) {
    const std::size_t length = record.tree.main_length();
    Game game(record.rule, record.start, record.first);
    auto enter = [&](Node node) {
        if (game.outcome()) return false;
        game.play(record.tree.move(node));
        return true;
    };
    auto leave = [&](Node) { game.undo(); };
    std::size_t cuts = cut_lines(record.tree, GameTree::kRoot, enter, leave);
    if (const std::size_t kept = record.tree.main_length(); kept < length) {
        --cuts;
        record.declared.reset();
        notes.push_back(fmt::format(
            "Under the {} rule the game ends at move {}. The file goes on for {} under another rule.",
            name_of(record.rule), kept, counted(length - kept, "move")));
    }
    note_side_cuts(cuts, "the end of the game", notes);
}

void infer_rule(Record& record) {
    const std::size_t length = record.tree.main_length();
    for (const Rule rule : {Rule::Freestyle, Rule::Standard}) {
        record.rule = rule;
        if (record.game().moves().size() == length) return;
    }
    record.rule = Rule::Freestyle;
}

std::vector<Move> as_plain_moves(const Record& record, Notes& notes) {
    const auto black = record.start.points_with(Colour::Black);
    const auto white = record.start.points_with(Colour::White);
    const std::size_t black_lead = record.first == Colour::White ? 1 : 0;
    if (black.size() != white.size() + black_lead) {
        throw Error(
            "this format holds only moves in turn from an empty board, which cannot lead to this position; "
            "use .sgf");
    }
    std::vector<Move> moves;
    for (std::size_t i = 0; i < black.size(); ++i) {
        moves.emplace_back(black[i]);
        if (i < white.size()) moves.emplace_back(white[i]);
    }
    if (!moves.empty()) notes.emplace_back("The set-up stones are written as moves, in a made-up order.");
    for (const Move& move : record.tree.main_line()) moves.push_back(move);
    return moves;
}

}  // namespace gomoku::records
