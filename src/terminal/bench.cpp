#include "gomoku/terminal/bench.hpp"

#include <fmt/format.h>

#include "gomoku/engine/engine.hpp"
#include "gomoku/records/reading.hpp"

namespace gomoku::terminal {

namespace {

/// Openings and early middle games, in the centre and near the edges.
constexpr std::array<std::string_view, 8> kPositions{
    "h8i9j8",           "c12e11d9f12e13",          "k5l7j7m4k8i6",          "h8h9g10i7j10e9",
    "d4f5e7c6g4f3e4c4", "m12k11l9j13k13l12j10m13", "h8g7i7g9g8f8h6e7h10e9", "b8d9e7c6f9d7d8e8c10f7g6c8"};

struct Total {
    std::uint64_t nodes = 0;
    std::chrono::duration<double> time{};

    double speed() const { return static_cast<double>(nodes) / time.count(); }
};

Total measure(engine::Arithmetic arithmetic, const engine::Limits& limits) {
    Total total;
    for (const std::string_view moves : kPositions) {
        const Game game = records::read_game(moves).record.game();
        engine::Engine engine(engine::Engine::kDefaultTableBytes, arithmetic);
        const auto start = std::chrono::steady_clock::now();
        total.nodes += engine.search(game, limits).nodes;
        total.time += std::chrono::steady_clock::now() - start;
    }
    return total;
}

}  // namespace

std::uint64_t bench_nodes(int depth) {
    return measure(engine::Arithmetic::Vector, {.depth = depth}).nodes;
}

void run_bench(std::ostream& out, int depth, int threads) {
    const Total vector = measure(engine::Arithmetic::Vector, {.depth = depth, .threads = threads});
    out << fmt::format(
               "{} positions to depth {}, threads: {}\nnodes: {}\n{} (in use): {:.0f} nodes a second\n",
               kPositions.size(), depth, threads, vector.nodes, engine::instruction_set(), vector.speed())
        << std::flush;
    const Total scalar = measure(engine::Arithmetic::Scalar, {.depth = depth, .threads = threads});
    out << fmt::format("scalar: {:.0f} nodes a second\n", scalar.speed());
}

}  // namespace gomoku::terminal
