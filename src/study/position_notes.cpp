#include "gomoku/study/position_notes.hpp"

#include <algorithm>
#include "gomoku/base/text.hpp"

namespace gomoku::study {

using records::GameTree;

bool is_marked_bad(const GameTree& tree, GameTree::Node node) {
    return tree.text_of(node, kBadMoveProperty).has_value();
}

bool is_marked_bad(const Editor& editor, const PositionKey& position) {
    return std::ranges::any_of(editor.find(position),
                               [&](const Twin& twin) { return is_marked_bad(editor.tree(), twin.node); });
}

PositionNotes::PositionNotes(const Editor& editor, GameTree::Node node)
    : key(key_at(editor.record(), node)), size_(editor.record().start.size()) {
    const GameTree& tree = editor.tree();
    markup = records::markup_in(tree.properties(node), editor.record().start);
    add_moves(tree, {node}, true);
    GameTree::Node own = node;
    while (own != GameTree::kRoot && !tree.has_move(own) && !tree.set_up(own)) own = tree.parent(own);
    for (const Twin& twin : editor.find(key)) {
        if (twin.node == own) continue;
        const bool has_moves = add_moves(tree, twin, false);
        const records::Markup theirs = records::markup_in(tree.properties(twin.node), editor.record().start);
        for (const auto& [point, label] : theirs.labels)
            markup.labels.emplace(twin.turn(point, size_), label);
        for (const auto& [point, symbol] : theirs.symbols)
            markup.symbols.emplace(twin.turn(point, size_), symbol);
        const std::string& comment = tree.comment(twin.node);
        if (tree.comment(node).find(comment) == std::string::npos) add_paragraph(other_comments, comment);
        if (has_moves || !theirs.empty() || !comment.empty()) elsewhere.push_back(twin);
    }
}

/// Returns whether the twin has any.
bool PositionNotes::add_moves(const GameTree& tree, const Twin& twin, bool is_own) {
    std::vector<GameTree::Node> replies = tree.replies(twin.node);
    if (const auto pass = tree.reply_with(twin.node, Move())) replies.push_back(*pass);
    for (const GameTree::Node reply : replies) {
        const Move stone = tree.move(reply);
        const Move move = stone ? Move(twin.turn(*stone, size_)) : Move();
        const auto same = std::ranges::find(moves, key.normal(move),
                                            [&](const KnownMove& known) { return key.normal(known.move); });
        if (same == moves.end() || (is_own && same->move != move))
            moves.push_back({move, {reply, twin.turn}});
    }
    return !replies.empty();
}

std::optional<KnownMove> PositionNotes::move_like(Point point) const {
    for (const Symmetry mirror : kSymmetries) {
        if (!key.is_kept_by(mirror)) continue;
        for (const KnownMove& known : moves) {
            if (known.move && mirror(*known.move, size_) == point)
                return KnownMove{point, {known.next.node, known.next.turn.then(mirror)}};
        }
    }
    return std::nullopt;
}

}  // namespace gomoku::study
