#include "gomoku/bots/balance.hpp"

#include <algorithm>
#include <cstdlib>

#include "gomoku/rules/symmetry.hpp"

namespace gomoku::bots {

std::vector<Point> different_moves(const Game& game) {
    return Twins(game.board()).first_of_each(engine::by_policy(game, engine::Candidates::Nearby));
}

engine::Report even_moves(const Game& game, engine::Engine& engine, const engine::Limits& limits,
                          const std::stop_token& stop, const engine::ReportListener& progress,
                          engine::Score target) {
    using SteadyClock = std::chrono::steady_clock;
    const auto start = SteadyClock::now();
    const auto elapsed = [start] {
        return std::chrono::duration_cast<Milliseconds>(SteadyClock::now() - start);
    };
    const auto wanted = static_cast<std::size_t>(limits.lines);
    std::vector<Point> moves = limits.among.empty() ? engine::by_policy(game) : limits.among;
    engine::Report report;
    // Each round looks deeper at the more even half.
    for (std::uint64_t nodes = 256; !moves.empty() && !game.outcome(); nodes *= 3) {
        engine::Report round{.lines = {}, .depth = engine::kDeepest, .nodes = report.nodes};
        for (const Point move : moves) {
            engine::Limits one{.nodes = nodes,
                               .threads = nodes > 50'000 ? limits.threads : 1,
                               .among = {move},
                               .needs_score = true};
            if (limits.time) one.time = *limits.time - elapsed();
            const engine::Report found = engine.search(game, one, stop);
            if (!report.lines.empty() &&
                (stop.stop_requested() || (limits.time && elapsed() >= *limits.time)))
                return report;
            round.lines.push_back(found.lines.at(0));
            round.nodes += found.nodes;
            round.drawishness = found.drawishness;
            if (!engine::is_decided(found.score())) round.depth = std::min(round.depth, found.depth);
        }
        std::stable_sort(round.lines.begin(), round.lines.end(), [&](const auto& a, const auto& b) {
            return std::abs(a.score - target) < std::abs(b.score - target);
        });
        moves.resize(std::min(moves.size(), std::max(moves.size() / 2, 3 * wanted)));
        for (std::size_t rank = 0; rank < moves.size(); ++rank) moves[rank] = round.lines[rank].moves.front();
        round.lines.resize(std::min(round.lines.size(), wanted));
        round.time = elapsed();
        report = std::move(round);
        if (progress) progress(report);
        if (report.depth == engine::kDeepest || !has_room_for_five(game.board())) break;
    }
    return report;
}

}  // namespace gomoku::bots
