#include "gomoku/play/cursor.hpp"

#include <algorithm>

namespace gomoku::play {

Cursor::Cursor(const GameState& state) : state_(state) {
    return_to_game();
}

void Cursor::refresh() {
    if (revision_ == state_.revision()) return;
    const bool has_just_ended = state_.outcome() && !was_over_;
    look_at(browsing_ && !has_just_ended && state_.tree().contains(node_) ? node_ : state_.tip());
}

void Cursor::look_at(Node node) {
    const records::GameTree& tree = state_.tree();
    const std::size_t depth = tree.depth(node);
    if (revision_ != state_.revision() || depth >= line_.size() || line_[depth] != node) {
        line_ = tree.path_to(tree.end_of_line(node));
        line_.insert(line_.begin(), records::GameTree::kRoot);
    }
    node_ = node;
    browsing_ = node != state_.tip();
    match_ = state_.match_at(node);
    revision_ = state_.revision();
    was_over_ = state_.outcome().has_value();
}

void Cursor::step(int moves) {
    const auto depth = static_cast<int>(state_.tree().depth(node_));
    look_at(
        line_[static_cast<std::size_t>(std::clamp(depth + moves, 0, static_cast<int>(line_.size()) - 1))]);
}

void Cursor::switch_variation(int steps) {
    if (node_ == records::GameTree::kRoot) return;
    const auto siblings = state_.tree().children(state_.tree().parent(node_)).all();
    const auto index = std::find(siblings.begin(), siblings.end(), node_) - siblings.begin();
    look_at(*(siblings.begin() + (index + steps + std::ssize(siblings)) % std::ssize(siblings)));
}

}  // namespace gomoku::play
