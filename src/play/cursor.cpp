#include "gomoku/play/cursor.hpp"

namespace gomoku::play {

Cursor::Cursor(const GameState& state) : TreeCursor(state.tree()), state_(state) {
    return_to_game();
}

void Cursor::refresh() {
    if (revision_ == state_.revision()) return;
    const bool has_just_ended = state_.outcome() && !was_over_;
    look_at(is_off_tip_ && !has_just_ended && tree().contains(node()) ? node() : state_.tip());
}

void Cursor::look_at(Node node) {
    if (revision_ != state_.revision()) forget_line();
    TreeCursor::look_at(node);
    is_off_tip_ = node != state_.tip();
    match_ = state_.match_at(node);
    revision_ = state_.revision();
    was_over_ = state_.outcome().has_value();
}

}  // namespace gomoku::play
