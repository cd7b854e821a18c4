#include "gomoku/gui/scenes/settings_scene.hpp"

#include <set>

#include <fmt/format.h>

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/scenes/analysis_settings.hpp"
#include "gomoku/gui/scenes/backup_scenes.hpp"
#include "gomoku/gui/scenes/file_dialog_scene.hpp"
#include "gomoku/os/environment.hpp"

namespace gomoku::gui {

using storage::Settings;

namespace {

/// Shows what the settings do to a game.
BoardPicture preview_of(const Settings& settings) {
    const Game& game = showpiece();
    BoardPicture picture = BoardPicture::of(game, settings.notation);
    if (settings.move_numbers) picture.number_moves(game);
    return picture;
}

}  // namespace

Node SettingsScene::flag(std::string id, const std::string& label, bool Settings::*value) {
    const bool on = (*context().settings).*value;
    return ui::toggle(std::move(id), label, on, [this, value, on] {
        context().settings.change([&](Settings& changed) { changed.*value = !on; });
    });
}

Node SettingsScene::languages(double row_height) {
    std::vector<ui::Option> options{{"system", tr("The system's language")}};
    for (const KnownLanguage& language : kLanguages)
        options.push_back({std::string(language.code), std::string(language.name)});
    const KnownLanguage* chosen = language_of(context().settings->language);
    const auto choose = [this](std::size_t index) {
        context().settings.change([index](Settings& changed) {
            changed.language = index == 0 ? "" : kLanguages.at(index - 1).code;
        });
    };
    // The globe leads there for someone who cannot read the words.
    Node list = ui::row(
        ui::kGap, ui::icon(Icon::Globe, Tone::Muted, 24),
        ui::drop_down("language", std::move(options),
                      chosen == nullptr ? 0 : static_cast<std::size_t>(chosen - kLanguages.data()) + 1,
                      choose, row_height)
            .grown());
    return ui::column(
        4, std::move(list),
        ui::text(tr("The translations are made by a language model, and may have mistakes."), ui::kSmall));
}

Node SettingsScene::looks() {
    const Settings& settings = *context().settings;
    const auto set_appearance = [this](std::size_t index) {
        context().settings.change(
            [index](Settings& changed) { changed.appearance = static_cast<storage::Appearance>(index); });
    };
    const auto set_notation = [this](std::size_t index) {
        context().settings.change(
            [index](Settings& changed) { changed.notation = static_cast<Notation>(index); });
    };
    return ui::column(
        10,
        captioned(
            tr("Theme"),
            ui::choice("theme",
                       {{"dark", tr("Dark")}, {"light", tr("Light")}, {"contrast", tr("High contrast")}},
                       static_cast<std::size_t>(settings.appearance), set_appearance)),
        captioned(
            tr("Coordinates"),
            ui::column(
                4,
                ui::choice("notation", {{"classic", tr("Classic")}, {"tournament", tr("Tournament")}},
                           static_cast<std::size_t>(settings.notation), set_notation),
                ui::text(settings.notation == Notation::Classic ? tr("Letters are rows, from the top.")
                                                                : tr("Letters are columns, from the left."),
                         ui::kSmall))),
        ui::column(0, flag("numbers", tr("Move numbers on the stones"), &Settings::move_numbers),
                   flag("cells", tr("Caro as X and O in cells"), &Settings::caro_in_cells),
                   flag("sound", tr("Sound"), &Settings::sound),
                   !context().platform.can_fill_screen
                       ? Node()
                       : ui::toggle("full-screen", tr("Full screen"), context().full_screen,
                                    [this] { context().full_screen = !context().full_screen; })));
}

Node SettingsScene::engine_time(double row_height) {
    const auto now = static_cast<int>(context().settings->engine_time.count());
    const std::set<int> offered{100, 200, 500, 1'000, 2'000, 5'000, 10'000, 30'000, 60'000, 300'000, now};
    const std::vector<int> times(offered.begin(), offered.end());
    std::vector<ui::Option> options;
    options.reserve(times.size());
    for (const int time : times)
        options.push_back({std::to_string(time),
                           tr("{seconds} s a move", {{"seconds", fmt::format("{:g}", time / 1000.0)}})});
    const auto set = [this, times](std::size_t index) {
        context().settings.change(
            [&](Settings& settings) { settings.engine_time = Milliseconds(times[index]); });
    };
    return ui::drop_down("engine-time", std::move(options),
                         static_cast<std::size_t>(std::distance(offered.begin(), offered.find(now))), set,
                         row_height);
}

void SettingsScene::add_engine() {
    push<FileDialogScene>(storage::Sought::Program, [](Scene& dialog, const std::filesystem::path& program) {
        if (!os::is_program(program)) throw Error(tr("There is no program at that path that you may run."));
        dialog.context().settings.change([&](Settings& settings) {
            std::erase(settings.engines, program.string());
            settings.engines.push_back(program.string());
        });
        dialog.pop();
    });
}

Node SettingsScene::engines(double row_height) {
    const std::vector<std::string>& programs = context().settings->engines;
    Node section = ui::column(6);
    for (const std::string& program : programs) {
        const auto remove = [this, program] {
            context().settings.change([&](Settings& settings) { std::erase(settings.engines, program); });
        };
        const std::filesystem::path path = program;
        Node name = ui::column(0, ui::text(path.filename().string(), {14, Tone::Text, true}),
                               ui::text(path.parent_path().string(), ui::kSmall));
        section.add(ui::row(0, std::move(name).padded(10, 4).grown(),
                            ui::icon_button({"remove." + program, tr("Remove"), remove, Icon::Bin}))
                        .filled(Tone::Well));
    }
    section.add(
        programs.empty()
            ? ui::text(tr("Add any Gomocup engine, then pick it in a custom game or a study."), ui::kSmall)
            : engine_time(row_height));
    section.add(ui::button({"add-engine", tr("Add an engine"), [this] { add_engine(); }, Icon::Plus}));
    return section;
}

Node SettingsScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.height = 680, .may_crop = true});
    Node help = ui::column(
        0, flag("threats", tr("Show fours and open threes"), &Settings::show_threats),
        flag("warnings", tr("Warn me before a move that loses by force"), &Settings::warn_of_losses),
        ui::text(tr("Games played with either are not rated."), ui::kSmall));
    Node form = ui::column(
        12, languages(viewport.row_height()), looks(), captioned(tr("Help in a game"), std::move(help)),
        captioned(
            tr("The computer"),
            flag("resigns", tr("Level {level} and above resign a lost game", {{"level", kFirstStrongLevel}}),
                 &Settings::computer_resigns)),
        captioned(tr("Analysis"), analysis_choices(*this, viewport.row_height())),
        captioned(tr("Backup"), backup_choices(*this)),
        context().platform.can_run_programs ? captioned(tr("Other engines"), engines(viewport.row_height()))
                                            : Node());
    return stage.assemble(
        BoardView::still(context(), preview_of(*context().settings)),
        stage.form(going_back(), tr("Settings"), ui::scrolling("form", std::move(form)), {}));
}

}  // namespace gomoku::gui
