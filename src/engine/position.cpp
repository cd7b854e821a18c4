#include "gomoku/engine/position.hpp"

#include <algorithm>
#include <cstdlib>

#include "gomoku/rules/random.hpp"

namespace gomoku::engine {

namespace {

constexpr auto kStoneKeys = [] {
    Random random(1);
    PerCell<PerColour<std::uint64_t>> keys{};
    for (auto& pair : keys.values) pair = {{random.next(), random.next()}};
    return keys;
}();

constexpr std::uint64_t kTurnKey = Random(2).next();

/// Spreads the five counted threat bits out, so that one addition updates all counts.
template <int Bits>
constexpr auto kTallies = [] {
    std::array<std::uint64_t, 128> tallies{};
    for (std::size_t threats = 0; threats < tallies.size(); ++threats) {
        for (int bit = 0; bit < 5; ++bit)
            tallies[threats] |= std::uint64_t{(threats >> bit) & 1U} << (Bits * bit);
    }
    return tallies;
}();

int room_towards(const Board& board, Point point, Point step) {
    int room = 0;
    while (room < kReach && board.contains(point + step * (room + 1))) ++room;
    return room;
}

}  // namespace

Position::Position(const Board& board, Rule rule, Colour to_move)
    : patterns_(&Patterns::of(rule)),
      rule_(rule),
      size_(board.size()),
      to_move_(Colour::Black),
      free_count_(size_ * size_),
      key_(Random(static_cast<std::uint64_t>(size_) * 8 + static_cast<std::uint64_t>(rule)).next()) {
    stones_.values.fill(Stone::Wall);
    for (const Point point : Board(size_).free_points()) {
        stones_[cell_of(point)] = Stone::None;
        for (std::size_t direction = 0; direction < 4; ++direction) {
            const Point step = kDirections[direction];
            line_codes_[cell_of(point)][direction] =
                make_line_code(empty_half(room_towards(board, point, step * -1)),
                               empty_half(room_towards(board, point, step)));
        }
    }
    for (const Colour colour : kColours) {
        for (const Point point : board.points_with(colour)) place(cell_of(point), colour);
    }
    if (to_move != to_move_) pass();
}

Threats Position::threats_after(Cell cell, Colour owner, Cell stone) const {
    const Point apart = point_of(stone) - point_of(cell);
    const int offset = apart.row != 0 ? apart.row : apart.column;
    const bool in_line = apart.row == 0 || apart.column == 0 || std::abs(apart.row) == std::abs(apart.column);
    if (!in_line || std::abs(offset) > reach()) return threats(cell, owner);
    const std::size_t direction = apart.row == 0              ? 0
                                  : apart.column == 0         ? 1
                                  : apart.row == apart.column ? 2
                                                              : 3;
    const LineCode code = line_codes_[cell][direction];
    Shapes shapes = shapes_[cell];
    if (std::abs(offset) <= kReach) {
        shapes[direction] = shapes_at(
            cell, direction, static_cast<LineCode>(code + line_code_step(offset, stone_of(to_move_))));
    } else {
        const Stone opposite = stones_[2 * cell - stone];
        shapes[direction] = offset < 0 ? patterns_->shapes(code, stone_of(to_move_), opposite)
                                       : patterns_->shapes(code, opposite, stone_of(to_move_));
    }
    return patterns_->threats(shapes, owner);
}

void Position::find_all(Colour colour, Threats wanted, Cells& found) const {
    const int last_word = (kMargin + size_ - 1) / 2;
    for (int word = kMargin / 2; word <= last_word; ++word) {
        for (std::uint64_t bits = forcing_[colour][word]; bits != 0; bits &= bits - 1) {
            const Cell cell = word * 64 + std::countr_zero(bits);
            found.push_if((threats(cell, colour) & wanted) != 0, cell);
        }
    }
}

Cell Position::find(Colour colour, Threats wanted) const {
    Cells found;
    find_all(colour, wanted, found);
    return found.empty() ? kNoCell : found[0];
}

std::uint64_t Position::key_after(Cell cell) const {
    return key_ ^ kStoneKeys[cell][to_move_] ^ kTurnKey;
}

void Position::play(Cell cell) {
    ++nodes_;
    place(cell, to_move_);
    pass();
}

void Position::undo(Cell cell) {
    pass();
    lift(cell, to_move_);
}

void Position::pass() {
    to_move_ = opponent(to_move_);
    key_ ^= kTurnKey;
}

inline void Position::set_shapes(Cell cell, Shapes shapes) {
    shapes_[cell] = shapes;
    const std::uint64_t bit = std::uint64_t{1} << (cell & 63);
    for (const Colour colour : kColours) {
        const Threats now = patterns_->threats(shapes, colour);
        counts_[colour] += kTallies<kCountBits>[now] - kTallies<kCountBits>[threats_[cell][colour]];
        threats_[cell][colour] = now;
        std::uint64_t& word = forcing_[colour][cell >> 6];
        word = (word & ~bit) | ((now & (kFive | kFour)) != 0 ? bit : 0);
    }
}

inline void Position::change_shapes(Cell cell, Shapes shapes) {
    changes_.push_back({cell, shapes_[cell]});
    set_shapes(cell, shapes);
}

template <bool Exact>
void Position::update_neighbours(Cell cell, Stone stone) {
    constexpr int kFarthest = Exact ? kReach + 1 : kReach;
    // Few shapes change, and unpredictably: list them without branching, then deal with those.
    std::array<unsigned, 41> changed;
    std::size_t count = 0;
#pragma GCC unroll 4
    for (unsigned direction = 0; direction < 4; ++direction) {
#pragma GCC unroll 11
        for (int offset = -kFarthest; offset <= kFarthest; ++offset) {
            if (offset == 0) continue;
            const Cell other = cell - offset * kSteps[direction];
            LineCode& code = line_codes_[other][direction];
            if (std::abs(offset) <= kReach)
                code = static_cast<LineCode>(code + line_code_step(offset, stone));
            const unsigned pair =
                (Exact ? exact_shapes_at(other, direction, code) : patterns_->shapes(code)) & kTracked;
            changed[count] = (static_cast<unsigned>(other) << 10U) + (direction << 8U) + pair;
            count += static_cast<std::size_t>(pair != shapes_[other][direction]) &
                     static_cast<std::size_t>(is_free(other));
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        const auto other = static_cast<Cell>(changed[i] >> 10U);
        Shapes shapes = shapes_[other];
        shapes[(changed[i] >> 8U) & 3U] = static_cast<ShapePair>(changed[i]);
        change_shapes(other, shapes);
    }
}

void Position::place(Cell cell, Colour colour) {
    key_ ^= kStoneKeys[cell][colour];
    rows_[cell / kStride] ^= 1U << (cell % kStride);
    --free_count_;
    stones_[cell] = stone_of(colour);
    change_shapes(cell, {});
    if (exact_) {
        update_neighbours<true>(cell, stone_of(colour));
    } else {
        update_neighbours<false>(cell, stone_of(colour));
    }
}

void Position::lift(Cell cell, Colour colour) {
    key_ ^= kStoneKeys[cell][colour];
    rows_[cell / kStride] ^= 1U << (cell % kStride);
    ++free_count_;
    stones_[cell] = Stone::None;
#pragma GCC unroll 4
    for (std::size_t direction = 0; direction < 4; ++direction) {
#pragma GCC unroll 9
        for (int offset = -kReach; offset <= kReach; ++offset) {
            LineCode& code = line_codes_[cell - offset * kSteps[direction]][direction];
            code = static_cast<LineCode>(code - line_code_step(offset, stone_of(colour)));
        }
    }
    for (Cell restored = kNoCell; restored != cell; changes_.pop_back()) {
        restored = changes_.back().cell;
        set_shapes(restored, changes_.back().shapes);
    }
}

bool Position::confirm_foul(Cell cell) {
    // Without a three to doubt, the table has already found an overline or two fours.
    if ((threats(cell, Colour::Black) & kOpenThree) == 0) return true;
    const Shapes shapes = shapes_[cell];
    place(cell, Colour::Black);
    int threes = 0;
    for (std::size_t direction = 0; direction < 4 && threes < 2; ++direction) {
        if (shape_in(shapes[direction], Colour::Black) == Shape::OpenThree && is_real_three(cell, direction))
            ++threes;
    }
    lift(cell, Colour::Black);
    return threes >= 2;
}

bool Position::is_real_three(Cell cell, std::size_t direction) {
    for (const int step : {-kSteps[direction], kSteps[direction]}) {
        Cell end = cell;
        while (stones_[end] == Stone::Black) end += step;
        if (!is_free(end) || shape_in(shapes_[end][direction], Colour::Black) != Shape::OpenFour) continue;
        const Threats made = threats(end, Colour::Black);
        if ((made & kFive) == 0 && ((made & kMaybeFoul) == 0 || !confirm_foul(end))) return true;
    }
    return false;
}

}  // namespace gomoku::engine
