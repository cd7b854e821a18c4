#pragma once

#include <string>
#include <string_view>

namespace gomoku::net {

inline constexpr std::size_t kCodeLength = 6;
inline constexpr std::size_t kTokenLength = 32;
inline constexpr std::size_t kGameIdLength = 8;

/// These two come from the system's source of secrets. Throw Error.
std::string new_code();
std::string random_hexadecimal(std::size_t length);

bool is_code(std::string_view text);
bool is_hexadecimal(std::string_view text, std::size_t length);

}  // namespace gomoku::net
