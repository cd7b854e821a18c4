#include "gomoku/gui/study/review_notes.hpp"

#include "gomoku/base/text.hpp"
#include "gomoku/coach/sentences.hpp"
#include "gomoku/gui/coaching/review_tables.hpp"

namespace gomoku::gui {

using records::GameTree;

namespace {

void copy_notes(const GameTree& notes, GameTree::Node from, play::GameSession& game, GameTree::Node to) {
    const GameTree& tree = game.state().tree();
    std::string comment = tree.comment(to);
    add_paragraph(comment, notes.comment(from));
    if (comment != tree.comment(to)) game.set_comment(to, comment);
    for (const GameTree::Node child : notes.children(from)) {
        const auto reply = tree.reply_with(to, notes.move(child));
        if (reply || notes.move(child))
            copy_notes(notes, child, game,
                       reply ? *reply : game.add_variation(to, notes.move(child).value()));
    }
}

}  // namespace

records::Record annotated_game(const coach::Debriefing& debriefing, const Namer& namer) {
    const Game start = debriefing.before(0);
    records::Record record{start.rule(), start.board(), start.to_move()};
    GameTree& tree = record.tree;
    std::vector<GameTree::Node> line{GameTree::kRoot};
    for (const Move move : debriefing.game().moves()) line.push_back(tree.append(line.back(), move));
    const auto add_line = [&](GameTree::Node node, const std::vector<Point>& moves) {
        for (const Point move : moves) node = tree.add(node, move);
    };
    for (std::size_t index = 0; index + 1 < line.size(); ++index) {
        const coach::ReviewedMove& move = debriefing.review().value().moves[index];
        if (move.grade <= coach::Grade::Good) continue;
        tree.set_comment(line[index + 1],
                         std::string(trimmed(title_of(move.grade) + " · " + change_of_chance(move) + '\n' +
                                             coach::explanation(move.reason, namer))));
        if (move.reason.kind == coach::Reason::Kind::Missed) add_line(line[index], move.reason.line);
        if (move.reason.kind == coach::Reason::Kind::Allows) add_line(line[index + 1], move.reason.line);
        if (move.best) add_line(line[index], {*move.best});
    }
    tree.set_main_line(line.back());
    return record;
}

void annotate_game(play::GameSession& game, const records::Record& annotated) {
    const GameTree& tree = game.state().tree();
    GameTree::Node start = game.state().tip();
    for (std::size_t moves = annotated.tree.main_length(); moves > 0; --moves)
        start = tree.parent(tree.last_move_at(start));
    copy_notes(annotated.tree, GameTree::kRoot, game, start);
}

}  // namespace gomoku::gui
