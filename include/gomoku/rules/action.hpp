#pragma once

#include <array>
#include <cstdint>
#include <optional>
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
struct Pass {
    /// A record may hold one under any rule.
    bool even_if_barred = false;
};
struct Choose {
    Choice choice;

    friend bool operator==(const Choose&, const Choose&) = default;
};
/// How many fifth moves Black must offer.
struct Declare {
    int count;

    friend bool operator==(const Declare&, const Declare&) = default;
};
/// One fifth move. White picks among them with a Place.
struct Offer {
    Point point;

    friend bool operator==(const Offer&, const Offer&) = default;
};
struct Resign {};
struct RunOutOfTime {};

}  // namespace action

/// Anything that a player does in a game.
using Action = std::variant<action::Place, action::Pass, action::Choose, action::Declare, action::Offer,
                            action::Resign, action::RunOutOfTime>;

/// The actions of an opening that are not moves.
using Decision = std::variant<action::Choose, action::Declare, action::Offer>;

inline Action action_for(const Decision& decision) {
    return std::visit([](const auto& kind) { return Action(kind); }, decision);
}

inline std::optional<Decision> decision_in(const Action& action) {
    if (const auto* choose = std::get_if<action::Choose>(&action)) return *choose;
    if (const auto* declare = std::get_if<action::Declare>(&action)) return *declare;
    if (const auto* offer = std::get_if<action::Offer>(&action)) return *offer;
    return std::nullopt;
}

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
    OutsideZone,
    Symmetric,  ///< The same move as one that is already on offer.
    NotOffered,
    ChoiceDue,     ///< A colour must be chosen first.
    NumberDue,     ///< The number of fifth moves must be declared first.
    NotAllowedNow  ///< An answer to something that was not asked, or a pass that the rules bar.
};

}  // namespace gomoku
