#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"

namespace gomoku::records {

/// A reading of text that is not Unicode, or not quite, and so may be the wrong one.
struct AssumedEncoding {
    std::string name;
    /// Some of the bytes in question, by which a person can tell.
    std::string sample{};

    bool is_unicode() const { return lower_case(name).starts_with("utf"); }
};

/// A fault in a file whose encoding was assumed, so that another may cure it.
class DoubtfulText : public Error {
  public:
    DoubtfulText(const Error& cause, AssumedEncoding encoding)
        : Error(tr("{cause} (its text was taken to be {encoding})",
                   {{"cause", cause.what()}, {"encoding", encoding.name}})),
          assumed(std::move(encoding)) {}

    AssumedEncoding assumed;
};

/// Runs `read`, and names the encoding in any Error.
template <class Read>
auto with_doubt(const std::optional<AssumedEncoding>& assumed, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        if (!assumed) throw;
        throw DoubtfulText(error, *assumed);
    }
}

struct Text {
    /// Without a byte-order mark. A byte that has no meaning in the encoding is U+FFFD.
    std::string utf8;
    std::optional<AssumedEncoding> assumed{};
};

/// The `chosen` one; or else Unicode, if the bytes show it; or else the `declared` one; or else uchardet's.
std::string encoding_of(std::string_view bytes, const std::string& declared = {},
                        const std::string& chosen = {});

Text decode(std::string_view bytes, const std::string& encoding);

inline std::string to_utf8(std::string_view bytes) {
    return decode(bytes, encoding_of(bytes)).utf8;
}

bool is_known_encoding(const std::string& name);

}  // namespace gomoku::records
