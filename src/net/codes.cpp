#include "gomoku/net/codes.hpp"

#include <vector>

#include "gomoku/base/base32.hpp"
#include "gomoku/os/secrets.hpp"

namespace gomoku::net {

namespace {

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

}  // namespace gomoku::net
