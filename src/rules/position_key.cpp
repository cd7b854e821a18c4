#include "gomoku/rules/position_key.hpp"

#include <algorithm>

#include "gomoku/base/random.hpp"

namespace gomoku {

PositionKey::PositionKey(int size) : size_(size) {}

PositionKey::PositionKey(const Game& game) : size_(game.board().size()), to_move_(game.to_move()) {
    for (const Colour colour : kColours) {
        for (const Point point : game.board().points_with(colour)) add_stone(point, colour);
    }
}

void PositionKey::add_stone(Point point, Colour colour) {
    for (std::size_t image = 0; image < hashes_.size(); ++image) {
        const Point turned = kSymmetries[image](point, size_);
        const int stone = 2 * (turned.row * kLargestSize + turned.column) + static_cast<int>(colour);
        hashes_[image] ^= Random(static_cast<std::uint64_t>(stone)).next();
    }
}

void PositionKey::play(Move move) {
    if (move) add_stone(*move, to_move_);
    to_move_ = opponent(to_move_);
}

PositionKey PositionKey::after(Move move) const {
    PositionKey next = *this;
    next.play(move);
    return next;
}

void PositionKey::undo(Move move) {
    to_move_ = opponent(to_move_);
    if (move) add_stone(*move, to_move_);
}

std::uint64_t PositionKey::hash() const {
    const int terms = 2 * size_ + static_cast<int>(to_move_);
    return *std::min_element(hashes_.begin(), hashes_.end()) ^ static_cast<std::uint64_t>(terms);
}

bool PositionKey::is_kept_by(Symmetry turn) const {
    return hashes_[static_cast<std::size_t>(std::ranges::find(kSymmetries, turn) - kSymmetries.begin())] ==
           hashes_[0];
}

Symmetry PositionKey::to_normal() const {
    return kSymmetries[static_cast<std::size_t>(std::min_element(hashes_.begin(), hashes_.end()) -
                                                hashes_.begin())];
}

Point PositionKey::normal(Point move) const {
    const std::uint64_t least = *std::min_element(hashes_.begin(), hashes_.end());
    Point first{size_, size_};
    for (std::size_t image = 0; image < hashes_.size(); ++image) {
        if (hashes_[image] == least) first = std::min(first, kSymmetries[image](move, size_));
    }
    return first;
}

Point PositionKey::usual(Point move) const {
    const auto merit = [](Point point) { return std::pair(point.column - point.row, -point.row); };
    Point best = move;
    for (std::size_t image = 0; image < hashes_.size(); ++image) {
        const Point twin = kSymmetries[image](move, size_);
        if (hashes_[image] == hashes_[0] && merit(twin) > merit(best)) best = twin;
    }
    return best;
}

}  // namespace gomoku
