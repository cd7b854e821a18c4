#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "gomoku/rules/action.hpp"
#include "gomoku/rules/game.hpp"
#include "gomoku/rules/opening.hpp"

namespace gomoku {

/// Who is to act, and what they may do.
struct Prompt {
    Player actor;
    Task task;
    /// How many stones of the opening they have yet to place in a row; 0 for an ordinary move.
    std::size_t opening_stones = 0;
    /// The opening step's words.
    std::string_view instruction{};
    std::string_view deferral{};

    bool may_defer() const { return !deferral.empty(); }
};

/// A game between two players, from the opening to the result. It referees every action.
class Match {
  public:
    /// Under an opening rule, `start` must be an empty board with Black to move.
    explicit Match(Game start = Game(), Opening opening = Opening::Free);

    /// A refused action changes nothing.
    std::optional<Refusal> apply(Player player, const Action& action);
    /// Takes a result from a record, which does not say how it came about.
    void declare(const Outcome& outcome) { declared_ = outcome; }
    /// Nothing once the game is over.
    std::optional<Prompt> prompt() const;

    const Game& game() const { return game_; }
    std::optional<Outcome> outcome() const { return declared_ ? declared_ : game_.outcome(); }
    /// A result that the board does not show.
    const std::optional<Outcome>& declared() const { return declared_; }

    Player holder_of(Colour colour) const { return colour == Colour::Black ? black_ : opponent(black_); }
    Colour colour_of(Player player) const { return player == black_ ? Colour::Black : Colour::White; }
    /// Whose turn it is, and whose clock runs. That stays so while the other considers a draw.
    Player on_turn() const { return holder_of(is_in_opening() ? steps_.front().actor : game_.to_move()); }

    /// While this holds, the colours may yet change hands.
    bool is_in_opening() const { return !steps_.empty(); }
    /// How many of the moves were made under the opening rule.
    std::size_t opening_stones() const { return opening_stones_; }
    /// The moves and the choices so far, in order.
    const std::vector<Event>& history() const { return history_; }
    std::vector<Choice> choices() const;

  private:
    std::optional<Refusal> refusal_of(Player player, Task task) const;
    std::optional<Refusal> perform(Player player, const action::Place& place);
    std::optional<Refusal> perform(Player player, action::Pass);
    std::optional<Refusal> perform(Player player, action::Choose choose);
    std::optional<Refusal> perform(Player player, action::Resign);
    std::optional<Refusal> perform(Player player, action::RunOutOfTime);
    std::optional<Refusal> perform(Player player, action::OfferDraw);
    std::optional<Refusal> perform(Player player, action::AnswerDraw answer);

    Game game_;
    std::span<const OpeningStep> steps_;  ///< Those still to come.
    std::size_t opening_stones_ = 0;
    Player black_ = Player::First;
    std::vector<Event> history_;
    bool draw_offered_ = false;
    std::optional<Outcome> declared_;
};

/// Why the side to move in `game` may not put a stone on `point`.
std::optional<Refusal> refusal_at(const Game& game, Point point);

/// The action that stands for a move of a record or of an engine.
Action action_for(Move move);

}  // namespace gomoku
