#pragma once

#include "gomoku/os/decoding.hpp"

namespace gomoku::os {

/// Nothing if iconv does not know both encodings.
std::optional<Decoded> convert(std::string_view bytes, const std::string& source, const std::string& target);

}  // namespace gomoku::os
