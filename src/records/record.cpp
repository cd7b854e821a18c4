#include "gomoku/records/record.hpp"

#include <algorithm>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/rules/notation.hpp"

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

/// What `stop_lines` has stopped.
struct Stopped {
    std::optional<Node> on_main_line;
    std::size_t variations;
};

Stopped stop_lines(GameTree& tree, const std::vector<Node>& found) {
    const std::vector<Node> main = tree.path_to(tree.main_end());
    std::optional<Node> on_main_line;
    for (const Node node : found) {
        if (tree.depth(node) <= main.size() && main[tree.depth(node) - 1] == node) on_main_line = node;
    }
    tree.set_aside(found);
    return {on_main_line, found.size() - (on_main_line ? 1 : 0)};
}

std::string impossible_move_note(Point point, const Board& board, std::size_t played) {
    if (!board.contains(point)) {
        return tr_n("Move {number} is off the board, so the game stops after {count} move.",
                    "Move {number} is off the board, so the game stops after {count} moves.", played,
                    {{"number", played + 1}});
    }
    return tr_n("Move {number} ({point}) is on a taken point, so the game stops after {count} move.",
                "Move {number} ({point}) is on a taken point, so the game stops after {count} moves.", played,
                {{"number", played + 1}, {"point", Namer{Notation::Tournament, board.size()}(point)}});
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
        return tr_n(
            "Under the {rule} rule the game ends at move {number}. The file goes on for {count} move under "
            "another rule.",
            "Under the {rule} rule the game ends at move {number}. The file goes on for {count} moves under "
            "another rule.",
            extra, {{"rule", label_of(record.rule)}, {"number", played}});
    }
    const std::string move = Namer{Notation::Tournament, record.start.size()}.label(moves[played]);
    if (overrun.outcome.ending == Ending::Five) {
        return tr_n(
            "Move {number} ({point}) is a stray move after the five, so the game stops after {count} move.",
            "Move {number} ({point}) is a stray move after the five, so the game stops after {count} moves.",
            played, {{"number", played + 1}, {"point", move}});
    }
    return tr_n(
        "Move {number} ({point}) is a stray move after the end, so the game stops after {count} move.",
        "Move {number} ({point}) is a stray move after the end, so the game stops after {count} moves.",
        played, {{"number", played + 1}, {"point", move}});
}

}  // namespace

std::string on_one_line(std::string_view name) {
    return std::string(trimmed(printable(name, " ")));
}

std::string players_label(const PerColour<std::string>& names) {
    if (names == PerColour<std::string>{}) return {};
    const auto name = [&](Colour colour) { return names[colour].empty() ? label_of(colour) : names[colour]; };
    return name(Colour::Black) + " – " + name(Colour::White);
}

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
        if (tree.has_move(step)) {
            line.moves.push_back(tree.move(step));
        } else if (const auto& set_up = tree.set_up(step)) {
            line = {line.final_board(), set_up->to_move};
            set_up->apply_to(line.start);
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

Game Record::position_at(Node node) const {
    const Line line = line_to(node);
    Game game = game_at(node);
    if (game.moves().size() == line.moves.size()) return game;
    return Game(rule, line.final_board(), line.to_move());
}

Colour Record::to_move_at(Node node) const {
    bool turned = false;
    for (; node != GameTree::kRoot && !tree.set_up(node); node = tree.parent(node))
        turned ^= tree.has_move(node);
    const Colour start_colour = node == GameTree::kRoot ? first : tree.set_up(node).value().to_move;
    return turned ? opponent(start_colour) : start_colour;
}

Move writable(Move move, const Board& board) {
    constexpr Point kLast{25, 25};
    constexpr Point kPass{19, 19};
    if (!move || board.contains(*move)) return move;
    const bool has_name =
        std::min(move->row, move->column) >= 0 && std::max(move->row, move->column) <= kLast.row;
    return has_name && move != kPass ? move : kLast;
}

void stop_at_impossible_moves(Record& record, Notes& notes) {
    GameTree& tree = record.tree;
    Board board = record.start;
    std::vector<Node> found;
    find_impossible(tree, GameTree::kRoot, board, found);
    const auto [node, variations] = stop_lines(tree, found);
    if (node) notes.push_back(impossible_move_note(tree.move(*node).value(), board, tree.main_length()));
    if (variations > 0)
        notes.push_back(tr_n("{count} variation cut short at an impossible move.",
                             "{count} variations cut short at an impossible move.", variations));
}

void note_moves_after_the_end(const Record& record, Notes& notes) {
    if (const auto overrun = find_overrun(record)) notes.push_back(words_on(*overrun, record));
}

void stop_at_the_end(Record& record, Notes& notes) {
    note_moves_after_the_end(record, notes);
    Game game(record.rule, record.start, record.first);
    std::vector<Node> found;
    find_after_the_end(record.tree, GameTree::kRoot, game, found);
    const auto [node, variations] = stop_lines(record.tree, found);
    if (node) record.declared.reset();
    if (variations > 0)
        notes.push_back(tr_n("{count} variation cut short at the end of the game.",
                             "{count} variations cut short at the end of the game.", variations));
}

void infer_rule(Record& record) {
    for (const Rule rule : {Rule::Freestyle, Rule::Standard, Rule::LongCaro, Rule::Caro}) {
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
            notes.push_back(tr("The moves stop where stones are set up in mid-game."));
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
        throw Error(tr(
            "this format holds only moves in turn from an empty board, which cannot lead to this position; "
            "use .sgf"));
    }
    std::vector<Move> moves;
    for (std::size_t i = 0; i < black.size(); ++i) {
        moves.emplace_back(black[i]);
        if (i < white.size()) moves.emplace_back(white[i]);
    }
    if (!moves.empty()) notes.push_back(tr("The set-up stones are written as moves, in a made-up order."));
    moves.insert(moves.end(), line.moves.begin(), line.moves.end());
    return moves;
}

}  // namespace gomoku::records
