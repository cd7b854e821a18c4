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
    /// Of a file of many games, from 1.
    std::optional<std::size_t> game{};
    /// The folder of stored analysis, if any.
    std::filesystem::path store{};
};

struct AnalysisOptions {
    int lines = 3;
    int threads = 1;
    /// The most even moves, not the best.
    bool even = false;
    /// Only one of each set of symmetric moves.
    bool different = false;
};

void run_opening(const Console& console, const ToolOptions& options);
void run_solve(const Console& console, const ToolOptions& options, bool fours_only);
void run_analyse(const Console& console, const ToolOptions& options, const AnalysisOptions& analysis);
/// A diagram shows the position after `move`, or else the last. Without `force`, nothing is written that
/// would lose more of the target than one unrelated game.
void run_convert(const Console& console, const ToolOptions& options, const std::filesystem::path& target,
                 std::optional<std::size_t> move = {}, bool force = false);
/// Prints the games of the file as a problem set. `paper` is "a4" or "letter".
void run_worksheet(const Console& console, const ToolOptions& options, const std::filesystem::path& target,
                   std::string_view paper, bool force = false);
/// With a `pupil`, it adds the lessons that the window has for a new player of that colour.
void run_review(const Console& console, const ToolOptions& options, bool as_json,
                std::optional<Colour> pupil = {});

}  // namespace gomoku::terminal
