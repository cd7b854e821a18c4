#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "gomoku/rules/board.hpp"

namespace gomoku::engine {

/// A point as an index into a 32 by 32 grid, whose margin of walls spares every bounds check.
using Cell = int;

inline constexpr int kStride = 32;
inline constexpr int kMargin = 5;
inline constexpr int kCellCount = kStride * kStride;
inline constexpr Cell kNoCell = 0;
inline constexpr int kMostPoints = kLargestSize * kLargestSize;

/// kDirections as steps between cells.
inline constexpr std::array<int, 4> kSteps{1, kStride, kStride + 1, kStride - 1};

constexpr Cell cell_of(Point point) {
    return (point.row + kMargin) * kStride + point.column + kMargin;
}

constexpr Point point_of(Cell cell) {
    return {cell / kStride - kMargin, cell % kStride - kMargin};
}

/// An array indexed by `int`, since cells and plies take part in signed arithmetic.
template <class Value, int Size>
struct Table {
    std::array<Value, static_cast<std::size_t>(Size)> values;

    constexpr Value& operator[](int index) { return values[static_cast<std::size_t>(index)]; }
    constexpr const Value& operator[](int index) const { return values[static_cast<std::size_t>(index)]; }
};

template <class Value>
using PerCell = Table<Value, kCellCount>;

/// A list with a fixed capacity, which costs nothing to create.
template <class Value, int Capacity>
class FixedList {
  public:
    void push(Value value) { items_[size_++] = value; }
    /// Without a branch, for conditions that the processor cannot predict.
    void push_if(bool condition, Value value) {
        items_[size_] = value;
        size_ += static_cast<int>(condition);
    }
    void resize(int size) { size_ = size; }

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Value& operator[](int index) { return items_[index]; }
    const Value& operator[](int index) const { return items_[index]; }
    Value* begin() { return items_.values.data(); }
    Value* end() { return begin() + size_; }
    const Value* begin() const { return items_.values.data(); }
    const Value* end() const { return begin() + size_; }

    template <class Predicate>
    void keep_if(Predicate keep) {
        const int count = size_;
        size_ = 0;
        for (int i = 0; i < count; ++i) push_if(keep(items_[i]), items_[i]);
    }

  private:
    Table<Value, Capacity + 8> items_;  // Spares let writers go without a branch.
    int size_ = 0;
};

using Cells = FixedList<Cell, kMostPoints>;

}  // namespace gomoku::engine
