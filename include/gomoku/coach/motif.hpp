#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku::coach {

/// The idea in a combination, or in a mistake.
enum class Motif : std::uint8_t {
    // Ways to win.
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    Fours,
    Threats,
    FoulTrap,
    // Ways to go wrong.
    UnblockedFour,
    UnblockedThree,
    WrongEnd,
    CounterFour,
    ForbiddenBlock,
    WastedFour,
    Foul,
};

struct MotifInfo {
    Motif motif;
    /// In files and in JSON.
    std::string_view key;
    std::string_view name;
    /// One sentence that says what it is.
    std::string_view meaning;
    /// The motif of the puzzles that train it.
    Motif trained_by = motif;
};

/// In the order of Motif.
const std::array<MotifInfo, 15>& motifs();

inline const MotifInfo& info_of(Motif motif) {
    return motifs().at(static_cast<std::size_t>(motif));
}

/// The name in the language in use.
std::string label_of(Motif motif);

std::optional<Motif> motif_named(std::string_view key);

}  // namespace gomoku::coach
