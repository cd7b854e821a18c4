#include <thread>

#include "gomoku/os/files.hpp"

namespace gomoku::os {

Claim lock_folder(const std::filesystem::path& folder) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(5);
    try {
        while (std::chrono::steady_clock::now() < deadline) {
            if (Claim claim = claim_folder(folder)) return claim;
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    } catch (const Unreadable&) {  // Whoever reads or writes there says why.
    }
    return nullptr;
}

}  // namespace gomoku::os
