#include "gomoku/rules/board.hpp"

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"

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

std::vector<Point> star_points(int size) {
    const int edge = size < 13 ? 2 : 3;
    const bool has_nine = size >= 19 && size % 2 == 1;
    std::vector<int> lines;
    if (size >= 9) lines = {edge, size - 1 - edge};
    if (has_nine) lines.push_back(size / 2);
    std::vector<Point> stars;
    for (const int row : lines) {
        for (const int column : lines) stars.push_back({row, column});
    }
    if (size % 2 == 1 && !has_nine) stars.push_back({size / 2, size / 2});
    return stars;
}

}  // namespace gomoku
