#include "iconv.hpp"

#include <array>
#include <cerrno>
#include <cstdint>

#include <iconv.h>

namespace gomoku::os {

std::optional<Decoded> convert(std::string_view bytes, const std::string& source, const std::string& target) {
    if (source.empty() || (source + target).find('/') != std::string::npos)
        return std::nullopt;  // iconv's options.
    iconv_t handle = ::iconv_open(target.c_str(), source.c_str());
    if (reinterpret_cast<std::intptr_t>(handle) == -1) return std::nullopt;
    Decoded result;
    char* from = const_cast<char*>(bytes.data());  // iconv only reads it.
    std::size_t from_left = bytes.size();
    for (bool done = false; !done;) {
        std::array<char, 4096> block;
        char* to = block.data();
        std::size_t to_left = block.size();
        done = from_left == 0;  // A last call hands over a letter that was waiting for its accent.
        const bool failed =
            ::iconv(handle, done ? nullptr : &from, &from_left, &to, &to_left) == std::size_t(-1) &&
            errno != E2BIG;
        result.text.append(block.data(), to);
        if (failed && !done) {
            result.text += "\uFFFD";
            ++result.bad_bytes;
            ++from;
            --from_left;
        }
    }
    ::iconv_close(handle);
    return result;
}

std::optional<std::string> encode(std::string_view text, const std::string& encoding) {
    const auto bytes = convert(text, "UTF-8", encoding);
    // Some systems put a look-alike for a character that is lacking.
    const auto again = bytes ? decode(bytes->text, encoding) : std::nullopt;
    return again && again->text == text ? std::optional(bytes->text) : std::nullopt;
}

}  // namespace gomoku::os
