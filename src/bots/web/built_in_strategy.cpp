#include "gomoku/bots/strategy.hpp"

#include "gomoku/os/web/page.hpp"

namespace gomoku::bots {

std::string_view built_in_strategy() {
    static std::string bytes;
    if (bytes.empty())
        bytes = os::page_part("site").call<std::string>("fetchNow", std::string("strategy.bin"));
    return bytes;
}

}  // namespace gomoku::bots
