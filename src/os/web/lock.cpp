#include "gomoku/os/files.hpp"

namespace gomoku::os {

// A page cannot wait for another tab.
Claim lock_folder(const std::filesystem::path& /*folder*/) {
    return nullptr;
}

}  // namespace gomoku::os
