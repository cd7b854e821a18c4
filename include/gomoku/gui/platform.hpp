#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "gomoku/ui/key.hpp"

namespace gomoku::gui {

/// All that differs between the places where the window runs. The defaults are a desktop's.
struct Platform {
    /// Where a link opens the game; empty if there is no such address.
    std::string site{};

    /// Where the player's folders are out of reach, picked files arrive in this one, and a file that is
    /// written there goes out as a download.
    std::filesystem::path downloads{};
    /// The file comes later, as if dropped on the window. Cancelling comes as Escape.
    std::function<void()> pick_file{};
    /// Where the clipboard cannot simply be read: fills SDL's later, if the player allows it, and presses
    /// Ctrl+V.
    std::function<void()> ask_for_paste{};
    /// Where the system prints: pages as SVG, and the paper's name. Otherwise they are saved as PDF.
    std::function<void(const std::vector<std::string>&, const std::string&)> print{};

    bool can_host = true;
    bool can_run_programs = true;
    bool can_quit = true;
    bool can_fill_screen = true;
    bool can_limit_window = true;
    /// Safari would not open the device again without a tap.
    bool can_reopen_sound = true;
    /// A browser keeps Ctrl+N for itself.
    ui::Key new_game_key{SDLK_n, true};

    /// Of a database that is remembered, in bytes. A page reads all that it has stored at every start.
    std::size_t largest_index = std::size_t{2'000} << 20U;
    /// The system may delete the player's stored things unasked.
    bool may_clear_storage = false;
    /// The player's things may be in another copy of the game on this device, as when iOS installs it.
    bool has_storage_apart = false;

    bool reaches_folders() const { return downloads.empty(); }
    bool is_download(const std::filesystem::path& file) const {
        return !reaches_folders() && file.parent_path() == downloads;
    }
};

}  // namespace gomoku::gui
