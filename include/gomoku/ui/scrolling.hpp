#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <tuple>

#include "gomoku/ui/node.hpp"

namespace gomoku::ui {

/// How far one list is scrolled. It counts from a row, so that the rows above need never be measured.
class ScrollPosition {
  public:
    using Heights = std::function<double(int row)>;

    /// These take effect at the next `settle`. Positive is down.
    void scroll(double distance) { offset_ += distance; }
    void jump(double rows) { jump_ = rows; }

    /// Brings the position within bounds, and reveals what `rows` asks for. Heights include the gap.
    void settle(const Rows& rows, const Heights& height_of, double room);

    int first() const { return first_; }
    /// How much of that row lies above the view.
    double offset() const { return offset_; }
    /// The edges of the view, in rows from the top.
    double top() const { return top_; }
    double bottom() const { return bottom_; }

  private:
    void normalise(int count, const Heights& height_of);
    void reveal(int row, const Heights& height_of, double room);

    int first_ = 0;
    double offset_ = 0;
    double top_ = 0;
    double bottom_ = 0;
    std::optional<double> jump_;
    std::optional<std::tuple<int, std::size_t, double>> revealed_;
};

/// By the lists' ids.
using Scrolling = std::map<std::string, ScrollPosition>;

}  // namespace gomoku::ui
