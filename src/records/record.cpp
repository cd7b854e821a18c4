#include "gomoku/records/record.hpp"

#include <fmt/format.h>

#include "gomoku/rules/error.hpp"
#include "gomoku/rules/notation.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::records {

namespace {

using Node = GameTree::Node;

void find_impossible(const GameTree& tree, Node node, Board& board, std::vector<Node>& found) {
    for (const Node child : tree.children(node)) {
        const Move move = tree.move(child);
        if (const auto& set_up = tree.set_up(child)) {
            Board changed = board;
            set_up->apply_to(changed);
            find_impossible(tree, child, changed, found);
        } else if (move && !board.is_free(*move)) {
            found.push_back(child);
        } else {
            if (move) board.set(*move, Colour::Black);
            find_impossible(tree, child, board, found);
            if (move) board.set(*move, std::nullopt);
        }
    }
}

void find_after_the_end(const GameTree& tree, Node node, Game& game, std::vector<Node>& found) {
    for (const Node child : tree.children(node)) {
        if (const auto& set_up = tree.set_up(child)) {
            Game afresh = after_set_up(game, *set_up);
            find_after_the_end(tree, child, afresh, found);
        } else if (!tree.has_move(child)) {
            find_after_the_end(tree, child, game, found);
        } else if (game.outcome()) {
            found.push_back(child);
        } else {
            game.play(tree.move(child));
            find_after_the_end(tree, child, game, found);
            game.undo();
        }
    }
}

/// Stops the lines at the nodes `found`. Returns the one on the main line, if any, and notes the others.
std::optional<Node> stop_lines(GameTree& tree, const std::vector<Node>& found, Unplayable fate,
                               std::string_view cause, Notes& notes) {
    const std::vector<Node> main = tree.path_to(tree.main_end());
    std::optional<Node> on_main_line;
    for (const Node node : found) {
        if (tree.depth(node) <= main.size() && main[tree.depth(node) - 1] == node) on_main_line = node;
    }
    fate == Unplayable::Remove ? tree.remove(found) : tree.set_aside(found);
    if (const std::size_t others = found.size() - (on_main_line ? 1 : 0); others > 0)
        notes.push_back(fmt::format("{} cut short at {}.", counted(others, "variation"), cause));
    return on_main_line;
}

/// Where a main line goes on past the end of its game.
struct Overrun {
    Outcome outcome;
    std::size_t played;
};

std::optional<Overrun> find_overrun(const Record& record) {
    const GameTree& tree = record.tree;
    Game game(record.rule, record.start, record.first);
    std::size_t played = 0;
    for (const Node node : tree.path_to(tree.main_end())) {
        if (const auto& set_up = tree.set_up(node)) game = after_set_up(game, *set_up);
        if (!tree.has_move(node)) continue;
        if (const auto& outcome = game.outcome()) return Overrun{*outcome, played};
        game.play(tree.move(node));
        ++played;
    }
    return std::nullopt;
}

std::string words_on(const Overrun& overrun, const Record& record) {
    const std::vector<Move> moves = record.tree.main_line();
    const std::size_t played = overrun.played;
    const std::size_t extra = moves.size() - played;
    // A game under another rule would hardly stop again at once.
    constexpr std::size_t kMostStrays = 2;
    if (extra > kMostStrays) {
        return fmt::format(
            "Under the {} rule the game ends at move {}. The file goes on for {} under another rule.",
            name_of(record.rule), played, counted(extra, "move"));
    }
    return fmt::format("Move {} ({}) is a stray move after {}, so the game stops after {}.", played + 1,
                       Namer{Notation::Tournament, record.start.size()}(moves[played]),
                       overrun.outcome.ending == Ending::Five ? "the five" : "the end",
                       counted(played, "move"));
}

}  // namespace

Game after_set_up(const Game& game, const SetUp& set_up) {
    Board board = game.board();
    set_up.apply_to(board);
    return Game(game.rule(), std::move(board), set_up.to_move);
}

Board Line::final_board() const {
    Board board = start;
    Colour mover = first;
    for (const Move& move : moves) {
        if (move) board.set(*move, mover);
        mover = opponent(mover);
    }
    return board;
}

Line Record::line_to(Node node) const {
    Line line{start, first};
    for (const Node step : tree.path_to(node)) {
        if (const auto& set_up = tree.set_up(step)) {
            line = {line.final_board(), set_up->to_move};
            set_up->apply_to(line.start);
        } else if (tree.has_move(step)) {
            line.moves.push_back(tree.move(step));
        }
    }
    return line;
}

Game Record::game_at(Node node) const {
    const Line line = line_to(node);
    Game game(rule, line.start, line.first);
    for (const Move& move : line.moves) {
        if (!game.outcome()) game.play(move);
    }
    return game;
}

Colour Record::to_move_at(Node node) const {
    bool turned = false;
    for (; node != GameTree::kRoot && !tree.set_up(node); node = tree.parent(node))
        turned ^= tree.has_move(node);
    const Colour start_colour = node == GameTree::kRoot ? first : tree.set_up(node).value().to_move;
    return turned ? opponent(start_colour) : start_colour;
}

void stop_at_impossible_moves(Record& record, Unplayable fate, Notes& notes) {
    GameTree& tree = record.tree;
    Board board = record.start;
    std::vector<Node> found;
    find_impossible(tree, GameTree::kRoot, board, found);
    const auto first_note = std::ssize(notes);
    const auto node = stop_lines(tree, found, fate, "an impossible move", notes);
    if (!node) return;
    const Point point = tree.move(*node).value();
    const std::string fault =
        board.contains(point)
            ? fmt::format("({}) is on a taken point", Namer{Notation::Tournament, board.size()}(point))
            : "is off the board";
    const std::size_t played = tree.main_length();
    notes.insert(notes.begin() + first_note, fmt::format("Move {} {}, so the game stops after {}.",
                                                         played + 1, fault, counted(played, "move")));
}

void note_moves_after_the_end(const Record& record, Notes& notes) {
    if (const auto overrun = find_overrun(record)) notes.push_back(words_on(*overrun, record));
}

void stop_at_the_end(Record& record, Notes& notes) {
    note_moves_after_the_end(record, notes);
    Game game(record.rule, record.start, record.first);
    std::vector<Node> found;
    find_after_the_end(record.tree, GameTree::kRoot, game, found);
    if (stop_lines(record.tree, found, Unplayable::SetAside, "the end of the game", notes))
        record.declared.reset();
}

void infer_rule(Record& record) {
    for (const Rule rule : {Rule::Freestyle, Rule::Standard}) {
        record.rule = rule;
        if (!find_overrun(record)) return;
    }
    record.rule = Rule::Freestyle;
}

std::vector<Move> as_plain_moves(const Record& record, Notes& notes) {
    const GameTree& tree = record.tree;
    Node last = GameTree::kRoot;
    bool has_moved = false;
    for (const Node node : tree.path_to(tree.main_end())) {
        if (has_moved && tree.set_up(node)) {
            notes.emplace_back("The moves stop where stones are set up in mid-game.");
            break;
        }
        has_moved = has_moved || tree.has_move(node);
        last = node;
    }
    const Line line = record.line_to(last);
    const auto black = line.start.points_with(Colour::Black);
    const auto white = line.start.points_with(Colour::White);
    const std::size_t black_lead = line.first == Colour::White ? 1 : 0;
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
    moves.insert(moves.end(), line.moves.begin(), line.moves.end());
    return moves;
}

}  // namespace gomoku::records
