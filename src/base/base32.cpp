#include "gomoku/base/base32.hpp"

#include <cctype>

#include "gomoku/base/unicode.hpp"

namespace gomoku {

std::string in_base32(std::uint32_t number, std::size_t length) {
    std::string digits;
    for (; digits.size() < length; number /= 32) digits.insert(digits.begin(), kBase32[number % 32]);
    return digits;
}

std::uint32_t from_base32(std::string_view digits) {
    std::uint32_t number = 0;
    for (const char digit : digits) number = 32 * number + static_cast<std::uint32_t>(kBase32.find(digit));
    return number;
}

std::string bytes_in_base32(std::string_view bytes) {
    std::string digits;
    unsigned waiting = 0;
    unsigned bits = 0;
    for (const char byte : bytes) {
        waiting = waiting << 8U | static_cast<unsigned char>(byte);
        for (bits += 8; bits >= 5; bits -= 5) digits += kBase32[(waiting >> (bits - 5)) % 32];
    }
    if (bits > 0) digits += kBase32[(waiting << (5 - bits)) % 32];
    return digits;
}

std::string bytes_from_base32(std::string_view digits) {
    std::string bytes;
    unsigned waiting = 0;
    unsigned bits = 0;
    for (const char digit : digits) {
        waiting = waiting << 5U | static_cast<unsigned>(kBase32.find(digit));
        for (bits += 5; bits >= 8; bits -= 8) bytes += static_cast<char>(waiting >> (bits - 8));
    }
    return bytes;
}

std::optional<std::string> digits_meant(std::string_view typed) {
    std::string digits;
    for (const char each : plain_form(typed)) {
        const auto upper = static_cast<char>(std::toupper(static_cast<unsigned char>(each)));
        if (upper == ' ' || upper == '-') continue;
        digits += upper == 'O' ? '0' : upper == 'I' || upper == 'L' ? '1' : upper;
    }
    if (digits.find_first_not_of(kBase32) != std::string::npos) return std::nullopt;
    return digits;
}

}  // namespace gomoku
