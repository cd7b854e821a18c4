#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

/// Crockford's base 32, which has no two digits that look alike.
inline constexpr std::string_view kBase32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

std::string in_base32(std::uint32_t number, std::size_t length);
std::uint32_t from_base32(std::string_view digits);

std::string bytes_in_base32(std::string_view bytes);
/// As many whole bytes as the digits give.
std::string bytes_from_base32(std::string_view digits);

/// The digits that were meant, whatever the case, spaces and dashes; nothing if there is another character.
std::optional<std::string> digits_meant(std::string_view typed);

}  // namespace gomoku
