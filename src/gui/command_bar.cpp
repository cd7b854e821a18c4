#include "gomoku/gui/command_bar.hpp"

namespace gomoku::gui {

Shortcuts joined(const std::vector<Shortcuts>& lists) {
    Shortcuts all;
    for (const Shortcuts& list : lists) all.insert(all.end(), list.begin(), list.end());
    return all;
}

Shortcuts under(std::string heading, Shortcuts shortcuts) {
    shortcuts.at(0).command.heading = std::move(heading);
    return shortcuts;
}

bool press_shortcut(const Shortcuts& shortcuts, Key key) {
    if (key == Key{SDLK_z, true, true}) key = {SDLK_y, true};
    // Shift makes no difference, unless a command asks for it.
    for (const Key wanted : {key, Key{key.code, key.control}}) {
        for (const auto& [command, shortcut] : shortcuts) {
            if (shortcut != wanted || key.code == SDLK_UNKNOWN) continue;
            if (command.action) command.action();
            return true;
        }
    }
    return false;
}

std::vector<KeyHelp> help_on(const Shortcuts& shortcuts) {
    std::vector<KeyHelp> keys;
    for (const auto& [command, key] : shortcuts) {
        if (key.code != SDLK_UNKNOWN) keys.push_back({command.shortcut, command.label});
    }
    return keys;
}

Node command_bar(const Shortcuts& chief, const Shortcuts& others, const Viewport& viewport,
                 const Stage& stage) {
    std::vector<Command> menu;
    for (const Shortcut& other : others) menu.push_back(other.command);
    const auto bar_of = [&](Node (*shape)(Command)) {
        Node bar = ui::row(0).aligned({});
        for (const Shortcut& each : chief) bar.add(shape(each.command).grown());
        bar.add(ui::with_menu(shape({"more", tr("More"), [] {}, Icon::Dots}), menu, viewport.row_height())
                    .grown());
        return bar;
    };
    Node labelled = bar_of(ui::tool_button);
    return viewport.width_of(labelled) <= stage.inner_width() ? std::move(labelled) : bar_of(ui::icon_button);
}

Shortcut move_numbers(Context& context) {
    const auto flip = [&context] {
        context.settings.change(
            [](storage::Settings& settings) { settings.move_numbers = !settings.move_numbers; });
    };
    return {{"numbers", tr("Move numbers"), flip, Icon::Grid, {}, "N"}, {SDLK_n}};
}

}  // namespace gomoku::gui
