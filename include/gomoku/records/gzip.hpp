#pragma once

#include <string>
#include <string_view>

namespace gomoku::records {

std::string gzipped(std::string_view bytes);
bool is_gzipped(std::string_view bytes);
/// Throws Error if it is damaged, or unpacks to more than `limit` bytes.
std::string gunzipped(std::string_view bytes, std::size_t limit);

}  // namespace gomoku::records
