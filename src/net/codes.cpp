#include "gomoku/net/codes.hpp"

#include <cctype>
#include <vector>

#include "gomoku/base/unicode.hpp"
#include "gomoku/os/secrets.hpp"

namespace gomoku::net {

namespace {

constexpr std::string_view kBase32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::string_view kBase16 = "0123456789abcdef";

std::string random_digits(std::string_view alphabet, std::size_t length) {
    std::vector<std::uint8_t> bytes(length);
    os::fill_randomly(bytes);
    std::string digits;
    for (const std::uint8_t byte : bytes) digits += alphabet[byte % alphabet.size()];
    return digits;
}

}  // namespace

std::string new_code() {
    return random_digits(kBase32, kCodeLength);
}

std::string random_hexadecimal(std::size_t length) {
    return random_digits(kBase16, length);
}

bool is_code(std::string_view text) {
    return text.size() == kCodeLength && text.find_first_not_of(kBase32) == std::string_view::npos;
}

bool is_hexadecimal(std::string_view text, std::size_t length) {
    return text.size() == length && text.find_first_not_of(kBase16) == std::string_view::npos;
}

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

}  // namespace gomoku::net
