#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gomoku::os {

struct Decoded {
    /// UTF-8, with U+FFFD for each bad byte.
    std::string text;
    std::size_t bad_bytes = 0;
};

/// The encoding is named as for iconv. Nothing if the system does not know it.
std::optional<Decoded> decode(std::string_view bytes, const std::string& encoding);

/// From UTF-8. Nothing if the system cannot write the encoding, or that lacks one of the characters.
std::optional<std::string> encode(std::string_view text, const std::string& encoding);

}  // namespace gomoku::os
