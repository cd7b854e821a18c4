#include "gomoku/os/secrets.hpp"

#include "gomoku/base/error.hpp"
#include "gomoku/os/system_reason.hpp"
#include "win32.hpp"

// It needs the rest of Windows' headers first.
#include <bcrypt.h>

namespace gomoku::os {

void fill_randomly(std::span<std::uint8_t> bytes) {
    if (::BCryptGenRandom(nullptr, bytes.data(), static_cast<ULONG>(bytes.size()),
                          BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0)
        throw Error(system_reason(EIO));
}

}  // namespace gomoku::os
