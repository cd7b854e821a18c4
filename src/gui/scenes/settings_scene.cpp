#include "gomoku/gui/scenes/settings_scene.hpp"

#include <fmt/format.h>

#include "gomoku/gui/scenes/add_engine_scene.hpp"

namespace gomoku::gui {

using play::Settings;

bool SettingsScene::on_key(Key key) {
    if (key.code != SDLK_PAGEUP && key.code != SDLK_PAGEDOWN) return false;
    engines_.scroll(key.code == SDLK_PAGEUP ? -1 : 1);
    return true;
}

void SettingsScene::add_engines(Page& page, Box box) {
    const std::vector<std::string>& engines = context().settings->engines;
    add_card(page, box, palette::kWell);
    if (engines.empty())
        add_label(page, box, "Add any Gomocup engine, then pick it in a custom game.",
                  style::kSmall.centred());
    box = box.inset(6);
    engines_.resize(static_cast<int>(engines.size()), 3);
    engines_.add_bar(page, box.cut_right(12, 2));
    box.cut_left(2);
    for (int index = engines_.first(); index < engines_.end(); ++index) {
        const std::string& program = engines[static_cast<std::size_t>(index)];
        Box row = box.cut_top(36, 2);
        const auto remove = [this, program] {
            context().settings.change([&](Settings& settings) { std::erase(settings.engines, program); });
        };
        add_button(page, row.cut_right(90), {"Remove", remove, Emphasis::Quiet});
        add_label(page, row, program, {15});
    }
}

void SettingsScene::add_engine_time(Page& page, Box box) {
    constexpr std::array<int, 10> kTimes{100, 200, 500, 1'000, 2'000, 5'000, 10'000, 30'000, 60'000, 300'000};
    const auto now = context().settings->engine_time.count();
    const auto set = [this](int time) {
        return [this, time] {
            context().settings.change(
                [time](Settings& settings) { settings.engine_time = Milliseconds(time); });
        };
    };
    const auto* const not_less = std::lower_bound(kTimes.data(), kTimes.data() + kTimes.size(), now);
    const auto* const more = std::upper_bound(kTimes.data(), kTimes.data() + kTimes.size(), now);
    add_stepper(page, box, "engine time", fmt::format("{:g} s a move", static_cast<double>(now) / 1000),
                now > kTimes.front() ? set(*(not_less - 1)) : Callback(),
                now < kTimes.back() ? set(*more) : Callback());
}

void SettingsScene::build(Page& page) {
    Box form = add_sheet(page, "Settings", 620, 700);
    const Settings& settings = *context().settings;
    const auto add_flag = [&](std::string label, bool Settings::*flag) {
        add_switch(page, form.cut_top(42, 2), std::move(label), settings.*flag,
                   [this, flag, on = !(settings.*flag)] {
                       context().settings.change([&](Settings& changed) { changed.*flag = on; });
                   });
    };
    add_flag("Sound", &Settings::sound);
    add_flag("Move numbers on the stones", &Settings::move_numbers);
    add_flag("Show fours and open threes", &Settings::show_threats);
    add_flag("Warn me before a move that loses by force", &Settings::warn_of_losses);
    add_label(page, form.cut_top(22, 16), "Games played with the last two do not change your rating.",
              style::kSmall);

    Box row = form.cut_top(kButtonHeight, 4);
    add_choice(page, row.cut_right(300), {"Classic", "Tournament"}, static_cast<int>(settings.notation),
               [this](int index) {
                   context().settings.change(
                       [index](Settings& changed) { changed.notation = static_cast<Notation>(index); });
               });
    add_label(page, row, "Coordinates", style::kBody);
    add_label(page, form.cut_top(22, 16),
              settings.notation == Notation::Classic
                  ? "Letters are rows from the top; numbers are columns."
                  : "Letters are columns; numbers are rows from the bottom.",
              style::kSmall);

    row = form.cut_top(kButtonHeight, 6);
    add_engine_time(page, row.cut_right(300));
    add_label(page, row, "Other engines", style::kBody);
    add_engines(page, form.cut_top(124));
    add_buttons(page, form.cut_bottom(46),
                {{"Add an engine", [this] { push<AddEngineScene>(); }},
                 {"Done", [this] { pop(); }, Emphasis::Primary}});
}

}  // namespace gomoku::gui
