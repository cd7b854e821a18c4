#pragma once

#include <string_view>

#include "gomoku/records/document.hpp"

namespace gomoku::records {

/// A text with a link of ours, or with one to a position on gomocalc, PlayOK, renju-note or Renju Portal.
bool looks_link(std::string_view text);
Document read_link(std::string_view text, const ReadOptions& options = {});

/// A link to the page at `address` that opens this SGF.
std::string link_to(std::string_view address, std::string_view sgf);

}  // namespace gomoku::records
