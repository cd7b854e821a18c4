#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gomoku/records/encoding.hpp"

namespace gomoku::records {

struct FileText {
    std::string utf8;
    /// The first encoding that had to be assumed.
    std::optional<AssumedEncoding> assumed{};
};

/// A game file's text. Each game of an SGF collection may declare its own encoding.
FileText file_text(std::string_view bytes, const EncodingChoice& choice = {});

}  // namespace gomoku::records
