#include "gomoku/study/findings.hpp"

#include <algorithm>
#include <map>

#include "gomoku/coach/defence.hpp"
#include "gomoku/study/position_key.hpp"

namespace gomoku::study {

namespace {

/// `move`, and the win that `solution` gives `winner` after it.
Candidate proved(const Game& game, Move move, Colour winner, const engine::Solution& solution) {
    Candidate candidate{{move}, Proof{winner, solution.moves + (winner == game.to_move() ? 1 : 0)}};
    candidate.line.insert(candidate.line.end(), solution.line.begin(), solution.line.end());
    return candidate;
}

std::optional<Candidate> prove(const Game& game, const engine::Line& line, engine::SolverLimits limits) {
    const Point move = line.moves.front();
    const Colour winner = engine::is_win(line.score) ? game.to_move() : opponent(game.to_move());
    const Game after = game.after(move);
    if (const auto& outcome = after.outcome())
        return outcome->winner == winner ? std::optional(proved(game, move, winner, {})) : std::nullopt;
    // The search's own distance first, since a proof with no bound may take a longer way.
    for (const int most_moves : {engine::plies_to_five(line.score) / 2, limits.most_moves}) {
        limits.most_moves = most_moves;
        if (const engine::Solution solution = engine::solve_vct(after, winner, limits); solution.wins())
            return proved(game, move, winner, solution);
    }
    return std::nullopt;
}

std::vector<Point> different_candidates(const Game& game) {
    const PositionKey key(game);
    std::vector<Point> moves = engine::by_policy(game, engine::Candidates::Sensible);
    const std::vector<Point> all = moves;
    std::erase_if(moves, [&](Point move) {
        return key.usual(move) != move && std::find(all.begin(), all.end(), key.usual(move)) != all.end();
    });
    return moves;
}

/// A four may only put the loss off, so a quiet move must be safe once it is blocked.
bool is_safe_after_its_block(const Game& game, const engine::SolverLimits& limits) {
    constexpr std::size_t kMostTried = 4;
    const std::vector<Point> blocks = engine::by_policy(game, engine::Candidates::Sensible);
    return std::all_of(blocks.begin(), blocks.end(), [&](Point block) {
        const Game blocked = game.after(block);
        if (blocked.outcome()) return blocked.outcome()->winner != game.to_move();
        if (engine::tactics_of(blocked, blocked.to_move()).four) return true;
        std::vector<Point> moves = engine::by_policy(blocked, engine::Candidates::Sensible);
        std::erase_if(moves, [&](Point move) { return coach::is_forcing(blocked.after(move)); });
        moves.resize(std::min(moves.size(), kMostTried));
        return std::any_of(moves.begin(), moves.end(), [&](Point move) {
            return engine::solve_vct(blocked.after(move), game.to_move(), limits).verdict ==
                   engine::Verdict::None;
        });
    });
}

void settle(const Game& game, Candidate& candidate, const engine::SolverLimits& limits) {
    const Point move = candidate.line.front().value();
    const Game after = game.after(move);
    const engine::Solution refutation = engine::solve_vct(after, after.to_move(), limits);
    if (refutation.wins()) {
        engine::SolverLimits brief = limits;
        brief.nodes = 3'000;
        const engine::Solution quicker = engine::solve_quickest(after, after.to_move(), brief);
        const bool is_quicker = quicker.wins() && quicker.moves <= refutation.moves;
        candidate = proved(game, move, after.to_move(), is_quicker ? quicker : refutation);
    } else if (refutation.verdict == engine::Verdict::None) {
        candidate.holds = !coach::is_forcing(after) || is_safe_after_its_block(after, limits);
    }
}

Findings in_order_of_safety(std::vector<Candidate> candidates) {
    const auto danger = [](const Candidate& one) {
        return one.proof ? 1'000 - one.proof->moves : one.holds ? 0 : 1;
    };
    std::stable_sort(candidates.begin(), candidates.end(), [&](const Candidate& one, const Candidate& other) {
        return danger(one) < danger(other);
    });
    return {std::move(candidates)};
}

}  // namespace

Findings estimates_in(const engine::Report& report, Colour mover) {
    Findings findings{.depth = report.depth};
    for (const engine::Line& line : report.lines) {
        Candidate candidate{.line = {line.moves.begin(), line.moves.end()},
                            .chance = engine::win_chance(line.score),
                            .draw = engine::chances_of(line.score, report.drawishness).draw};
        if (engine::is_decided(line.score))
            candidate.foreseen = {engine::is_win(line.score) ? mover : opponent(mover),
                                  (engine::plies_to_five(line.score) + 1) / 2};
        findings.candidates.push_back(std::move(candidate));
    }
    return findings;
}

Findings best_moves(const Game& game, engine::Engine& engine, engine::Limits limits,
                    const std::stop_token& stop, const OnFindings& tell) {
    struct Attempt {
        engine::Score score = 0;
        std::optional<Candidate> proved{};
    };
    std::map<Point, Attempt> attempts;
    const auto findings_of = [&](const engine::Report& report, std::uint64_t nodes, bool is_last) {
        Findings findings = estimates_in(report, game.to_move());
        for (std::size_t rank = 0; rank < report.lines.size(); ++rank) {
            const engine::Line& line = report.lines[rank];
            Attempt& attempt = attempts[line.moves.front()];
            const bool is_new = attempt.score != line.score || (is_last && !attempt.proved);
            if (engine::is_decided(line.score) && is_new && !stop.stop_requested())
                attempt = {line.score, prove(game, line, {.nodes = nodes, .stop = stop})};
            if (attempt.proved) findings.candidates[rank] = *attempt.proved;
        }
        return findings;
    };
    limits.needs_score = true;
    if (game.board().stone_count() > 0) limits.among = different_candidates(game);
    const engine::Report report = engine.search(game, limits, stop, [&](const engine::Report& interim) {
        if (tell) tell(findings_of(interim, 100'000, false));
    });
    return findings_of(report, 3'000'000, true);
}

Findings forced_win(const Game& game, Colour attacker, const engine::SolverLimits& limits) {
    engine::SolverLimits brief = limits;
    brief.nodes = 200'000;
    const auto solve = [&](const Game& position, const engine::SolverLimits& effort) {
        const engine::Solution any = engine::solve_vct(position, attacker, effort);
        const engine::Solution quickest =
            any.wins() ? engine::solve_quickest(position, attacker, brief) : any;
        return quickest.wins() && quickest.moves <= any.moves ? quickest : any;
    };
    const auto found = [&](std::vector<Move> line, const engine::Solution& solution) {
        line.insert(line.end(), solution.line.begin(), solution.line.end());
        if (!solution.wins()) return Findings{.is_exhausted = solution.verdict == engine::Verdict::None};
        return Findings{{{std::move(line), Proof{attacker, solution.moves}}}};
    };
    if (attacker == game.to_move()) return found({}, solve(game, limits));
    const engine::Solution threat = solve(game.after(Move()), limits);
    brief.nodes = 2'000'000;
    const engine::Solution anyway = threat.wins() ? solve(game, brief) : threat;
    return anyway.wins() ? found({}, anyway) : found({Move()}, threat);
}

Findings move_map(const Game& game, const engine::SolverLimits& limits, const OnFindings& tell) {
    const auto start = std::chrono::steady_clock::now();
    const auto is_over = [&] {
        return limits.stop.stop_requested() ||
               (limits.time && std::chrono::steady_clock::now() - start > *limits.time);
    };
    std::vector<Candidate> candidates;
    for (const Point move : engine::by_policy(game)) candidates.push_back({{move}});
    for (std::uint64_t nodes = 4'000; nodes <= limits.nodes.value_or(20'000'000); nodes *= 8) {
        for (Candidate& candidate : candidates) {
            if (candidate.proof || candidate.holds || is_over()) continue;
            settle(game, candidate, {.time = limits.time, .nodes = nodes, .stop = limits.stop});
            if (tell) tell(in_order_of_safety(candidates));
        }
    }
    return in_order_of_safety(std::move(candidates));
}

Findings outside_line(Game game, bots::OutsideEngine& engine, Milliseconds for_move,
                      const std::stop_token& stop, const OnFindings& tell) {
    constexpr std::size_t kLength = 8;
    Findings findings;
    for (std::size_t ply = 0; ply < kLength && !game.outcome(); ++ply) {
        const Move move = engine.choose(game, {.for_move = for_move}, stop);
        if (!move) break;
        if (ply == 0) findings = {.candidates = {Candidate{}}, .remark = engine.last_message()};
        findings.candidates.front().line.push_back(move);
        game.play(move);
        if (tell) tell(findings);
    }
    return findings;
}

}  // namespace gomoku::study
