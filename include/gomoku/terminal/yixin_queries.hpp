#pragma once

#include <string>
#include <vector>

#include "gomoku/analysis/store.hpp"
#include "gomoku/engine/engine.hpp"

namespace gomoku::terminal {

/// Answers Yixin-Board's database queries from the store of positions. Each function throws Error.
class YixinQueries {
  public:
    /// With an empty `folder` nothing is known.
    explicit YixinQueries(const std::filesystem::path& folder)
        : store_(folder), has_folder_(!folder.empty()) {}

    /// `word` is a `yxquerydatabase…` command. The lines lack their "MESSAGE".
    std::vector<std::string> answer(std::string_view word, const Game& game);
    /// Only once a query has shown that the board's database is switched on.
    void keep(const Game& game, const engine::Report& report, bool is_whole);

  private:
    analysis::Store store_;
    bool has_folder_;
    bool is_in_use_ = false;
};

}  // namespace gomoku::terminal
