#include "gomoku/gui/scene.hpp"

#include <fmt/format.h>

#include "gomoku/play/recent.hpp"

namespace gomoku::gui {

void Scene::start_game(play::Opened opened) {
    transition_ = {.kind = Transition::Kind::Play, .game = std::make_shared<play::Opened>(std::move(opened))};
}

void Scene::open_file(const std::filesystem::path& file) {
    if (context_.game) context_.game->flush();  // The file may be that very game's.
    try {
        start_game(play::resume_game(file, context_.open_options(), context_.folders.recent()));
    } catch (const Error& error) {
        context_.problems.push_back(
            fmt::format("{} cannot be opened: {}.", file.filename().string(), error.what()));
    }
}

}  // namespace gomoku::gui
