#include "gomoku/gui/study/move_map.hpp"

#include <algorithm>
#include <array>

#include "gomoku/gui/prospects.hpp"

namespace gomoku::gui {

namespace {

enum Fate : std::uint8_t { kHolds, kLoses, kUnsettled };
using Counts = std::array<std::size_t, 3>;

Fate fate_of(const analysis::Candidate& move, Colour mover) {
    if (move.proof && move.proof->winner == mover) return kHolds;
    return move.proof ? kLoses : move.holds ? kHolds : kUnsettled;
}

Counts counts_of(const std::vector<analysis::Candidate>& moves, Colour mover) {
    Counts counts{};
    for (const analysis::Candidate& move : moves) ++counts.at(fate_of(move, mover));
    return counts;
}

Fate commonest(const Counts& counts) {
    return static_cast<Fate>(std::ranges::max_element(counts) - counts.begin());
}

/// A win always stands out.
bool is_usual(const analysis::Candidate& move, const Counts& counts, Colour mover) {
    return fate_of(move, mover) == commonest(counts) && (!move.proof || move.proof->winner != mover);
}

}  // namespace

void mark_move_map(BoardPicture& picture, const std::vector<analysis::Candidate>& moves, Colour mover) {
    constexpr std::size_t kMostInFull = 24;
    const Counts counts = counts_of(moves, mover);
    for (const analysis::Candidate& move : moves) {
        if (is_usual(move, counts, mover)) continue;
        Sign sign = sign_for(move, mover);
        if (counts.at(fate_of(move, mover)) > kMostInFull) sign.text.clear();
        picture.add_sign(move.line.front().value(), std::move(sign));
    }
}

std::string move_map_legend(const std::vector<analysis::Candidate>& moves, Colour mover) {
    constexpr std::array kUnmarked{translatable("No series of threats beats an unmarked move."),
                                   translatable("Every unmarked move is proved lost."),
                                   translatable("The unmarked moves are not settled.")};
    const Counts counts = counts_of(moves, mover);
    return tr(kUnmarked.at(commonest(counts))) + '\n' +
           tr("Hold: {holding} · Proved lost: {losing} · Unsettled: {open}",
              {{"holding", counts[kHolds]}, {"losing", counts[kLoses]}, {"open", counts[kUnsettled]}});
}

void keep_exceptions(std::vector<analysis::Candidate>& moves, Colour mover) {
    const Counts counts = counts_of(moves, mover);
    std::erase_if(moves, [&](const analysis::Candidate& move) { return is_usual(move, counts, mover); });
}

}  // namespace gomoku::gui
