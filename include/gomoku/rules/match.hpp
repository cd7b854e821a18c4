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
    /// The stones or offers that they have yet to place in a row, or the most that they may declare. 0
    /// outside the opening.
    int count = 0;
    Zone zone{};
    /// The opening step's words.
    std::string_view instruction{};
    std::string_view deferral{};

    bool may_defer() const { return !deferral.empty(); }
};

/// Whether the rule lets the side to move pass.
bool may_pass(const Game& game);

/// A game between two players, from the opening to the result. It referees every action.
class Match {
  public:
    /// Under an opening rule, `start` must be an empty board of its least size or more, with Black to move.
    explicit Match(Game start = Game(), Opening opening = Opening::Free);

    /// A refused action changes nothing.
    std::optional<Refusal> apply(Player player, const Action& action);
    /// Takes a result that no action made: an agreement, or a record's.
    void declare(const Outcome& outcome);
    /// Nothing once the game is over.
    std::optional<Prompt> prompt() const;

    const Game& game() const { return game_; }
    Opening opening() const { return opening_; }
    std::optional<Outcome> outcome() const;
    /// A result that the board does not show.
    const std::optional<Outcome>& declared() const { return declared_; }

    Player holder_of(Colour colour) const { return colour == Colour::Black ? black_ : opponent(black_); }
    Colour colour_of(Player player) const { return player == black_ ? Colour::Black : Colour::White; }
    /// Whose turn it is, and whose clock runs.
    Player on_turn() const { return holder_of(is_in_opening() ? steps()[step_].actor : game_.to_move()); }

    bool is_in_opening() const { return step_ < steps().size(); }
    /// The colour whose holder is the next to be asked about the colours, if they may yet change hands.
    std::optional<Colour> next_chooser() const;
    /// How many fifth moves are to be offered, once that is known and until one is picked; otherwise 0.
    int fifths_due() const;
    /// The fifth moves that are on offer.
    /// In board order, so that their order says nothing of their worth.
    const std::vector<Point>& offers() const { return offers_; }
    /// What a click on `point` means just now.
    Action action_at(Point point) const;
    /// Where a click would be accepted.
    std::vector<Point> allowed_points() const;
    /// Every answer to the prompt, apart from passing and resigning.
    std::vector<Action> answers() const;
    /// How many of the moves were made under the opening rule.
    std::size_t opening_stones() const { return opening_stones_; }
    /// The moves and the decisions so far, in order.
    const std::vector<Event>& history() const { return history_; }
    std::vector<Decision> decisions() const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(game_, opening_, step_, placed_in_step_, declared_fifths_, offers_, opening_stones_, black_,
                history_, declared_);
    }

  private:
    std::span<const OpeningStep> steps() const { return opening_rule(opening_).steps; }
    Prompt due() const;
    bool has_two_passes() const;
    std::size_t step_after(std::size_t step) const { return steps()[step].then.value_or(step + 1); }
    void go_to(std::size_t step);
    std::optional<Refusal> refusal_of(Player player, Task task) const;
    std::optional<Refusal> refusal_of_stone(Point point) const;
    std::optional<Refusal> perform(Player player, const action::Place& place);
    std::optional<Refusal> perform(Player player, action::Pass pass);
    std::optional<Refusal> perform(Player player, action::Choose choose);
    std::optional<Refusal> perform(Player player, action::Declare declare);
    std::optional<Refusal> perform(Player player, action::Offer offer);
    std::optional<Refusal> perform(Player player, action::Resign);
    std::optional<Refusal> perform(Player player, action::RunOutOfTime);

    Game game_;
    Opening opening_;
    std::size_t step_ = 0;
    int placed_in_step_ = 0;
    int declared_fifths_ = 0;
    std::vector<Point> offers_;
    std::size_t opening_stones_ = 0;
    Player black_ = Player::First;
    std::vector<Event> history_;
    std::optional<Outcome> declared_;
};

/// Why the side to move in `game` may not put a stone on `point`.
std::optional<Refusal> refusal_at(const Game& game, Point point);

/// How many actions both histories begin with.
std::size_t shared_actions(const Match& one, const Match& other);

/// The decisions at the end of a history.
std::vector<Decision> decisions_since_a_move(std::span<const Event> history);

/// The action that stands for a move of a record or of an engine.
Action action_for(Move move);

}  // namespace gomoku
