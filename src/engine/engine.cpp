#include "gomoku/engine/engine.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <utility>

#include "gomoku/base/bytes.hpp"
#include "gomoku/base/random.hpp"
#include "gomoku/engine/moves.hpp"
#include "gomoku/engine/root_search.hpp"

namespace gomoku::engine {

namespace {

using SteadyClock = std::chrono::steady_clock;

void root_moves(const Game& game, const Limits& limits, Position& position, Cells& moves) {
    for (const Point point : limits.among) {
        const bool listed = std::find(moves.begin(), moves.end(), cell_of(point)) != moves.end();
        if (!listed && game.is_legal(point)) moves.push(cell_of(point));
    }
    if (!moves.empty()) return;
    if (game.board().stone_count() == 0) {
        moves.push(cell_of(game.board().centre()));
    } else {
        sensible_moves(position, moves);
    }
}

/// Once every line is decided, a few more iterations look for a shorter win or a longer defence.
bool is_settled(const Report& report, int decided_for) {
    const int longest = plies_to_five(report.lines.back().score);
    return decided_for > 6 || (decided_for > 0 && report.depth >= longest);
}

}  // namespace

struct Engine::Parts {
    TranspositionTable table;
    const Network& network;
    const Kernels& kernels;
    Tuning tuning;
};

Engine::Engine(std::size_t table_bytes, Arithmetic arithmetic)
    : parts_(std::make_unique<Parts>(Parts{
          TranspositionTable(table_bytes), Network::built_in(),
          arithmetic == Arithmetic::Scalar ? scalar_kernels() : available_kernels().front(), Tuning()})) {}

Engine::Engine(std::size_t table_bytes, const Network& network, const Tuning& tuning)
    : parts_(std::make_unique<Parts>(
          Parts{TranspositionTable(table_bytes), network, available_kernels().front(), tuning})) {}

Engine::~Engine() = default;

void Engine::clear_table() {
    parts_->table.clear();
}

Report Engine::search(const Game& game, const Limits& limits, const std::stop_token& stop,
                      const ReportListener& progress) {
    const auto start = SteadyClock::now();
    const auto elapsed = [start] {
        return std::chrono::duration_cast<Milliseconds>(SteadyClock::now() - start);
    };
    Position position(game);
    Cells moves;
    if (!game.outcome()) root_moves(game, limits, position, moves);
    if (moves.empty()) return {};
    const bool dead = !has_room_for_five(game.board());
    const int deepest =
        dead || (moves.size() == 1 && !limits.needs_score) ? 1 : std::clamp(limits.depth, 1, kDeepest);
    parts_->table.new_search();

    // Lazy SMP: helpers search the same tree and share nothing but the transposition table.
    std::atomic<std::uint64_t> helper_nodes = 0;
    const auto help = [&](const std::stop_token& done, int number) {
        std::uint64_t counted = 0;
        TreeSearch tree(position, parts_->network, parts_->kernels, parts_->tuning, parts_->table,
                        [&](std::uint64_t nodes) {
                            helper_nodes.fetch_add(nodes - std::exchange(counted, nodes),
                                                   std::memory_order_relaxed);
                            return done.stop_requested();
                        });
        RootSearch root(tree, moves, limits, parts_->tuning);
        for (int depth = 1 + number % 2; depth <= deepest && !tree.stopped(); ++depth) root.deepen(depth);
    };
    std::vector<std::jthread> helpers;
    for (int number = 1; number < limits.threads && deepest > 1; ++number) helpers.emplace_back(help, number);

    Report report;
    TreeSearch tree(
        position, parts_->network, parts_->kernels, parts_->tuning, parts_->table, [&](std::uint64_t nodes) {
            return report.depth > 0 && (stop.stop_requested() || (limits.time && elapsed() >= *limits.time) ||
                                        (limits.nodes && nodes + helper_nodes >= *limits.nodes));
        });
    RootSearch root(tree, moves, limits, parts_->tuning);
    const Score drawishness = dead ? kLargestEstimate : tree.drawishness();
    // Iterative deepening.
    for (int depth = 1, decided_for = 0; depth <= deepest; ++depth) {
        root.deepen(depth);
        report = {root.lines(), tree.stopped() ? depth - 1 : depth, tree.nodes() + helper_nodes, elapsed(),
                  drawishness};
        if (dead) report.lines.front().score = 0;
        if (tree.stopped()) break;
        if (progress) progress(report);
        const bool decided = std::all_of(report.lines.begin(), report.lines.end(),
                                         [](const Line& line) { return is_decided(line.score); });
        decided_for = decided ? decided_for + 1 : 0;
        if (is_settled(report, decided_for) || (limits.soft_time && report.time >= *limits.soft_time)) break;
    }
    return report;
}

Report assess(const Game& game, std::uint64_t nodes, const std::stop_token& stop) {
    constexpr std::uint64_t kBytesPerNode = 32;
    const auto table_bytes =
        static_cast<std::size_t>(std::min<std::uint64_t>(nodes * kBytesPerNode, Engine::kDefaultTableBytes));
    return Engine(table_bytes).search(game, {.nodes = nodes, .needs_score = true}, stop);
}

std::uint64_t network_id() {
    static const std::uint64_t id = [] {
        std::uint64_t digest = 0;
        for (std::string_view bytes = built_in_weights(); !bytes.empty();)
            digest = Random(digest ^ take_number<std::uint64_t>(bytes)).next();
        return digest;
    }();
    return id;
}

void preload(Rule rule) {
    Network::built_in();
    Patterns::of(rule);
}

std::string_view instruction_set() {
    return available_kernels().front().name;
}

}  // namespace gomoku::engine
