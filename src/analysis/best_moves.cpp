#include <algorithm>
#include <map>
#include <set>

#include "gomoku/analysis/proving.hpp"
#include "gomoku/analysis/winning.hpp"
#include "gomoku/bots/balance.hpp"

namespace gomoku::analysis {

namespace {

Findings known_findings(const Inquiry& inquiry, int lines, const std::vector<Point>& among = {},
                        int depth = 0) {
    const Game& game = inquiry.game;
    inquiry.knowledge.settle(game);
    Findings findings{.proof = inquiry.knowledge.of(game).proof};
    for (const Fact& fact :
         best_known(inquiry.knowledge, game, static_cast<std::size_t>(lines), among, depth)) {
        findings.candidates.push_back(candidate_of(fact, game.to_move()));
        if (findings.depth == 0 && fact.estimate) findings.depth = fact.estimate->depth;
    }
    return findings;
}

/// Those that are not proved to lose, unless that leaves none.
std::vector<Point> without_losses(const Inquiry& inquiry, const std::vector<Point>& moves) {
    const Game& game = inquiry.game;
    std::vector<Point> left = moves;
    std::erase_if(left, [&](Point move) {
        return inquiry.knowledge.of_move(game, move).is_won_by(opponent(game.to_move()));
    });
    return left.empty() ? moves : left;
}

/// Proves the wins that a search sees.
class Confirmer {
  public:
    Confirmer(const Inquiry& inquiry, bool is_whole)
        : inquiry_(inquiry), game_(inquiry.game), is_whole_(is_whole) {}

    /// A proof that failed is tried again once it can have twice the time.
    void confirm(const engine::Report& report, Milliseconds time) {
        for (const engine::Line& line : report.lines) {
            const Point move = line.moves.front();
            const Fact known = inquiry_.knowledge.of_move(game_, move);
            // In a lost position a move may have only the position's distance, and no refutation of its own.
            const bool lacks_a_line = known.is_won_by(opponent(game_.to_move())) && known.line.size() == 1;
            if ((!engine::is_decided(line.score) && !lacks_a_line) || inquiry_.stop.stop_requested())
                continue;
            Attempt& attempt = attempts_[move];
            const bool has_more_time = time >= 2 * attempt.time;
            if (!has_more_time && (attempt.score == line.score || !engine::is_decided(line.score))) continue;
            attempt = {line.score, has_more_time ? time : attempt.time};
            const Colour winner = engine::is_win(line.score) ? game_.to_move() : opponent(game_.to_move());
            const int moves = engine::is_decided(line.score) ? engine::plies_to_five(line.score) / 2
                                                             : known.proof.value().moves;
            const bool is_best = &line == &report.lines.front();
            prove(game_.after(move), winner, moves, time, has_more_time && (is_best || lacks_a_line));
            if (is_best && is_whole_ && engine::is_loss(line.score))
                prove(game_, winner, moves, time, has_more_time);
        }
    }

  private:
    struct Attempt {
        engine::Score score = 0;
        Milliseconds time{};
    };

    void prove(const Game& game, Colour winner, int moves, Milliseconds time, bool tries_quiet_moves) const {
        if (game.outcome()) return;
        const Fact fact = inquiry_.knowledge.of(game);
        const std::optional<ForcedWin> known =
            fact.line.empty() && winner == game.to_move() ? std::nullopt : fact.proof;
        if (known && known->moves <= moves) return;
        // The search's own distance first, since a proof with no bound may take a longer way.
        engine::SolverLimits limits{.time = time / 4, .stop = inquiry_.stop, .most_moves = moves};
        if (const engine::Solution win = engine::solve_vct(game, winner, limits); win.wins())
            return inquiry_.knowledge.learn_win(game, winner, {win.line, win.moves});
        if (known && known->is_in_sight()) return;
        if (try_threats(inquiry_, game, winner, {.time = time / 4, .nodes = 100 * time.count()}) ==
            engine::Verdict::Win)
            return;
        if (!known && tries_quiet_moves) try_quiet_moves(inquiry_, game, time);
    }

    const Inquiry& inquiry_;
    const Game& game_;
    bool is_whole_;
    std::map<Point, Attempt> attempts_;
};

}  // namespace

std::vector<Point> moves_besides(const Game& game, const std::vector<Point>& excluded) {
    const PositionKey position(game);
    for (const auto candidates : {engine::Candidates::Sensible, engine::Candidates::Legal}) {
        std::set<Point> seen;
        for (const Point move : excluded) seen.insert(position.usual(move));
        std::vector<Point> moves;
        for (const Point move : engine::by_policy(game, candidates)) {
            if (seen.insert(position.usual(move)).second) moves.push_back(position.usual(move));
        }
        if (!moves.empty()) return moves;
    }
    return {};
}

Findings best_moves(const Inquiry& inquiry, engine::Engine& engine, const engine::Limits& limits) {
    constexpr Milliseconds kBriefProof{200};
    const Milliseconds last_proof = limits.time ? *limits.time / 2 : Milliseconds(10'000);
    const Game& game = inquiry.game;
    const bool is_whole = limits.among.empty();
    learn_strategy(inquiry.knowledge, game);
    inquiry.tell(known_findings(inquiry, limits.lines, limits.among));
    find_winning_move(inquiry, std::min(last_proof, 5 * kBriefProof));

    engine::Limits search = limits;
    search.needs_score = true;
    search.among = without_losses(inquiry, is_whole ? moves_besides(game, {}) : limits.among);
    Confirmer confirmer(inquiry, is_whole);
    const auto take = [&](const engine::Report& report, Milliseconds proof_time) {
        inquiry.knowledge.learn(game, report, is_whole);
        inquiry.tell(known_findings(inquiry, limits.lines, limits.among, report.depth));
        const std::size_t learnt = inquiry.knowledge.learnt().size();
        confirmer.confirm(report, std::min(proof_time, last_proof));
        if (inquiry.knowledge.learnt().size() > learnt)
            inquiry.tell(known_findings(inquiry, limits.lines, limits.among, report.depth));
    };
    const engine::Report report = engine.search(
        game, search, inquiry.stop,
        [&](const engine::Report& interim) { take(interim, std::max(kBriefProof, interim.time / 4)); });
    take(report, last_proof);
    return known_findings(inquiry, limits.lines, limits.among, report.depth);
}

Findings even_moves(const Inquiry& inquiry, engine::Engine& engine, const engine::Limits& limits) {
    const Game& game = inquiry.game;
    learn_strategy(inquiry.knowledge, game);
    const auto findings_of = [&](const engine::Report& report) {
        Findings findings{.depth = report.depth, .proof = inquiry.knowledge.of(game).proof};
        for (const engine::Line& line : report.lines) {
            Fact fact = inquiry.knowledge.of_move(game, line.moves.front());
            // Each move has a search of its own, so these depths say too little to be stored.
            if (!fact.proof) fact = {{}, Estimate{line.score, report.drawishness}, line.moves};
            findings.candidates.push_back(candidate_of(fact, game.to_move()));
        }
        return findings;
    };
    return findings_of(
        bots::even_moves(game, engine, limits, inquiry.stop,
                         [&](const engine::Report& interim) { inquiry.tell(findings_of(interim)); }));
}

Findings proof_of(const Inquiry& inquiry, engine::ProverSettings settings, int lines) {
    const Game& game = inquiry.game;
    learn_strategy(inquiry.knowledge, game);
    settle_plan(inquiry.knowledge, game);
    settings.stop = inquiry.stop;
    settings.needs_strategy = false;
    settings.progress = [&](const engine::ProverProgress& progress) { inquiry.tell({.progress = progress}); };
    const Fact known = inquiry.knowledge.of(game);
    if (!known.proof || (known.is_won_by(game.to_move()) && known.line.empty()))
        prove_with(inquiry.knowledge, game, settings);

    // A lost position's likeliest defences show how it is lost.
    if (inquiry.knowledge.of(game).is_won_by(opponent(game.to_move()))) {
        engine::Engine engine;
        inquiry.tell(known_findings(inquiry, 0));
        return best_moves(inquiry, engine, {.time = Milliseconds(500), .lines = lines});
    }
    Findings findings = known_findings(inquiry, lines);
    std::erase_if(findings.candidates, [](const Candidate& candidate) { return !candidate.proof; });
    findings.depth = 0;
    return findings;
}

}  // namespace gomoku::analysis
