#include "gomoku/engine/relevance.hpp"

namespace gomoku::engine {

namespace {

constexpr std::uint32_t moved_by(std::uint32_t bits, int columns) {
    return columns >= 0 ? bits << columns : bits >> -columns;
}

}  // namespace

void Relevance::add_lines_through(Cell cell) {
    for (const int step : kSteps) {
        for (int offset = -kMargin; offset <= kMargin; ++offset) add(cell + offset * step);
    }
}

void Relevance::add_all_from(std::size_t order) {
    for (; order < zones_.size(); ++order) zones_[order].rows.values.fill(~0U);
}

void Relevance::count_one_more_stone() {
    for (std::size_t order = 0; order + 1 < zones_.size(); ++order) zones_[order] = zones_[order + 1];
}

template <int Down, int Across>
void Relevance::add_rows_along(const CellSet& stones, const CellSet& room, int size) {
    // Where a row of five begins that holds at least three, two and one of the stones.
    std::array<CellSet, 3> starts{};
    for (int row = kMargin; row < kMargin + size; ++row) {
        std::uint32_t is_open = ~0U;
        std::array<std::uint32_t, 3> counts{};
        for (int index = 0; index < 5; ++index) {
            const std::uint32_t stone = moved_by(stones.rows[row + index * Down], -index * Across);
            is_open &= moved_by(room.rows[row + index * Down], -index * Across);
            counts[0] |= counts[1] & stone;
            counts[1] |= counts[2] & stone;
            counts[2] |= stone;
        }
        for (std::size_t order = 0; order < starts.size(); ++order)
            starts[order].rows[row] = is_open & counts[order];
    }
    for (std::size_t order = 0; order < starts.size(); ++order) {
        for (int row = kMargin; row < kMargin + size; ++row) {
            for (int index = 0; index < 5; ++index)
                zones_[order].rows[row] |= moved_by(starts[order].rows[row - index * Down], index * Across);
        }
    }
}

void Relevance::add_defenders_rows(const CellSet& stones, const CellSet& room, int size) {
    add_all_from(3);
    // A whole number of vectors; the rows past the board have no room.
    const int rows = size <= 16 ? 16 : kLargestSize;
    add_rows_along<0, 1>(stones, room, rows);
    add_rows_along<1, 0>(stones, room, rows);
    add_rows_along<1, 1>(stones, room, rows);
    add_rows_along<1, -1>(stones, room, rows);
}

}  // namespace gomoku::engine
