#pragma once

#include <array>
#include <cstdint>

#include "gomoku/engine/cell.hpp"

namespace gomoku::engine {

/// A bit for each cell.
struct CellSet {
    Table<std::uint32_t, kStride> rows{};

    bool has(Cell cell) const { return (rows[cell / kStride] >> (cell % kStride) & 1U) != 0; }
    void flip(Cell cell) { rows[cell / kStride] ^= 1U << (cell % kStride); }
    void add(Cell cell) { rows[cell / kStride] |= 1U << (cell % kStride); }
    void add(const CellSet& other) {
        for (int row = 0; row < kStride; ++row) rows[row] |= other.rows[row];
    }
};

/// Relevance zones: where more stones of the defender could spoil a win. It stands against any of which none
/// is in the first zone, at most one in the second, two in the third and three in the fourth.
class Relevance {
  public:
    const CellSet& first() const { return zones_[0]; }

    /// One stone there is enough.
    void add(Cell cell) {
        for (CellSet& zone : zones_) zone.add(cell);
    }
    void add_lines_through(Cell cell);
    void add_everything() { add_all_from(0); }
    void add(const Relevance& other) {
        for (std::size_t order = 0; order < zones_.size(); ++order) zones_[order].add(other.zones_[order]);
    }

    /// For the position before a pass, where the defender's move may be one of those stones.
    void count_one_more_stone();
    /// The defender is to move, and must not be able to make five. `room` is the free cells and theirs.
    void add_defenders_rows(const CellSet& stones, const CellSet& room, int size);

  private:
    void add_all_from(std::size_t order);
    template <int Down, int Across>
    void add_rows_along(const CellSet& stones, const CellSet& room, int size);

    std::array<CellSet, 4> zones_{};
};

}  // namespace gomoku::engine
