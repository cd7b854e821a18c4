#include "gomoku/gui/study/move_map.hpp"

#include <algorithm>
#include <array>

#include "gomoku/gui/prospects.hpp"

namespace gomoku::gui {

namespace {

enum Fate : std::uint8_t { kHolds, kLoses, kUnsettled };
using Counts = std::array<std::size_t, 3>;

Fate fate_of(const study::Candidate& move) {
    return move.proof ? kLoses : move.holds ? kHolds : kUnsettled;
}

Counts counts_of(const std::vector<study::Candidate>& moves) {
    Counts counts{};
    for (const study::Candidate& move : moves) ++counts.at(fate_of(move));
    return counts;
}

Fate commonest(const Counts& counts) {
    return static_cast<Fate>(std::ranges::max_element(counts) - counts.begin());
}

}  // namespace

void mark_move_map(BoardPicture& picture, const std::vector<study::Candidate>& moves, Colour mover) {
    constexpr std::size_t kMostInFull = 24;
    const Counts counts = counts_of(moves);
    for (const study::Candidate& move : moves) {
        if (fate_of(move) == commonest(counts)) continue;
        Sign sign = sign_for(move, mover);
        if (counts.at(fate_of(move)) > kMostInFull) sign.text.clear();
        picture.add_sign(move.line.front().value(), std::move(sign));
    }
}

std::string move_map_legend(const std::vector<study::Candidate>& moves) {
    constexpr std::array kUnmarked{translatable("No series of threats beats an unmarked move."),
                                   translatable("Every unmarked move is proved lost."),
                                   translatable("The unmarked moves are not settled.")};
    const Counts counts = counts_of(moves);
    return tr(kUnmarked.at(commonest(counts))) + '\n' +
           tr("Hold: {holding} · Proved lost: {losing} · Unsettled: {open}",
              {{"holding", counts[kHolds]}, {"losing", counts[kLoses]}, {"open", counts[kUnsettled]}});
}

void keep_exceptions(std::vector<study::Candidate>& moves) {
    const Fate usual = commonest(counts_of(moves));
    std::erase_if(moves, [&](const study::Candidate& move) { return fate_of(move) == usual; });
}

}  // namespace gomoku::gui
