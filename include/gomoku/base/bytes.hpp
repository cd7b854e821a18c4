#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>

namespace gomoku {

// Whole numbers in binary files, with the lowest byte first.

template <std::integral Number>
void append_number(std::string& bytes, Number number) {
    for (std::size_t place = 0; place < sizeof(Number); ++place)
        bytes += static_cast<char>(static_cast<std::make_unsigned_t<Number>>(number) >> (8 * place));
}

/// At most `count` from the front.
inline std::string_view take_bytes(std::string_view& bytes, std::size_t count) {
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(taken.size());
    return taken;
}

/// Bytes past the end count as zeros.
template <std::integral Number>
Number take_number(std::string_view& bytes) {
    unsigned long long number = 0;
    const std::string_view taken = take_bytes(bytes, sizeof(Number));
    for (std::size_t place = taken.size(); place-- > 0;)
        number = number << 8U | static_cast<unsigned char>(taken[place]);
    return static_cast<Number>(number);
}

}  // namespace gomoku
