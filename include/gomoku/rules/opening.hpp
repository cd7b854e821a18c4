#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gomoku/rules/point.hpp"

namespace gomoku {

/// Identifies an OpeningRule.
enum class Opening : std::uint8_t { Free, Swap2 };

inline constexpr std::array<Opening, 2> kOpenings{Opening::Free, Opening::Swap2};

/// What a player can be asked to do.
enum class Task : std::uint8_t { Place, Choose, AnswerDraw };

/// One row of an opening rule. The next row follows it, except that taking a colour ends the opening.
struct OpeningStep {
    /// Whoever holds this colour acts, whatever the colour of the stones.
    Colour actor;
    Task task;
    /// The step ends when this many stones stand.
    std::size_t stones;
    std::string_view instruction;
    /// What Choice::Defer is called here; empty if a colour must be taken.
    std::string_view deferral{};
};

/// How a game begins, up to where the players simply take turns.
struct OpeningRule {
    /// In our own files.
    std::string_view key;
    std::string_view name;
    std::string_view summary;
    /// What the first and the second player do, in a word or two.
    std::array<std::string_view, 2> roles;
    std::span<const OpeningStep> steps{};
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
