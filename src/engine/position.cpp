#include "gomoku/engine/position.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "gomoku/base/random.hpp"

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

constexpr std::uint64_t is_forcing(Threats threats) {
    return (threats & (kFive | kFour)) != 0 ? 1 : 0;
}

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
    shapes_.values.fill(kNoShapes);
    for (const Point point : Board(size_).free_points()) {
        stones_[cell_of(point)] = Stone::None;
        shapes_[cell_of(point)] = 0;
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
    ShapePair pair = 0;
    if (std::abs(offset) <= kReach) {
        pair = shapes_at(cell, direction,
                         static_cast<LineCode>(code + line_code_step(offset, stone_of(to_move_))));
    } else {
        const Stone near = stone_of(to_move_);
        const Stone opposite = stones_[2 * cell - stone];
        pair = patterns_->pairs()[code + (offset < 0 ? Patterns::offset_for(near, opposite)
                                                     : Patterns::offset_for(opposite, near))];
    }
    return patterns_->threats(with_pair(shapes_[cell], direction, pair), owner);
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

inline void Position::set_threats(Cell cell, PerColour<Threats> threats) {
    const PerColour<Threats> before = std::exchange(threats_[cell], threats);
    for (const Colour colour : kColours) {
        counts_[colour] += kTallies<kCountBits>[threats[colour]] - kTallies<kCountBits>[before[colour]];
        forcing_[colour][cell >> 6] ^= (is_forcing(threats[colour]) ^ is_forcing(before[colour]))
                                       << (cell & 63);
    }
}

inline void Position::change_shapes(Cell cell, Shapes shapes) {
    Change& change = changes_.emplace_back();
    change.shapes = std::exchange(shapes_[cell], shapes);
    change.cell = static_cast<std::int16_t>(cell);
    change.threats = threats_[cell];
    set_threats(cell,
                {{patterns_->threats(shapes, Colour::Black), patterns_->threats(shapes, Colour::White)}});
}

template <bool Exact>
void Position::update_neighbours(Cell cell, Stone stone) {
    constexpr int kFarthest = Exact ? kReach + 1 : kReach;
    const ShapePair* pairs = patterns_->pairs();
    const auto tracked_pair = [&](Cell other, std::size_t direction) {
        const std::size_t outer = Exact ? outer_offset(other, kSteps[direction]) : 0;
        return static_cast<ShapePair>(pairs[outer + line_codes_[other][direction]] & kTracked);
    };
    // Few shapes change, and unpredictably: mark them without branching, then deal with those.
    std::uint64_t changed = 0;
#pragma GCC unroll 4
    for (std::size_t direction = 0; direction < 4; ++direction) {
#pragma GCC unroll 11
        for (int offset = -kFarthest; offset <= kFarthest; ++offset) {
            if (offset == 0) continue;
            const Cell other = cell - offset * kSteps[direction];
            LineCode& code = line_codes_[other][direction];
            if (std::abs(offset) <= kReach)
                code = static_cast<LineCode>(code + line_code_step(offset, stone));
            const auto difference =
                static_cast<std::int8_t>(tracked_pair(other, direction) ^ pair_in(shapes_[other], direction));
            const auto bit = static_cast<int>(direction) * 16 + offset + kFarthest;
            changed |= std::uint64_t{difference > 0} << bit;  // It is negative against kNoShapes.
        }
    }
    for (; changed != 0; changed &= changed - 1) {
        const int bit = std::countr_zero(changed);
        const auto direction = static_cast<std::size_t>(bit >> 4);
        const Cell other = cell - ((bit & 15) - kFarthest) * kSteps[direction];
        change_shapes(other, with_pair(shapes_[other], direction, tracked_pair(other, direction)));
    }
}

void Position::place(Cell cell, Colour colour) {
    key_ ^= kStoneKeys[cell][colour];
    rows_[cell / kStride] ^= 1U << (cell % kStride);
    --free_count_;
    stones_[cell] = stone_of(colour);
    change_shapes(cell, kNoShapes);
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
        const Change& change = changes_.back();
        restored = change.cell;
        shapes_[restored] = change.shapes;
        set_threats(restored, change.threats);
    }
}

bool Position::confirm_foul(Cell cell) {
    // Without a three to doubt, the table has already found an overline or two fours.
    if ((threats(cell, to_move_) & kOpenThree) == 0) return true;
    const Shapes shapes = shapes_[cell];
    place(cell, to_move_);
    int threes = 0;
    for (std::size_t direction = 0; direction < 4 && threes < 2; ++direction) {
        if (shape_in(pair_in(shapes, direction), to_move_) == Shape::OpenThree &&
            is_real_three(cell, direction))
            ++threes;
    }
    lift(cell, to_move_);
    return threes >= 2;
}

Cell Position::end_of_chain(Cell cell, int step) const {
    Cell end = cell + step;
    while (stones_[end] == stone_of(to_move_)) end += step;
    return end;
}

bool Position::is_real_three(Cell cell, std::size_t direction) {
    for (const int step : {-kSteps[direction], kSteps[direction]}) {
        const Cell end = end_of_chain(cell, step);
        if (!is_free(end) || shape_in(pair_in(shapes_[end], direction), to_move_) != Shape::OpenFour)
            continue;
        // In Omok that shape can also be two fours in one line.
        if (end_of_chain(end, step) - end_of_chain(end, -step) != 5 * step) continue;
        const Threats made = threats(end, to_move_);
        if ((made & kFive) == 0 && ((made & kMaybeFoul) == 0 || !confirm_foul(end))) return true;
    }
    return false;
}

}  // namespace gomoku::engine
