#include "gomoku/records/claim.hpp"

#include <fmt/format.h>

#include "gomoku/base/text.hpp"

namespace gomoku::records {

std::optional<int> Claim::moves() const {
    constexpr int kLongest = 500;
    const int plies = kFiveScore - (says('w') ? -score : score);
    if ((!says('w') && !says('l')) || plies < 1 || plies > kLongest) return std::nullopt;
    return (plies + 1) / 2;
}

std::optional<Claim> claim_at(const GameTree& tree, GameTree::Node node) {
    const auto numbers = to_integers(tree.text_of(node, kClaimProperty).value_or(""), " ");
    if (!numbers || numbers->size() != 3) return std::nullopt;
    return Claim{static_cast<std::uint8_t>(numbers->at(0)), static_cast<std::int16_t>(numbers->at(1)),
                 static_cast<std::int16_t>(numbers->at(2))};
}

void set_claim(GameTree& tree, GameTree::Node node, const Claim& claim) {
    if (claim == Claim() || claim == Claim{.label = 0}) return;
    tree.set_text(node, kClaimProperty,
                  fmt::format("{} {} {}", claim.label, claim.score, claim.depth_and_bound));
}

}  // namespace gomoku::records
