#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gomoku/records/formats.hpp"
#include "gomoku/records/listed_game.hpp"

namespace gomoku::records {

inline constexpr std::size_t kMostListedGames = 1'000'000;

/// The games in the UTF-8 text of an SGF, PlayOK or RenjuNet file; none for any other format. Throws Error.
std::vector<ListedGame> list_games(std::string text, Format format, const OnProgress& progress = {});

}  // namespace gomoku::records
