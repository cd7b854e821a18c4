#pragma once

#include "gomoku/analysis/knowledge.hpp"

namespace gomoku {

/// For one call. It lasts until the next on this thread.
inline analysis::Knowledge& nothing_known() {
    thread_local analysis::Knowledge knowledge;
    return knowledge = analysis::Knowledge();
}

/// Under the standard rule White wins from here with k7, and no series of threats does.
inline constexpr const char* kQuietWin = "o8 o7 l3 k6 l7 m6 n6 l8 m7 i7 j7 j9 i8";

}  // namespace gomoku
