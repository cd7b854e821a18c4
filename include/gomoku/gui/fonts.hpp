#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/gui/assets.hpp"
#include "gomoku/gui/sdl.hpp"

namespace gomoku::gui {

/// Opens each font size when it is first needed.
class Fonts {
  public:
    /// Throws Error if a font cannot be read.
    explicit Fonts(const Assets& assets);

    /// Our own font, or one of the system's if `text` is in a script that ours lacks.
    TTF_Font* for_text(std::string_view text, int pixels, bool bold);

    void clear() { open_.clear(); }

  private:
    TTF_Font* open(std::size_t face, int pixels);

    std::vector<std::filesystem::path> faces_;  ///< Regular, bold, then the system's.
    std::map<std::pair<std::size_t, int>, Owned<TTF_Font>> open_;
};

}  // namespace gomoku::gui
