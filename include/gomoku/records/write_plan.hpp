#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gomoku/records/writing.hpp"

namespace gomoku::records {

/// A verdict, with what to write if it is accepted.
struct Plan {
    Verdict verdict{};
    Source source{};
    /// Where the file is to hold other bytes than the game's own.
    std::optional<std::string> bytes{};
    bool is_unchanged = false;
};

/// For the `game` as its format writes it, which has `left_out` some. Throws Error if the write is refused.
Plan plan_of(const Write& write, std::string_view game, Notes left_out);

}  // namespace gomoku::records
