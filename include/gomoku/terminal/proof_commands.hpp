#pragma once

#include <vector>

#include "gomoku/terminal/tool.hpp"

namespace gomoku::terminal {

// The commands of `gomoku-tool` that docs/proofs.md describes. Each throws Error.

struct ProofOptions {
    /// Otherwise the player's own, which the window uses too.
    std::filesystem::path store{};
    std::filesystem::path out{};
    std::filesystem::path jobs{};
    /// 0 for one on each core.
    int threads = 0;
    int megabytes = 4'096;
    bool force = false;
};

void run_prove(const Console& console, const ToolOptions& options, const ProofOptions& proof);
/// Throws unless the proof is whole.
void run_verify(const Console& console, const std::filesystem::path& file, const ProofOptions& proof);
void run_merge(const Console& console, const std::vector<std::string>& folders, const ProofOptions& proof);

}  // namespace gomoku::terminal
