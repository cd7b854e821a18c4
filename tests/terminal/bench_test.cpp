#include "gomoku/terminal/bench.hpp"

#include <gtest/gtest.h>

namespace gomoku::terminal {
namespace {

// The engine's signature: only a change to the search or the weights may change it.
TEST(Bench, CountsTheSameNodes) {
    EXPECT_EQ(bench_nodes(12), 160'185U);
}

}  // namespace
}  // namespace gomoku::terminal
