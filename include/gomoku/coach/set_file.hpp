#pragma once

#include "gomoku/coach/problem_set.hpp"
#include "gomoku/records/writing.hpp"

// A set as an SGF collection with one position in each game. Each function throws Error.

namespace gomoku::coach {

/// Whether its first game states a task as ours do.
bool starts_as_problem_set(const std::filesystem::path& file);

/// Any file of games will do. A game's problem is the position that it sets up, or else the one it ends in.
ProblemSet read_problem_set(std::string_view bytes, const records::ReadOptions& options,
                            records::Notes& notes);
ProblemSet load_problem_set(const std::filesystem::path& file, records::ReadOptions options,
                            records::Notes& notes);

/// `set` has at least one problem.
records::WriteResult save_problem_set(const ProblemSet& set, const std::filesystem::path& file,
                                      bool is_download, const records::Consent& consent);

}  // namespace gomoku::coach
