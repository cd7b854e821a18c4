#include "gomoku/gui/scenes/menu_scene.hpp"

#include <cmath>

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/level_emblems.hpp"
#include "gomoku/gui/scenes/backup_scenes.hpp"
#include "gomoku/gui/scenes/chapter_scene.hpp"
#include "gomoku/gui/scenes/course_scene.hpp"
#include "gomoku/gui/scenes/custom_game_scene.hpp"
#include "gomoku/gui/scenes/friend_scene.hpp"
#include "gomoku/gui/scenes/load_scene.hpp"
#include "gomoku/gui/scenes/progress_scene.hpp"
#include "gomoku/gui/scenes/puzzle_choice_scene.hpp"
#include "gomoku/gui/scenes/settings_scene.hpp"
#include "gomoku/gui/scenes/study_menu_scene.hpp"
#include "gomoku/os/files.hpp"

namespace gomoku::gui {

namespace {

constexpr ui::TextStyle kLargeButton{17, Tone::Text, true};

constexpr double kWidestMenu = 480;

/// An icon above its label, on a surface of its own.
Node tile(const Command& command, double height) {
    Node node = ui::tool_button(command).at_least(ui::kTarget, height).grown();
    node.tooltip.clear();
    if (!node.fill) node.fill = Tone::Well;
    return node;
}

}  // namespace

void MenuScene::on_show() {
    drafts_ = study::count_drafts(context().folders.drafts());
    on_storage_change();
}

void MenuScene::on_storage_change() {
    storage::Problems problems;
    unfinished_ = play::unfinished_game(context().folders.recent(), problems);
    for (const std::string& problem : problems) {
        if (reported_.insert(problem).second) context().problems.push_back(problem);
    }
    const coach::Progress& progress = *context().progress;
    is_newcomer_ = !context().settings->has_seen_lesson && progress.attempts.empty() &&
                   progress.game_rating.games == 0 && !os::is_present(context().folders.recent());
}

bool MenuScene::on_key(Key key) {
    if (key != Key{SDLK_o, true}) return false;
    choose_game_to_open();
    return true;
}

/// Another window may have played on since the menu was shown.
void MenuScene::go_on() {
    if (!os::is_present(unfinished_.value().file)) on_show();
    if (unfinished_) open_file(unfinished_->file);
}

Command MenuScene::one_player() {
    const storage::Settings& settings = *context().settings;
    const auto start = [this, options = against_level(settings.level, settings.colour)] {
        new_game(options);
    };
    return {"one-player", tr("1 player"), start, Icon::Person,
            going_on() ? Emphasis::Plain : Emphasis::Primary};
}

/// A game with a friend is in Recent only from its first stone, and until then only its ticket knows of it.
const net::Ticket* MenuScene::waiting_room() {
    const net::Ticket* left = context().online.friends->ticket_for(context().last_game);
    return left != nullptr && (!unfinished_ || unfinished_->id != left->game) ? left : nullptr;
}

std::optional<Command> MenuScene::going_on() {
    Command command{"continue", tr("Continue"), [this] { go_on(); }, Icon::Play, Emphasis::Primary};
    if (const net::Ticket* left = waiting_room()) {
        command.action = [this, link = left->room.link()] { push<FriendScene>(link); };
    } else if (!unfinished_) {
        return std::nullopt;
    }
    return command;
}

/// The whole of it is a button, and a plate says for what.
Node MenuScene::board(const Stage& stage, bool shows_game) {
    const Notation notation = context().settings->notation;
    Node board = BoardView::still(
        context(), shows_game ? BoardPicture::of(*unfinished_->game, notation)
                              : BoardPicture{going_on() ? Board() : showpiece().board(), notation});
    const auto resumed = going_on();
    board.role = ui::Role::Button;
    board.label = resumed ? resumed->label : tr("New game");
    board.press = resumed ? resumed->action : one_player().action;
    if (stage.board_width() < 240) return board;
    Node plate = ui::row(ui::kGap, ui::icon(Icon::Play, Tone::Accent, 18), ui::text(board.label, ui::kStrong))
                     .padded(16, 7)
                     .filled(Tone::Panel);
    plate.radius = 18;
    board.align = Align::Centre;
    board.children = {ui::spacer().grown(9), std::move(plate), ui::spacer()};
    return board;
}

/// Quit is far from the game's Menu button.
std::vector<Command> MenuScene::program_commands() {
    std::vector<Command> commands{
        {"settings", tr("Settings"), [this] { push<SettingsScene>(); }, Icon::Gear}};
    if (context().platform.can_quit)
        commands.push_back({"quit", tr("Quit"), [this] { quit(); }, Icon::Power});
    return commands;
}

Node MenuScene::masthead(Density density) {
    if (density == Density::Roomy)
        return ui::column(0, ui::text(tr("Gomoku"), {46, Tone::Text, true, Align::Centre}),
                          ui::text(tr("Five in a row"), {17, Tone::Accent, false, Align::Centre}))
            .justified(Align::Centre)
            .grown();
    if (density == Density::Stacked)
        return ui::row(12, ui::text(tr("Gomoku"), {28, Tone::Text, true}),
                       ui::text(tr("Five in a row"), ui::kBody.in(Tone::Accent)))
            .justified(Align::Centre)
            .grown();
    Node bar = ui::row(0, ui::text(tr("Gomoku"), {24, Tone::Text, true}).padded(4, 0).grown());
    for (Command& command : program_commands()) bar.add(ui::icon_button(std::move(command)));
    return bar;
}

/// To the unfinished game, or to the lesson, or absent.
Node MenuScene::invitation(Density density) {
    const auto offer = [density](Command command, std::vector<Node> remarks) {
        if (density == Density::Closest) return ui::button(std::move(command));
        return ui::large_button(std::move(command), std::move(remarks));
    };
    if (const auto resumed = going_on()) {
        if (const net::Ticket* left = waiting_room())
            return offer(*resumed, {users_text(left->friend_name), ui::text(tr("Play a friend"))});
        return offer(*resumed,
                     {users_text(unfinished_.value().players), ui::text(unfinished_.value().details)});
    }
    if (!is_newcomer_) return {};
    if (context().platform.has_storage_apart)
        return offer({"restore", tr("Restore a backup"), [this] { choose_backup(*this); }, Icon::Folder,
                      Emphasis::Selected},
                     {ui::text(tr("This app starts empty. To bring your games from the browser, "
                                  "make a backup there, under Settings."))});
    return offer({"welcome", tr("New here? Learn to play"), [this] { push<ChapterScene>(0U, 0U); },
                  Icon::Book, Emphasis::Selected},
                 {ui::text(tr("Five small positions teach you the game."))});
}

void MenuScene::choose_level(int level) {
    context().settings.change([level](storage::Settings& changed) { changed.level = level; });
}

/// The level and the colour.
Node MenuScene::terms(Density density, double row_height) {
    const storage::Settings& settings = *context().settings;
    std::vector<ui::Option> levels;
    for (int level = kBlockerLevel; level <= kTopLevel; ++level)
        levels.push_back(option_for(Seat::at_level(level), std::to_string(level)));
    const auto set_level = [this](std::size_t level) { choose_level(static_cast<int>(level)); };
    const auto set_colour = [this](std::size_t colour) {
        context().settings.change(
            [colour](storage::Settings& changed) { changed.colour = static_cast<Colour>(colour); });
    };
    Node level = ui::drop_down("level", std::move(levels), static_cast<std::size_t>(settings.level),
                               set_level, row_height);
    const std::vector<ui::Option> colours{{"black", tr("Play Black")}, {"white", tr("Play White")}};
    const auto colour = static_cast<std::size_t>(settings.colour);
    Node manner = density >= Density::Close
                      ? Node()
                      : ui::text(manner_of(settings.level), ui::kSmall).named("manner").padded(4, 0);
    if (density == Density::Roomy)
        return ui::column(6, std::move(level), std::move(manner), advice(),
                          ui::choice("colour", colours, colour, set_colour));
    return ui::column(
        4,
        ui::row(6, std::move(level).grown(), ui::drop_down("colour", colours, colour, set_colour, row_height))
            .aligned({}),
        std::move(manner), density == Density::Closest ? Node() : advice());
}

/// A button, if another level is chosen.
Node MenuScene::advice() {
    const coach::Rating& rating = context().progress->game_rating;
    if (rating.games == 0) return {};
    const int level = coach::even_level(rating);
    const std::string words = tr("Your rating is {rating}. Level {level} suits you.",
                                 {{"rating", std::lround(rating.value)}, {"level", level}});
    if (level == context().settings->level) return ui::text(words, ui::kSmall).padded(4, 0);
    return ui::button({"suited-level", words, [this, level] { choose_level(level); }, emblem_of(level)},
                      {13});
}

/// By what a player has come to do.
Node MenuScene::places(Density density) {
    const auto study = [this] { push<StudyMenuScene>(); };
    std::vector<std::pair<std::string, std::vector<Command>>> groups{
        {tr("More ways to play"),
         {{"load", tr("Load"), [this] { push<LoadScene>(); }, Icon::Folder},
          {"custom", tr("Custom game"), [this] { push<CustomGameScene>(); }, Icon::Sliders},
          {"friend", tr("Play a friend"), [this] { push<FriendScene>(); }, Icon::Globe}}},
        {tr("Get better"),
         {{"lesson", tr("How to play"), [this] { push<CourseScene>(); }, Icon::Book},
          {"puzzles", tr("Puzzles"), [this] { push<PuzzleChoiceScene>(); }, Icon::Target},
          {"study", tr_in("a place", "Study"), study, Icon::Branches},
          {"progress", tr("Progress"), [this] { push<ProgressScene>(); }, Icon::Chart}}}};
    const Command drafts{"drafts", tr_n("{count} unsaved study", "{count} unsaved studies", drafts_), study,
                         Icon::Pencil, Emphasis::Selected};
    if (density == Density::Closest) {
        if (drafts_ > 0) groups.back().second.push_back(drafts);
        Node icons = ui::group(ui::Flow::Wrap, 0);
        for (const auto& [caption, commands] : groups) {
            for (const Command& command : commands) icons.add(ui::icon_button(command).grown());
        }
        return icons;
    }
    Node all = ui::column(density == Density::Roomy ? 12 : 6);
    for (const auto& [caption, commands] : groups) {
        Node tiles = ui::row(6).aligned({});
        for (const Command& command : commands) tiles.add(tile(command, density == Density::Roomy ? 64 : 52));
        all.add(density == Density::Close ? std::move(tiles) : captioned(caption, std::move(tiles)));
    }
    if (drafts_ > 0) all.add(ui::menu_item(drafts));
    return all;
}

Node MenuScene::entries(Density density, double row_height) {
    const bool is_roomy = density == Density::Roomy;
    const auto large = [=](Command command) {
        if (density == Density::Closest) {
            command.icon.reset();
            return ui::button(std::move(command));
        }
        return ui::button(std::move(command), kLargeButton).at_least(0, is_roomy ? 56 : 48);
    };
    Node one = large(one_player());
    Node two = large({"two-players", tr("2 players"), [this] { new_game({}); }, Icon::People});
    if (density > Density::Stacked)
        return ui::column(
            density == Density::Plain ? 10 : 4, masthead(density), invitation(density),
            ui::column(6, ui::group(ui::Flow::Wrap, 6, std::move(one).grown(), std::move(two).grown()),
                       terms(density, row_height)),
            ui::spacer(), places(density));
    Node foot = ui::row(6);
    for (Command& command : program_commands()) {
        command.emphasis = Emphasis::Quiet;
        foot.add(ui::button(std::move(command), ui::kBody).grown());
    }
    return ui::column(is_roomy ? 16 : 10, masthead(density), invitation(density),
                      ui::column(6, std::move(one), terms(density, row_height)), std::move(two),
                      places(density), ui::column(0, std::move(foot)).justified(Align::End).grown(0.5));
}

Node MenuScene::build(const Viewport& viewport) {
    const bool shows_game =
        unfinished_ && unfinished_->game && !unfinished_->is_timed && waiting_room() == nullptr;
    const Stage stage(viewport, {.height = 500, .may_crop = !shows_game});
    const double width = std::min(stage.inner_width(), kWidestMenu);
    Node content;
    for (const Density density :
         {Density::Roomy, Density::Stacked, Density::Plain, Density::Close, Density::Closest}) {
        // Merely to measure it would open fonts that delay the first frame.
        if (density == Density::Roomy && stage.inner_height() < 720) continue;
        content = entries(density, viewport.row_height());
        if (viewport.height_of(content, width) <= stage.inner_height() &&
            viewport.least_width_of(content) <= width)
            break;
    }
    return stage.assemble(board(stage, shows_game), std::move(content).named("menu").at_most(kWidestMenu));
}

}  // namespace gomoku::gui
