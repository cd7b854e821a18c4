#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gomoku/engine/line_code.hpp"

namespace gomoku::lab {

/// Line codes are too many to learn one by one from our games. In training, a line code's vector is therefore
/// the sum of its own and of those of simpler features that it shares with similar line codes.
struct Features {
    /// Its own feature comes first.
    using List = std::array<std::uint32_t, 6>;

    Features();

    /// A line code's slot as each colour sees it. Mirror images share a slot; slot 0 is any line code without
    /// stones.
    std::vector<PerColour<std::uint16_t>> slots;
    /// The features of each slot from 1 on.
    std::vector<List> lists;
    std::size_t count = 0;
};

}  // namespace gomoku::lab
