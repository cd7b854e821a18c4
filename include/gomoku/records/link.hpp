#pragma once

#include <string_view>

#include "gomoku/records/listed_game.hpp"

namespace gomoku::records {

/// A text with links of ours, or to positions on gomocalc, PlayOK, renju-note or Renju Portal.
bool looks_link(std::string_view text);
Listing list_links(std::string&& text, const ReadOptions& options = {});

/// A link to the page at `address` that opens this SGF.
std::string link_to(std::string_view address, std::string_view sgf);

}  // namespace gomoku::records
