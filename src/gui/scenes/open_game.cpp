#include "gomoku/gui/scenes/open_game.hpp"

#include <fmt/format.h>

#include "gomoku/gui/scenes/play_scene.hpp"

namespace gomoku::gui {

std::shared_ptr<Scene> open_file(Context& context, const std::filesystem::path& file) {
    try {
        const bool is_recent =
            !context.folders.recent().empty() && file.parent_path() == context.folders.recent();
        play::Opened opened = play::open_game(file, context.open_options());
        if (!is_recent) opened.session.mark_unrated();  // A save can be tried again and again.
        // An autosave that was not read whole must stay.
        const bool takes_over = is_recent && opened.notes.empty();
        return play_scene_for(context, std::move(opened), takes_over ? file : std::filesystem::path());
    } catch (const Error& error) {
        context.problems.push_back(
            fmt::format("{} cannot be opened: {}.", file.filename().string(), error.what()));
        return nullptr;
    }
}

std::shared_ptr<Scene> play_scene_for(Context& context, play::Opened opened,
                                      const std::filesystem::path& autosave) {
    context.problems.insert(context.problems.end(), opened.notes.begin(), opened.notes.end());
    return std::make_shared<PlayScene>(context, std::move(opened.session), autosave);
}

std::shared_ptr<Scene> new_game(Context& context, const play::Options& options) {
    return std::make_shared<PlayScene>(context, play::Session(options));
}

}  // namespace gomoku::gui
