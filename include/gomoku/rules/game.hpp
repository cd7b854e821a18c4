#pragma once

#include <optional>
#include <vector>

#include "gomoku/rules/fouls.hpp"
#include "gomoku/rules/lines.hpp"

namespace gomoku {

enum class Ending : std::uint8_t {
    Five,
    Foul,
    FullBoard,
    Agreement,
    Resignation,
    Time,
    Forfeit,
    Passes,
    Unstated
};

struct Outcome {
    std::optional<Colour> winner;  ///< Nothing for a draw.
    Ending ending = Ending::Five;
    std::optional<Chain> five{};

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// Set-up stones and one line of moves, refereed under one rule.
class Game {
  public:
    explicit Game(Rule rule = Rule::Freestyle, Board start = Board(), Colour first = Colour::Black);

    Rule rule() const { return rule_; }
    const Board& board() const { return board_; }
    Colour to_move() const { return to_move_; }
    const std::vector<Move>& moves() const { return moves_; }
    Move last_move() const { return moves_.empty() ? Move() : moves_.back(); }
    const std::optional<Outcome>& outcome() const { return outcome_; }

    /// The foul that the side to move would commit on the free `point`.
    std::optional<Foul> foul(Point point) const;
    /// Whether `point` is free and no foul, in a game that goes on.
    bool is_legal(Point point) const;

    /// A foul is played, and loses. Throws Error if the game is over or the point is not free.
    void play(Move move);
    void undo();

    /// Copies: with one more move, and with only the first `count`.
    Game after(Move move) const;
    Game up_to(std::size_t count) const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(rule_, board_, to_move_, moves_, outcome_);
    }

  private:
    Rule rule_;
    Board board_;
    Colour to_move_;
    std::vector<Move> moves_;
    std::optional<Outcome> outcome_;
};

}  // namespace gomoku
