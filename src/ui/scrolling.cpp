#include "gomoku/ui/scrolling.hpp"

#include <algorithm>

namespace gomoku::ui {

/// Makes `first_` the row that the view starts in.
void ScrollPosition::normalise(int count, const Heights& height_of) {
    while (offset_ < 0 && first_ > 0) offset_ += height_of(--first_);
    while (first_ + 1 < count && offset_ >= height_of(first_)) offset_ -= height_of(first_++);
    offset_ = std::max(offset_, 0.0);
}

void ScrollPosition::reveal(int row, const Heights& height_of, double room) {
    double end = -offset_;
    for (int index = first_; index <= row && end <= room; ++index) end += height_of(index);
    if (row > first_ && end <= room) return;
    offset_ = row > first_ ? std::min(height_of(row) - room, 0.0) : 0;
    first_ = row;
}

void ScrollPosition::settle(const Rows& rows, const Heights& height_of, double room) {
    if (rows.count == 0) {
        *this = {};
        return;
    }
    first_ = std::clamp(jump_ ? static_cast<int>(*jump_) : first_, 0, rows.count - 1);
    if (jump_) offset_ = (*jump_ - first_) * height_of(first_);
    jump_.reset();
    normalise(rows.count, height_of);
    if (rows.reveal && revealed_ != std::tuple(*rows.reveal, rows.reveal_stamp, room)) {
        revealed_ = {*rows.reveal, rows.reveal_stamp, room};
        reveal(std::clamp(*rows.reveal, 0, rows.count - 1), height_of, room);
        normalise(rows.count, height_of);
    }

    int next = first_;
    double end = -offset_;
    while (next < rows.count && end < room) end += height_of(next++);
    if (end < room) offset_ -= room - end;
    normalise(rows.count, height_of);
    top_ = first_ + offset_ / std::max(height_of(first_), 1.0);
    bottom_ = end > room + 0.5 ? next - (end - room) / height_of(next - 1) : next;
}

}  // namespace gomoku::ui
