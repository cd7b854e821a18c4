#pragma once

#include <string>
#include <vector>

#include "gomoku/gui/assets.hpp"
#include "gomoku/storage/json_file.hpp"

namespace gomoku::gui {

/// The language of the whole program while a window is open. It begins as the system's.
class WindowLanguage {
  public:
    WindowLanguage(const Assets& assets, storage::Problems& problems);
    WindowLanguage(const WindowLanguage&) = delete;
    WindowLanguage& operator=(const WindowLanguage&) = delete;
    ~WindowLanguage();

    /// An empty or unknown code stands for the system's.
    void choose(std::string_view code);
    std::string_view code() const { return current_->code; }
    const std::vector<ui::FontFamily>& fonts() const { return fonts_; }
    /// For diagrams and worksheets.
    std::vector<std::filesystem::path> bold_fonts() const;

  private:
    const Assets& assets_;
    storage::Problems& problems_;
    const KnownLanguage* system_;
    const KnownLanguage* current_ = kLanguages.data();
    std::vector<ui::FontFamily> fonts_;
};

}  // namespace gomoku::gui
