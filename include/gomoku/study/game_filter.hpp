#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gomoku/rules/opening.hpp"

namespace gomoku::study {

/// Which games of a collection count. What is not given may be anything.
struct GameFilter {
    /// Each is somewhere in the names, the event, the date, the rule or the opening.
    std::string words{};
    /// A whole name, or else words that are all in one.
    std::string player{};
    /// That player's.
    std::optional<Colour> colour{};
    std::optional<int> first_year{};
    std::optional<int> last_year{};
    std::optional<Opening> opening{};

    /// Such as "Mei · Black · 2019–2023"; empty if it lets all through.
    std::string label() const;

    friend bool operator==(const GameFilter&, const GameFilter&) = default;
};

/// The games that a filter lets through.
struct Selection {
    /// Their places in the collection, in order.
    std::vector<std::size_t> games{};
    /// For each place.
    std::vector<bool> has{};
    /// If the filter or its words name just one.
    std::string player{};
};

}  // namespace gomoku::study
