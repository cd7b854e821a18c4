#include <algorithm>

#include "gomoku/analysis/proving.hpp"
#include "gomoku/analysis/winning.hpp"

namespace gomoku::analysis {

namespace {

/// A four may only put the loss off, so a quiet move must be safe once it is blocked.
bool is_safe_after_its_block(const Game& game, const engine::SolverLimits& limits) {
    constexpr std::size_t kMostTried = 4;
    const std::vector<Point> blocks = engine::by_policy(game, engine::Candidates::Sensible);
    return std::all_of(blocks.begin(), blocks.end(), [&](Point block) {
        const Game blocked = game.after(block);
        if (blocked.outcome()) return blocked.outcome()->winner != game.to_move();
        if (engine::tactics_of(blocked, blocked.to_move()).four) return true;
        std::vector<Point> moves = engine::by_policy(blocked, engine::Candidates::Sensible);
        std::erase_if(moves, [&](Point move) { return engine::is_forcing(blocked.after(move)); });
        moves.resize(std::min(moves.size(), kMostTried));
        return std::any_of(moves.begin(), moves.end(), [&](Point move) {
            return engine::solve_vct(blocked.after(move), game.to_move(), limits).verdict ==
                   engine::Verdict::None;
        });
    });
}

class MoveMapper {
  public:
    explicit MoveMapper(const Inquiry& inquiry) : inquiry_(inquiry), game_(inquiry.game) {
        for (const Point move : engine::by_policy(game_)) moves_.push_back({{move}});
        take_all_proofs();
    }

    Findings map(std::uint64_t most_nodes) {
        for (std::uint64_t nodes = 4'000; nodes <= most_nodes; nodes *= 8) {
            for (Candidate& move : moves_) {
                if (move.proof || move.holds || inquiry_.stop.stop_requested()) continue;
                settle(move, nodes);
                inquiry_.tell(findings());
            }
        }
        take_all_proofs();
        return findings();
    }

  private:
    void take_proof(Candidate& move) const {
        const Fact fact = inquiry_.knowledge.of_move(game_, move.line.front().value());
        if (fact.proof) move = candidate_of(fact, game_.to_move());
    }

    void take_all_proofs() {
        inquiry_.knowledge.settle(game_);
        for (Candidate& move : moves_) take_proof(move);
    }

    void settle(Candidate& move, std::uint64_t nodes) const {
        take_proof(move);  // Its mirror image may have been settled.
        if (move.proof) return;
        const Game after = game_.after(move.line.front());
        const Colour attacker = after.to_move();
        if (try_threats(inquiry_, after, attacker, {.nodes = nodes}) == engine::Verdict::None) {
            // No series of threats beats it, but a quiet move may.
            if (!after.outcome() && looks_won(inquiry_, after, attacker)) {
                try_quiet_moves(inquiry_, after, Milliseconds(std::min<std::uint64_t>(nodes / 200, 5'000)));
            } else {
                move.holds = !engine::is_forcing(after) ||
                             is_safe_after_its_block(after, {.nodes = nodes, .stop = inquiry_.stop});
            }
        }
        take_proof(move);
    }

    Findings findings() const {
        const auto danger = [&](const Candidate& move) {
            if (!move.proof) return move.holds ? 0 : 1;
            return move.proof->winner == game_.to_move() ? move.proof->moves - 1'000
                                                         : 1'000 - move.proof->moves;
        };
        Findings findings{.candidates = moves_, .proof = inquiry_.knowledge.of(game_).proof};
        std::ranges::stable_sort(findings.candidates, {}, danger);
        return findings;
    }

    const Inquiry& inquiry_;
    const Game& game_;
    std::vector<Candidate> moves_;
};

/// Returns whether the solver has shown that no series of threats wins.
bool seek_win(const Inquiry& inquiry, const Game& game, Colour attacker, std::optional<std::uint64_t> nodes) {
    const Fact known = inquiry.knowledge.of(game);
    if (known.is_won_by(opponent(attacker))) return true;
    if (known.proof && !known.line.empty()) nodes = 200'000;  // Only for a quicker one.
    const engine::Verdict verdict = try_threats(inquiry, game, attacker, {.nodes = nodes});
    const Fact found = inquiry.knowledge.of(game);
    if (found.line.empty() || !found.proof) {
        if (looks_won(inquiry, game, attacker)) try_quiet_moves(inquiry, game, Milliseconds(5'000));
    }
    return verdict == engine::Verdict::None;
}

}  // namespace

Findings forced_win(const Inquiry& inquiry, Colour attacker, std::optional<std::uint64_t> nodes) {
    const Game& game = inquiry.game;
    learn_strategy(inquiry.knowledge, game);
    inquiry.knowledge.settle(game);
    const Game passed = Game(game.rule(), game.board(), attacker);
    Findings findings{.is_exhausted = seek_win(inquiry, passed, attacker, nodes)};
    const Fact threat = inquiry.knowledge.of(passed);
    if (attacker != game.to_move() && threat.is_won_by(attacker))
        seek_win(inquiry, game, attacker, 2'000'000);

    const Fact fact = inquiry.knowledge.of(game);
    findings.proof = fact.proof;
    if (fact.is_won_by(attacker)) {
        if (!fact.line.empty()) findings.candidates = {candidate_of(fact, game.to_move())};
    } else if (threat.is_won_by(attacker) && !threat.line.empty()) {
        Candidate& line = findings.candidates.emplace_back(candidate_of(threat, attacker));
        line.line.insert(line.line.begin(), Move());
    }
    return findings;
}

Findings move_map(const Inquiry& inquiry, std::uint64_t nodes) {
    learn_strategy(inquiry.knowledge, inquiry.game);
    return MoveMapper(inquiry).map(nodes);
}

}  // namespace gomoku::analysis
