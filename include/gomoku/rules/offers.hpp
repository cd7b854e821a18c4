#pragma once

#include "gomoku/rules/match.hpp"

namespace gomoku {

/// What needs both players' consent.
enum class OfferKind : std::uint8_t { Draw, Undo, Rematch };

struct Proposal {
    OfferKind kind;
    Player by;

    friend bool operator==(const Proposal&, const Proposal&) = default;
};

/// The offers in one game. None holds the game up, or a player could win on time by not answering.
struct Offers {
    std::optional<Proposal> open{};
    /// Since the last action. They cannot be made again.
    std::vector<Proposal> made{};

    /// Whether the other player has offered the same, so that offering it is agreeing.
    bool is_mutual(Proposal wanted) const { return open == Proposal{wanted.kind, opponent(wanted.by)}; }
    bool allows(const Match& match, Proposal wanted) const;
    /// It must be allowed. Returns the other player's offer, if this agrees to it.
    std::optional<Proposal> make(Proposal wanted);
    /// As over a board, one may offer a draw and then move, and to move is to decline.
    void follow_action(Player actor, const Match& after);
};

}  // namespace gomoku
