#pragma once

#include <filesystem>
#include <functional>

#include "gomoku/gui/dialog.hpp"
#include "gomoku/records/writing.hpp"

namespace gomoku::gui {

/// Words what a write to `file` would cost. It offers to `write` all the same, and a name that costs nothing.
Dialog write_question(const records::Verdict& verdict, const std::filesystem::path& file, Callback write,
                      const std::function<void(const std::filesystem::path&)>& rename);

}  // namespace gomoku::gui
