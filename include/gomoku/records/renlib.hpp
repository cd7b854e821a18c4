#pragma once

#include <string_view>

#include "gomoku/records/document.hpp"

namespace gomoku::records {

/// The private property on the position that a library opens at.
inline constexpr std::string_view kStartProperty = "XT";

/// RenLib's opening libraries. The oldest have no header, and start with the centre point. Faults throw
/// Error.
bool looks_renlib(std::string_view bytes, std::optional<Format> hint);
/// Board texts become labels on the position before, and a marked move a hot spot.
Document read_renlib(std::string_view bytes, const ReadOptions& options = {});
/// Its texts are UTF-8. Throws Error for another board size, or for set-up stones.
std::string write_renlib(const Record& record, Notes& notes);
/// The same in another encoding; nothing if that cannot hold the texts.
std::optional<std::string> write_renlib_in(const Record& record, const std::string& encoding);

}  // namespace gomoku::records
