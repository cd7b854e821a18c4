#include "gomoku/rules/board.hpp"

#include "gomoku/rules/error.hpp"
#include "gomoku/rules/translation.hpp"

namespace gomoku {

Board::Board(int size) : size_(size) {
    if (size < kSmallestSize || size > kLargestSize) {
        throw Error(tr("a board of size {size} is not supported; sizes are {smallest} to {largest}",
                       {{"size", size}, {"smallest", kSmallestSize}, {"largest", kLargestSize}}));
    }
    stones_.resize(index({size, 0}));
}

void Board::set(Point point, std::optional<Colour> stone) {
    if (!contains(point)) throw Error(tr("that point is off the board"));
    auto& held = stones_[index(point)];
    stone_count_ += static_cast<int>(stone.has_value()) - static_cast<int>(held.has_value());
    held = stone;
}

std::vector<Point> Board::points_with(std::optional<Colour> stone) const {
    std::vector<Point> points;
    for (int row = 0; row < size_; ++row) {
        for (int column = 0; column < size_; ++column) {
            if (at({row, column}) == stone) points.push_back({row, column});
        }
    }
    return points;
}

}  // namespace gomoku
