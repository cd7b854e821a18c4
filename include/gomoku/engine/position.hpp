#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "gomoku/engine/cell.hpp"
#include "gomoku/engine/patterns.hpp"
#include "gomoku/rules/game.hpp"

namespace gomoku::engine {

/// A point's line codes in the four directions.
using LineCodes = std::array<LineCode, 4>;

/// The board that the search plays on. For each free point it keeps what a stone there would threaten.
class Position {
  public:
    Position(const Board& board, Rule rule, Colour to_move);
    explicit Position(const Game& game) : Position(game.board(), game.rule(), game.to_move()) {}

    Rule rule() const { return rule_; }
    bool has_fouls(Colour colour) const { return has_fouls_[colour]; }
    bool can_shut_in() const { return can_shut_in_; }
    /// How far along a line the opponent's stones can spoil a threat.
    int reach() const { return can_shut_in_ ? kReach + 1 : kReach; }
    int size() const { return size_; }
    Colour to_move() const { return to_move_; }
    /// The Zobrist hash.
    std::uint64_t key() const { return key_; }
    int free_count() const { return free_count_; }
    /// How many stones have been played on this object: the search's node count.
    std::uint64_t nodes() const { return nodes_; }

    bool is_free(Cell cell) const { return stones_[cell] == Stone::None; }
    /// The stones of one row of the padded grid, a bit each.
    std::uint32_t row_bits(int row) const { return rows_[row]; }
    const LineCodes& line_codes(Cell cell) const { return line_codes_[cell]; }

    Threats threats(Cell cell, Colour colour) const { return threats_[cell][colour]; }
    Shape shape(Cell cell, std::size_t direction, Colour colour) const {
        return shape_in(shapes_at(cell, direction, line_codes_[cell][direction]), colour);
    }
    /// `owner`'s threats at `cell` if the side to move first played on `stone`, another free cell.
    Threats threats_after(Cell cell, Colour owner, Cell stone) const;

    /// How many free points give `colour` the `threat`, which is one of kFive to kFour.
    int count(Colour colour, Threats threat) const {
        return static_cast<int>((counts_[colour] >> (kCountBits * std::countr_zero(threat))) &
                                ((1U << kCountBits) - 1));
    }
    bool has(Colour colour, Threats threat) const { return count(colour, threat) != 0; }

    /// The free points with any of the `wanted` threats, which must be fives or kinds of four.
    void find_all(Colour colour, Threats wanted, Cells& found) const;
    Cell find(Colour colour, Threats wanted) const;

    /// Whether the side to move may not play on the free `cell`.
    bool is_foul(Cell cell) { return (threats(cell, to_move_) & kMaybeFoul) != 0 && confirm_foul(cell); }

    /// The key after playing `cell`.
    std::uint64_t key_after(Cell cell) const;
    void play(Cell cell);
    /// Takes back the last stone, which is on `cell`.
    void undo(Cell cell);
    /// Hands over the turn; a second call undoes it.
    void pass();

  private:
    static constexpr int kCountBits = 12;

    /// The shapes of a point that is not free. No tracked pair has a top bit.
    static constexpr Shapes kNoShapes = 0x80808080U;

    /// What a point held before a stone changed it.
    struct Change {
        Shapes shapes;
        std::int16_t cell;
        PerColour<Threats> threats;
    };

    ShapePair shapes_at(Cell cell, std::size_t direction, LineCode code) const {
        return patterns_->pairs()[(exact_ ? outer_offset(cell, kSteps[direction]) : 0) + code];
    }
    std::size_t outer_offset(Cell cell, int step) const {
        // Only wall cells can reach past the grid, and their shapes are never used.
        const int far = (kReach + 1) * step;
        return Patterns::offset_for(stones_[(cell - far) & (kCellCount - 1)],
                                    stones_[(cell + far) & (kCellCount - 1)]);
    }

    void place(Cell cell, Colour colour);
    void lift(Cell cell, Colour colour);
    template <bool Exact>
    void update_neighbours(Cell cell, Stone stone);
    void change_shapes(Cell cell, Shapes shapes);
    void set_threats(Cell cell, PerColour<Threats> threats);
    bool confirm_foul(Cell cell);
    /// The first cell from `cell` along `step` that holds no stone of the side to move.
    Cell end_of_chain(Cell cell, int step) const;
    bool is_real_three(Cell cell, std::size_t direction);

    const Patterns* patterns_;
    Rule rule_;
    bool exact_ = looks_beyond_five(rule_);
    bool can_shut_in_ = gomoku::can_shut_in(rule_);
    PerColour<bool> has_fouls_{
        {gomoku::has_fouls(rule_, Colour::Black), gomoku::has_fouls(rule_, Colour::White)}};
    int size_;
    Colour to_move_;
    int free_count_;
    std::uint64_t key_;
    std::uint64_t nodes_ = 0;
    PerColour<std::uint64_t> counts_;
    PerColour<Table<std::uint64_t, kCellCount / 64>> forcing_{};  ///< A bit for each five or four.
    Table<std::uint32_t, kStride> rows_{};
    PerCell<Stone> stones_{};
    PerCell<PerColour<Threats>> threats_{};
    PerCell<Shapes> shapes_{};
    PerCell<LineCodes> line_codes_{};
    std::vector<Change> changes_;  ///< Each stone's changes begin with its own cell.
};

}  // namespace gomoku::engine
