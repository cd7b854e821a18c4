#include "gomoku/rules/symmetry.hpp"

#include <algorithm>

namespace gomoku {

std::vector<Symmetry> symmetries_of(const Board& board) {
    std::vector<Symmetry> kept(kSymmetries.begin(), kSymmetries.end());
    for (const Colour colour : kColours) {
        for (const Point stone : board.points_with(colour))
            std::erase_if(kept, [&](Symmetry turn) { return board.at(turn(stone, board.size())) != colour; });
    }
    return kept;
}

Twins::Twins(const Board& board) : count_(board.stone_count()) {
    for (const Colour colour : kColours) {
        for (const Point stone : board.points_with(colour)) sum_ = sum_ + stone;
    }
    const auto keeps = [&](Symmetry symmetry, Colour colour) {
        const std::vector<Point> stones = board.points_with(colour);
        return std::all_of(stones.begin(), stones.end(), [&](Point stone) {
            return std::any_of(stones.begin(), stones.end(),
                               [&](Point image) { return symmetry(offset_of(stone)) == offset_of(image); });
        });
    };
    for (const Symmetry symmetry : kSymmetries) {
        if (count_ > 0 && keeps(symmetry, Colour::Black) && keeps(symmetry, Colour::White))
            kept_.push_back(symmetry);
    }
}

bool Twins::are(Point one, Point other) const {
    return one == other || std::any_of(kept_.begin(), kept_.end(), [&](Symmetry symmetry) {
               return symmetry(offset_of(one)) == offset_of(other);
           });
}

std::vector<Point> Twins::first_of_each(const std::vector<Point>& points) const {
    std::vector<Point> firsts;
    for (const Point point : points) {
        if (std::none_of(firsts.begin(), firsts.end(), [&](Point first) { return are(first, point); }))
            firsts.push_back(point);
    }
    return firsts;
}

}  // namespace gomoku
