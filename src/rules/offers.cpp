#include "gomoku/rules/offers.hpp"

#include <algorithm>
#include <utility>

namespace gomoku {

bool Offers::allows(const Match& match, Proposal wanted) const {
    if (open) return is_mutual(wanted);
    if (match.outcome() || wanted.kind == OfferKind::Rematch)
        return match.outcome() && wanted.kind == OfferKind::Rematch;
    if (std::find(made.begin(), made.end(), wanted) != made.end()) return false;
    if (wanted.kind == OfferKind::Draw) return !match.is_in_opening();
    return std::any_of(match.history().begin(), match.history().end(),
                       [&](const Event& event) { return event.player == wanted.by; });
}

std::optional<Proposal> Offers::make(Proposal wanted) {
    if (is_mutual(wanted)) return std::exchange(open, std::nullopt);
    open = wanted;
    if (wanted.kind != OfferKind::Rematch) made.push_back(wanted);
    return std::nullopt;
}

void Offers::follow_action(Player actor, const Match& after) {
    if (open != Proposal{OfferKind::Draw, actor} || after.outcome()) open.reset();
    made.clear();
}

}  // namespace gomoku
