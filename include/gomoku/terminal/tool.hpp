#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "gomoku/rules/rule.hpp"
#include "gomoku/terminal/console.hpp"

namespace gomoku::terminal {

/// The flags that the commands of `gomoku-tool` share. Each command throws Error, which names the file.
struct ToolOptions {
    std::filesystem::path file;
    int pos_size = 15;
    /// Overrules the file's.
    std::optional<Rule> rule{};
    std::optional<double> seconds{};
    std::string encoding{};
};

void run_solve(const Console& console, const ToolOptions& options, bool fours_only);
void run_analyse(const Console& console, const ToolOptions& options, int lines, int threads);
void run_convert(const Console& console, const ToolOptions& options, const std::filesystem::path& target);
void run_review(const Console& console, const ToolOptions& options, bool as_json);

}  // namespace gomoku::terminal
