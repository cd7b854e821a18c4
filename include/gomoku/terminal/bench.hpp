#pragma once

#include <cstdint>
#include <ostream>

namespace gomoku::terminal {

/// Searches fixed positions to a fixed depth, with the best vector code and then with the scalar code, and
/// prints the nodes and the speed of each.
void run_bench(std::ostream& out, int depth, int threads);

/// The nodes of that search on one thread, which are the same on every machine.
std::uint64_t bench_nodes(int depth);

}  // namespace gomoku::terminal
