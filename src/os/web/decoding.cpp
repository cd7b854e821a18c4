#include "../posix/iconv.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/os/web/page.hpp"

namespace gomoku::os {

std::optional<Decoded> decode(std::string_view bytes, const std::string& encoding) {
    if (lower_case(encoding) != "cp932") return convert(bytes, encoding, "UTF-8");
    // Emscripten's iconv lacks what Windows adds to Shift-JIS, which a browser's own decoder has.
    const emscripten::val decoder = emscripten::val::global("TextDecoder").new_(std::string("shift_jis"));
    Decoded result{decoder.call<std::string>("decode", bytes_for_page(std::string(bytes)))};
    result.bad_bytes = (result.text.size() - replaced(result.text, "\uFFFD", "").size()) / 3;
    return result;
}

}  // namespace gomoku::os
