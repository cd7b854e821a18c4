#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gomoku::records {

/// What the user has said about text that is not Unicode. Both are names that iconv knows, or empty.
struct EncodingChoice {
    /// For this file, whatever it declares.
    std::string chosen{};
    /// For any file that declares none, if it fits.
    std::string usual{};
};

/// An encoding that the text may well not be in.
struct AssumedEncoding {
    std::string name;
    /// Some of the bytes in question, by which a person can tell.
    std::string sample;
};

struct Encoding {
    std::string name;
    std::optional<AssumedEncoding> assumed{};
};

/// Unicode, if the bytes are; or else the chosen encoding, the `declared` one, the usual one, or the one that
/// uchardet names.
Encoding encoding_of(std::string_view bytes, const std::string& declared = {},
                     const EncodingChoice& choice = {});

/// Without a byte-order mark. A byte that has no meaning in the encoding becomes U+FFFD.
std::string to_utf8(std::string_view bytes, const std::string& encoding);

inline std::string to_utf8(std::string_view bytes) {
    return to_utf8(bytes, encoding_of(bytes).name);
}

bool is_known_encoding(const std::string& name);

}  // namespace gomoku::records
