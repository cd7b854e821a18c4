#include "gomoku/os/secrets.hpp"

#include <unistd.h>

#include "gomoku/base/error.hpp"
#include "gomoku/os/system_reason.hpp"

namespace gomoku::os {

void fill_randomly(std::span<std::uint8_t> bytes) {
    if (::getentropy(bytes.data(), bytes.size()) != 0) throw Error(system_reason());
}

}  // namespace gomoku::os
