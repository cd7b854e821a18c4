#pragma once

#include <string>
#include <string_view>

namespace gomoku::records {

bool is_lz4(std::string_view bytes);

/// What the frames hold, up to where they break off. Throws Error for damage, and past `limit` bytes.
std::string unpacked_lz4(std::string_view bytes, std::size_t limit);

}  // namespace gomoku::records
