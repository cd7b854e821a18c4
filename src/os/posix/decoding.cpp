#include "iconv.hpp"

namespace gomoku::os {

std::optional<Decoded> decode(std::string_view bytes, const std::string& encoding) {
    return convert(bytes, encoding, "UTF-8");
}

}  // namespace gomoku::os
