#pragma once

#include <filesystem>
#include <memory>

#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// The play scene for a game file. If it cannot be opened, reports why and returns nothing.
std::shared_ptr<Scene> open_file(Context& context, const std::filesystem::path& file);

/// The play scene for a game that has been read; its notes are reported.
std::shared_ptr<Scene> play_scene_for(Context& context, play::Opened opened,
                                      const std::filesystem::path& autosave = {});

std::shared_ptr<Scene> new_game(Context& context, const play::Options& options);

}  // namespace gomoku::gui
