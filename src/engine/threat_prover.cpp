#include "gomoku/engine/threat_prover.hpp"

#include <algorithm>

#include "gomoku/engine/moves.hpp"

namespace gomoku::engine {

ThreatProver::ThreatProver(ProofBoard& board, AttackPool& attacks)
    : board_(board),
      position_(board.position()),
      attacks_(attacks),
      search_(position_, board.attacker(), 2 * kMostPoints) {}

std::optional<Win> ThreatProver::run(std::uint64_t nodes) {
    return search_.run(position_.nodes() + nodes) == Verdict::Win ? attack() : std::nullopt;
}

void ThreatProver::play(Cell cell) {
    board_.play(cell);
    search_.follow(cell);
}

/// Short wins by fours come first, since few defences can spoil them.
Cell ThreatProver::winning_move() {
    constexpr std::uint64_t kNodesToFindItAgain = 200'000;
    const Colour us = board_.attacker();
    if (position_.has(opponent(us), kFive) && !position_.can_shut_in())
        return position_.find(opponent(us), kFive);
    if (position_.has(us, kOpenFour) && !position_.has(opponent(us), kFive))
        return position_.find(us, kOpenFour);
    for (const int fours : {2, 4, 12}) {
        if (const auto line = vcf_.find(position_, fours, position_.nodes() + 150); !line.empty())
            return line.front();
        if (!vcf_.was_cut_short()) break;
    }
    if (search_.run(position_.nodes() + kNodesToFindItAgain) != Verdict::Win) return kNoCell;
    if (const Cell move = search_.proof_move(); move != kNoCell) return move;
    if (proven_plies(position_) <= 0) return quick_vcf_move(position_, kNoCell);
    Cells moves;
    legal_moves(position_, moves);
    const auto* both = std::find_if(moves.begin(), moves.end(), [&](Cell cell) {
        return (position_.threats(cell, us) & (kFourThree | kDoubleThree)) != 0;
    });
    return both != moves.end() ? *both : kNoCell;
}

std::optional<Win> ThreatProver::attack() {
    if (position_.has(board_.attacker(), kFive)) return board_.try_out(nullptr, 0);
    const std::uint64_t key = position_.key();
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    const Cell cell = winning_move();
    if (cell == kNoCell || position_.is_foul(cell)) return std::nullopt;
    Attack made{point_of(cell)};
    play(cell);
    std::optional<Win> win = defend(made);
    board_.undo(cell);
    if (!win) return win;
    board_.add_attack(cell, *win);
    win->attack = attacks_.add(std::move(made));
    if (win->moves > 3) known_.emplace(key, *win);
    return win;
}

std::optional<Win> ThreatProver::defend(Attack& rest) {
    constexpr std::uint64_t kNodesForATry = 2'000;
    if (position_.has(opponent(board_.attacker()), kFive)) return std::nullopt;
    position_.pass();
    const std::optional<Win> after_pass = attack();
    position_.pass();
    if (!after_pass) return std::nullopt;
    rest.otherwise = after_pass->attack;
    Cells defences;
    Win win = board_.open_defences(*after_pass, defences);
    // `rest` is not whole yet, so a spare four gets an answer of its own.
    for (const Cell defence : defences) {
        play(defence);
        const bool is_four =
            position_.has(opponent(board_.attacker()), kFive) && !position_.has(board_.attacker(), kFive);
        std::optional<Win> answered = is_four ? std::nullopt : board_.try_out(rest.otherwise, kNodesForATry);
        if (!answered) {
            answered = attack();
            if (answered) rest.answers.push_back({point_of(defence), answered->attack});
        }
        board_.undo(defence);
        if (!answered) return std::nullopt;
        win.relevance.add(answered->relevance);
        if (answered->moves > win.moves) put_first(rest, defence);
        win.moves = std::max(win.moves, answered->moves);
    }
    return win;
}

}  // namespace gomoku::engine
