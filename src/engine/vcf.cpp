#include "gomoku/engine/vcf.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "gomoku/engine/moves.hpp"

namespace gomoku::engine {

namespace {

/// The fours open to the side to move: against a four, only a block that is one itself.
void playable_fours(Position& position, Cells& fours) {
    const Colour us = position.to_move();
    position.find_all(us, kFour, fours);
    if (const int fives = position.count(opponent(us), kFive); fives != 0) {
        const Blocks blocks = fives == 1 || position.can_shut_in() ? blocks_of(position) : Blocks();
        fours.keep_if(
            [&](Cell cell) { return std::find(blocks.begin(), blocks.end(), cell) != blocks.end(); });
    }
    if (position.has_fouls(us)) fours.keep_if([&](Cell cell) { return !position.is_foul(cell); });
}

bool in_line(Cell a, Cell b) {
    const int rows = std::abs(a / kStride - b / kStride);
    const int columns = std::abs(a % kStride - b % kStride);
    return std::max(rows, columns) <= kReach && (rows == 0 || columns == 0 || rows == columns);
}

/// Whether a four at `cell` also prepares another.
bool leads_on(const Position& position, Cell cell) {
    const Colour us = position.to_move();
    if ((position.threats(cell, us) & (kOpenThree | kOpenFour)) != 0 || position.has_fouls(opponent(us)))
        return true;
    for (std::size_t direction = 0; direction < 4; ++direction) {
        if (position.shape(cell, direction, us) == Shape::Three) return true;
    }
    return false;
}

constexpr int kQuickBudget = 60;

struct QuickWin {
    int plies = 0;
    Cell four = kNoCell;
};

QuickWin follow_vcf(Position& position, Cell previous, int& budget);

/// The plies from `four` to the five against the best block, or 0.
int after_any_block(Position& position, Cell four, int& budget) {
    int longest = 0;
    for (const Cell block : blocks_of(position)) {
        position.play(block);
        int rest = proven_plies(position);
        if (rest == 0 && position.has(position.to_move(), kFour))
            rest = follow_vcf(position, four, budget).plies;
        position.undo(block);
        if (rest <= 0) return 0;
        longest = std::max(longest, rest + 2);
    }
    return longest;
}

QuickWin follow_vcf(Position& position, Cell previous, int& budget) {
    const Colour us = position.to_move();
    const bool forced = position.has(opponent(us), kFive);
    Cells fours;
    playable_fours(position, fours);
    for (const Cell four : fours) {
        if (!forced && ((previous != kNoCell && !in_line(four, previous)) || !leads_on(position, four)))
            continue;
        if (--budget < 0) return {};
        position.play(four);
        const int plies = proven_plies(position) < 0 ? 3 : after_any_block(position, four, budget);
        position.undo(four);
        if (plies != 0) return {plies, four};
    }
    return {};
}

constexpr std::size_t kFailureSlots = 1U << 16U;

}  // namespace

int quick_vcf(Position& position) {
    int budget = kQuickBudget;
    return position.has(position.to_move(), kFour) ? follow_vcf(position, kNoCell, budget).plies : 0;
}

Cell quick_vcf_move(Position& position, Cell previous) {
    int budget = kQuickBudget;
    return follow_vcf(position, previous, budget).four;
}

// A stone spoils a VCF by taking one of its points, or by making a four, now or with its blocks. Fouls and
// Caro give it other ways, so there all moves stay.
void keep_spoilers(Position& position, std::span<const Cell> line, Cells& moves) {
    if (position.can_shut_in()) return;
    const Colour defender = position.to_move();
    PerCell<bool> spoils{};
    bool meets_a_foul = false;
    position.pass();
    for (const Cell cell : line) {
        const bool cannot_block =
            position.to_move() == defender && (position.threats(cell, opponent(defender)) & kFive) == 0;
        meets_a_foul |=
            cannot_block || ((position.threats(cell, Colour::Black) | position.threats(cell, Colour::White)) &
                             kMaybeFoul) != 0;
        Cells fours;
        position.find_all(defender, kFive | kFour, fours);
        for (const Cell four : fours) spoils[four] = true;
        spoils[cell] = true;
        position.play(cell);
    }
    for (std::size_t ply = line.size(); ply-- > 0;) position.undo(line[ply]);
    position.pass();
    if (!meets_a_foul) moves.keep_if([&](Cell cell) { return spoils[cell]; });
}

VcfSearch::VcfSearch() : failures_(kFailureSlots) {}

std::vector<Cell> VcfSearch::find(Position& position, int most_fours, std::uint64_t node_limit) {
    reversed_line_.clear();
    node_limit_ = node_limit;
    cut_short_ = false;
    attack(position, most_fours);
    return {reversed_line_.rbegin(), reversed_line_.rend()};
}

bool VcfSearch::attack(Position& position, int fours) {
    const Colour us = position.to_move();
    if (position.has(us, kFive)) {
        reversed_line_.push_back(position.find(us, kFive));
        return true;
    }
    if (!position.has(us, kFour)) return false;
    constexpr int kAnyNumber = std::numeric_limits<int>::max();
    Failure& slot = failures_[position.key() % kFailureSlots];
    const int failed_with = slot.key == position.key() ? slot.fours : 0;
    if (failed_with >= fours || position.nodes() >= node_limit_) {
        cut_short_ = cut_short_ || failed_with != kAnyNumber;
        return false;
    }
    Cells moves;
    playable_fours(position, moves);
    std::partition(moves.begin(), moves.end(), [&](Cell cell) { return leads_on(position, cell); });
    std::partition(moves.begin(), moves.end(),
                   [&](Cell cell) { return (position.threats(cell, us) & kOpenFour) != 0; });
    const bool cut_before = std::exchange(cut_short_, false);
    const bool won =
        std::any_of(moves.begin(), moves.end(), [&](Cell four) { return try_four(position, four, fours); });
    if (!won && position.nodes() < node_limit_) slot = {position.key(), cut_short_ ? fours : kAnyNumber};
    cut_short_ = cut_short_ || cut_before;
    return won;
}

bool VcfSearch::try_four(Position& position, Cell four, int fours) {
    const Colour us = position.to_move();
    position.play(four);
    Cells replies;
    sensible_moves(position, replies);  // A move elsewhere, if the block is a foul.
    if (position.has(opponent(us), kFive)) replies.resize(0);
    if (proven_plies(position) < 0) replies.resize(std::min(replies.size(), 1));
    std::vector<Cell> longest;
    for (const Cell reply : replies) {
        position.play(reply);
        const bool won = attack(position, fours - 1);
        position.undo(reply);
        if (!won) {
            longest.clear();
            break;
        }
        reversed_line_.insert(reversed_line_.end(), {reply, four});
        if (reversed_line_.size() > longest.size()) longest.swap(reversed_line_);
        reversed_line_.clear();
    }
    position.undo(four);
    reversed_line_ = std::move(longest);
    return !reversed_line_.empty();
}

}  // namespace gomoku::engine
