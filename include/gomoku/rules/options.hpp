#pragma once

#include <chrono>
#include <string>

#include "gomoku/rules/action.hpp"
#include "gomoku/rules/board.hpp"
#include "gomoku/rules/clock.hpp"
#include "gomoku/rules/opening.hpp"
#include "gomoku/rules/rule.hpp"

namespace gomoku {

inline constexpr int kBlockerLevel = 0;
inline constexpr int kDefaultLevel = 3;
/// From here on a level overlooks nothing that is near, and so knows when to resign.
inline constexpr int kFirstStrongLevel = 8;
inline constexpr int kTopLevel = 13;

/// What an outside engine gets for a move, until the player says otherwise.
inline constexpr Milliseconds kUsualEngineTime{2'000};

/// Who stands behind a player.
struct Seat {
    enum class Kind : std::uint8_t { Human, Level, Outside };

    Kind kind = Kind::Human;
    int level = kDefaultLevel;
    std::string program{};  ///< The path of an outside engine.

    static Seat at_level(int level) { return {Kind::Level, level}; }
    bool is_human() const { return kind == Kind::Human; }
    friend bool operator==(const Seat&, const Seat&) = default;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(kind, level, program);
    }
};

/// What is agreed before a game. The defaults are the classic game for two.
struct Options {
    Rule rule = Rule::Freestyle;
    int size = kClassicSize;
    PerPlayer<Seat> seats{};
    Opening opening = Opening::Free;
    TimeControl time{};

    friend bool operator==(const Options&, const Options&) = default;
};

/// The classic game for one.
inline Options against_level(int level, Colour human = Colour::Black) {
    Options options;
    options.seats[human == Colour::Black ? Player::Second : Player::First] = Seat::at_level(level);
    return options;
}

}  // namespace gomoku
