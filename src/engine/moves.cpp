#include "gomoku/engine/moves.hpp"

#include <algorithm>

namespace gomoku::engine {

namespace {

void drop_fouls(Position& position, Cells& moves) {
    if (position.has_fouls(position.to_move()))
        moves.keep_if([&](Cell cell) { return !position.is_foul(cell); });
}

/// The places of a byte's set bits.
struct BitPlaces {
    std::array<int, 8> places;
    int count;
};

constexpr auto kBitPlaces = [] {
    std::array<BitPlaces, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (unsigned bits = byte; bits != 0; bits &= bits - 1)
            table[byte].places[static_cast<std::size_t>(table[byte].count++)] = std::countr_zero(bits);
    }
    return table;
}();

/// Goes a byte at a time, since a loop over the bits would end unpredictably in every row.
template <class RowMask>
void add_free_cells(const Position& position, Cells& moves, RowMask mask) {
    const int size = position.size();
    Cell* end = moves.end();
    for (int row = kMargin; row < kMargin + size; ++row) {
        const std::uint32_t bits = ((mask(row) & ~position.row_bits(row)) >> kMargin) & ((1U << size) - 1);
        for (int column = 0; column < size; column += 8) {
            const BitPlaces& byte = kBitPlaces[(bits >> column) & 255U];
            for (std::size_t i = 0; i < 8; ++i) end[i] = row * kStride + kMargin + column + byte.places[i];
            end += byte.count;
        }
    }
    moves.resize(static_cast<int>(end - moves.begin()));
}

void add_once(Cells& cells, Cell cell) {
    if (std::find(cells.begin(), cells.end(), cell) == cells.end()) cells.push(cell);
}

template <class Visit>
void visit_line(const Position& position, Cell centre, std::size_t direction, Visit visit) {
    for (int offset = -position.reach(); offset <= position.reach(); ++offset) {
        const Cell cell = centre + offset * kSteps[direction];
        if (offset != 0 && position.is_free(cell)) visit(cell);
    }
}

/// `target` and the free cells on the lines that carry the attacker's threat there.
void add_blocks(const Position& position, Cell target, Colour attacker, Cells& cells) {
    cells.push(target);
    for (std::size_t direction = 0; direction < 4; ++direction) {
        const Shape shape = position.shape(target, direction, attacker);
        if (shape == Shape::Quiet || shape == Shape::Three) continue;
        visit_line(position, target, direction, [&](Cell cell) { cells.push(cell); });
    }
}

void stop_open_fours(const Position& position, Colour attacker, Cells& moves) {
    Cells targets;
    position.find_all(attacker, kOpenFour, targets);
    if (targets.empty()) return;
    add_blocks(position, targets[0], attacker, moves);
    for (const Cell target : targets) {
        moves.keep_if([&](Cell cell) {
            return cell == target || (position.threats_after(target, attacker, cell) & kOpenFour) == 0;
        });
    }
}

/// Where the side to move would have to block the attacker's single four at `target`.
Cell forced_block(Position& position, Cell target, Colour attacker) {
    position.pass();
    Cell block = kNoCell;
    for (std::size_t direction = 0; direction < 4; ++direction) {
        if (position.shape(target, direction, attacker) != Shape::Four) continue;
        visit_line(position, target, direction, [&](Cell cell) {
            if ((position.threats(cell, attacker) & kFour) != 0 &&
                (position.threats_after(cell, attacker, target) & kFive) != 0)
                block = cell;
        });
    }
    position.pass();
    return block;
}

/// A four-three wins unless it is broken up or its forced block makes a four in turn. Not for Caro, where the
/// defender has a choice of blocks.
bool stop_four_threes(Position& position, Colour attacker, Cells& moves) {
    const Colour defender = opponent(attacker);
    Cells targets;
    position.find_all(attacker, kFourThree, targets);
    bool threatened = false;
    for (const Cell target : targets) {
        const Cell block = forced_block(position, target, attacker);
        if (block == kNoCell || (position.threats(block, defender) & (kFour | kMaybeFoul)) != 0) continue;
        const auto arms_block = [&](Cell cell) {
            return cell == block || (position.threats_after(block, defender, cell) & kFour) != 0;
        };
        if (!threatened) {
            add_blocks(position, target, attacker, moves);
            for (std::size_t direction = 0; direction < 4; ++direction) {
                if (position.shape(block, direction, defender) == Shape::Quiet) continue;
                visit_line(position, block, direction, [&](Cell cell) {
                    if (arms_block(cell)) add_once(moves, cell);
                });
            }
        }
        threatened = true;
        moves.keep_if([&](Cell cell) {
            return cell == target || (position.threats_after(target, attacker, cell) & kFourThree) == 0 ||
                   arms_block(cell);
        });
    }
    return threatened;
}

}  // namespace

Blocks blocks_in_caro(const Position& position) {
    const Colour attacker = opponent(position.to_move());
    Cells fives;
    position.find_all(attacker, kFive, fives);
    Cells tried;
    add_blocks(position, fives[0], attacker, tried);
    Blocks blocks{};
    for (const Cell cell : tried) {
        const auto is_stopped = [&](Cell five) {
            return five == cell || (position.threats_after(five, attacker, cell) & kFive) == 0;
        };
        if (std::all_of(fives.begin(), fives.end(), is_stopped)) blocks.push(cell);
    }
    return blocks;
}

void legal_moves(Position& position, Cells& moves) {
    add_free_cells(position, moves, [](int) { return ~0U; });
    drop_fouls(position, moves);
}

void nearby_moves(Position& position, Cells& moves) {
    add_free_cells(position, moves, [&](int row) {
        const auto rows = [&](int apart) {
            return position.row_bits(row - apart) | position.row_bits(row + apart);
        };
        const std::uint32_t near = rows(0) | rows(1) | rows(2);
        const std::uint32_t far = rows(0) | rows(3);
        return near | near << 1U | near >> 1U | near << 2U | near >> 2U | far | far << 3U | far >> 3U;
    });
    drop_fouls(position, moves);
    if (moves.empty()) legal_moves(position, moves);
}

int defences(Position& position, Cells& moves) {
    const Colour us = position.to_move();
    const Colour them = opponent(us);
    int plies = 0;
    if (position.has(them, kOpenFour)) {
        stop_open_fours(position, them, moves);
        plies = 4;
    } else if (position.has(them, kFourThree) && !position.can_shut_in() &&
               stop_four_threes(position, them, moves)) {
        plies = 6;
    } else {
        return 0;
    }
    moves.keep_if([&](Cell cell) { return (position.threats(cell, us) & kFour) == 0; });
    position.find_all(us, kFour, moves);
    drop_fouls(position, moves);
    return plies;
}

void sensible_moves(Position& position, Cells& moves) {
    const Colour us = position.to_move();
    const Colour them = opponent(us);
    if (position.has(us, kFive)) {
        moves.push(position.find(us, kFive));
    } else if (position.has(them, kFive)) {
        if (position.can_shut_in()) {
            for (const Cell block : blocks_in_caro(position)) moves.push(block);
        }
        if (moves.empty()) position.find_all(them, kFive, moves);
    } else if (defences(position, moves) != 0 && moves.empty()) {
        position.find_all(them, kOpenFour | kFourThree,
                          moves);  // Lost, but a person may yet miss the other way.
    }
    drop_fouls(position, moves);
    if (moves.empty()) nearby_moves(position, moves);
}

}  // namespace gomoku::engine
