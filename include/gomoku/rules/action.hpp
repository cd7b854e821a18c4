#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <variant>

#include "gomoku/rules/point.hpp"

namespace gomoku {

/// The same for a whole game. First starts out holding Black; the opening decides who keeps it.
enum class Player : std::uint8_t { First, Second };

inline constexpr std::array<Player, 2> kPlayers{Player::First, Player::Second};

constexpr Player opponent(Player player) {
    return player == Player::First ? Player::Second : Player::First;
}

template <class Value>
using PerPlayer = PerSide<Player, Value>;

/// An answer to an opening rule's question about the colours.
enum class Choice : std::uint8_t {
    Black,
    White,
    Defer,  ///< Go on with the opening, and leave the choice to a later step.
};

inline constexpr std::array<Choice, 3> kChoices{Choice::Black, Choice::White, Choice::Defer};

/// In our own files.
constexpr std::string_view key_of(Choice choice) {
    switch (choice) {
        case Choice::Black: return "black";
        case Choice::White: return "white";
        case Choice::Defer: break;
    }
    return "defer";
}

namespace action {

struct Place {
    Point point;
    /// A foul is refused, so that a slip does not lose. A record or an engine stands by its move, and loses.
    bool even_if_foul = false;
};
struct Pass {};
struct Choose {
    Choice choice;
};
struct Resign {};
struct RunOutOfTime {};
struct OfferDraw {};
struct AnswerDraw {
    bool accepts;
};

}  // namespace action

/// Anything that a player does in a game.
using Action = std::variant<action::Place, action::Pass, action::Choose, action::Resign, action::RunOutOfTime,
                            action::OfferDraw, action::AnswerDraw>;

/// An action that was accepted.
struct Event {
    Player player;
    Action action;
};

/// Why an action was not.
enum class Refusal : std::uint8_t {
    GameOver,
    NotYourTurn,
    OffBoard,
    Taken,
    Foul,
    ChoiceDue,     ///< A colour must be chosen first.
    AnswerDue,     ///< A draw offer must be answered first.
    NotAllowedNow  ///< An answer to something that was not asked, or a pass or an offer in the opening.
};

}  // namespace gomoku
