#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gomoku/rules/board.hpp"

namespace gomoku {

/// Identifies an OpeningRule.
enum class Opening : std::uint8_t {
    Free,
    Pro,
    LongPro,
    Swap,
    Swap1,
    Swap2,
    Rif,
    Yamaguchi,
    Soosorv8,
    Taraguchi10
};

inline constexpr std::array kOpenings{
    Opening::Free,  Opening::Pro, Opening::LongPro,   Opening::Swap,     Opening::Swap1,
    Opening::Swap2, Opening::Rif, Opening::Yamaguchi, Opening::Soosorv8, Opening::Taraguchi10};

/// What a player can be asked to do.
enum class Task : std::uint8_t { Place, Choose, Declare, Offer, Pick };

/// Where a stone may go, by its distance from the centre in king's moves.
struct Zone {
    int nearest = 0;
    int farthest = kLargestSize;

    bool contains(const Board& board, Point point) const {
        const int apart = distance(point, board.centre());
        return apart >= nearest && apart <= farthest;
    }
    friend bool operator==(const Zone&, const Zone&) = default;
};

/// One row of an opening rule.
struct OpeningStep {
    static constexpr std::size_t kEnd = 100;

    /// Whoever holds this colour acts, whatever the colour of the stones.
    Colour actor = Colour::Black;
    Task task = Task::Place;
    /// The stones to place, the most that may be declared, or the offers to make if none were declared.
    int count = 1;
    std::string_view instruction{};
    Zone zone{};
    /// What Choice::Defer is called here; empty if a colour must be taken.
    std::string_view deferral{};
    /// The row that follows, if not the next. Choice::Defer always leads to the next.
    std::optional<std::size_t> then{};
};

/// How a game begins, up to where the players simply take turns.
struct OpeningRule {
    /// In our own files.
    std::string_view key;
    std::string_view name;
    std::string_view summary;
    std::span<const OpeningStep> steps{};
    /// On a smaller board some step might have no legal answer.
    int least_size = kSmallestSize;
    /// It is played under Renju alone.
    bool is_renjus = false;
};

OpeningRule opening_rule(Opening opening);

inline std::string_view name_of(Opening opening) {
    return opening_rule(opening).name;
}

/// The name in the language in use.
std::string label_of(Opening opening);

/// The opening with this key.
std::optional<Opening> opening_named(std::string_view key);

}  // namespace gomoku
