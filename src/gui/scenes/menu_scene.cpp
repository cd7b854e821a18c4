#include "gomoku/gui/scenes/menu_scene.hpp"

#include <cmath>

#include "gomoku/gui/board_view.hpp"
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
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

namespace {

constexpr ui::TextStyle kLargeButton{17, Tone::Text, true};

Node masthead(bool is_large) {
    Node name = ui::text(tr("Gomoku"), {is_large ? 46.0 : 24.0, Tone::Text, true, Align::Centre});
    Node motto = ui::text(tr("Five in a row"), {is_large ? 17.0 : 14.0, Tone::Accent, false, Align::Centre});
    if (is_large)
        return ui::column(0, std::move(name), std::move(motto)).justified(Align::Centre).padded(0, 8).grown();
    return ui::row(12, std::move(name), std::move(motto)).justified(Align::Centre).grown();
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

/// To the unfinished game, or to the lesson, or absent.
Node MenuScene::invitation() {
    // A game with a friend is in Recent only from its first stone.
    const net::Ticket* left = context().online.friends->ticket_for(context().last_game);
    if (left != nullptr && (!unfinished_ || unfinished_->id != left->game)) {
        const auto go_back = [this, link = left->room.link()] { push<FriendScene>(link); };
        return ui::large_button({"continue", tr("Continue"), go_back, Icon::Play, Emphasis::Primary},
                                {users_text(left->friend_name), ui::text(tr("Play a friend"))});
    }
    if (unfinished_) {
        return ui::large_button(
            {"continue", tr("Continue"), [this] { go_on(); }, Icon::Play, Emphasis::Primary},
            {users_text(unfinished_->players), ui::text(unfinished_->details)});
    }
    if (!is_newcomer_) return {};
    if (context().platform.has_storage_apart)
        return ui::large_button({"restore", tr("Restore a backup"), [this] { choose_backup(*this); },
                                 Icon::Folder, Emphasis::Selected},
                                {ui::text(tr("This app starts empty. To bring your games from the browser, "
                                             "make a backup there, under Settings."))});
    return ui::large_button({"welcome", tr("New here? Learn to play"), [this] { push<ChapterScene>(0U, 0U); },
                             Icon::Book, Emphasis::Selected},
                            {ui::text(tr("Five small positions teach you the game."))});
}

Node MenuScene::one_player(const Viewport& viewport, const Stage& stage) {
    const storage::Settings& settings = *context().settings;
    const auto start = [this, options = against_level(settings.level, settings.colour)] {
        new_game(options);
    };
    std::vector<ui::Option> levels;
    for (int level = kBlockerLevel; level <= kTopLevel; ++level)
        levels.push_back({std::to_string(level), play::seat_name(Seat::at_level(level))});
    const auto set_level = [this](std::size_t level) {
        context().settings.change(
            [level](storage::Settings& changed) { changed.level = static_cast<int>(level); });
    };
    const auto set_colour = [this](std::size_t colour) {
        context().settings.change(
            [colour](storage::Settings& changed) { changed.colour = static_cast<Colour>(colour); });
    };
    Node level = ui::drop_down("level", std::move(levels), static_cast<std::size_t>(settings.level),
                               set_level, viewport.row_height());
    const std::vector<ui::Option> colours{{"black", tr("Play Black")}, {"white", tr("Play White")}};
    const auto colour = static_cast<std::size_t>(settings.colour);
    Node terms = stage.is_wide()
                     ? ui::column(6, std::move(level), ui::choice("colour", colours, colour, set_colour))
                     : ui::row(6, std::move(level).grown(),
                               ui::drop_down("colour", colours, colour, set_colour, viewport.row_height()))
                           .aligned({});
    const coach::Rating& rating = context().progress->game_rating;
    const std::string advice =
        rating.games == 0 ? ""
                          : tr("Your rating is {rating}. Level {level} suits you.",
                               {{"rating", std::lround(rating.value)}, {"level", coach::even_level(rating)}});
    return ui::column(6,
                      ui::button({"one-player", tr("1 player"), start, Icon::Person,
                                  unfinished_ ? Emphasis::Plain : Emphasis::Primary},
                                 kLargeButton)
                          .at_least(0, 52),
                      std::move(terms), ui::text(advice, ui::kSmall.centred()));
}

/// Quit is in the far corner from the game's Menu button.
Node MenuScene::places() {
    const auto pair = [](Command left, Command right) {
        return ui::row(4, ui::menu_item(std::move(left)).grown(), ui::menu_item(std::move(right)).grown())
            .aligned({});
    };
    const auto study = [this] { push<StudyMenuScene>(); };
    const Command settings{"settings", tr("Settings"), [this] { push<SettingsScene>(); }, Icon::Gear};
    return ui::column(
        0,
        drafts_ == 0
            ? Node()
            : ui::menu_item({"drafts", tr_n("{count} unsaved study", "{count} unsaved studies", drafts_),
                             study, Icon::Pencil, Emphasis::Selected}),
        pair({"load", tr("Load"), [this] { push<LoadScene>(); }, Icon::Folder},
             {"custom", tr("Custom game"), [this] { push<CustomGameScene>(); }, Icon::Sliders}),
        pair({"puzzles", tr("Puzzles"), [this] { push<PuzzleChoiceScene>(); }, Icon::Target},
             {"lesson", tr("How to play"), [this] { push<CourseScene>(); }, Icon::Book}),
        pair({"study", tr_in("a place", "Study"), study, Icon::Branches},
             {"progress", tr("Progress"), [this] { push<ProgressScene>(); }, Icon::Chart}),
        !context().platform.can_quit ? ui::menu_item(settings)
                                     : pair(settings, {"quit", tr("Quit"), [this] { quit(); }, Icon::Power}));
}

Node MenuScene::build(const Viewport& viewport) {
    const bool shows_game = unfinished_ && unfinished_->game && !unfinished_->is_timed;
    const Stage stage(viewport, {.height = 500, .may_crop = !shows_game});
    const Notation notation = context().settings->notation;
    Node board = BoardView::still(
        context(), shows_game ? BoardPicture::of(*unfinished_->game, notation)
                              : BoardPicture{unfinished_ ? Board() : showpiece().board(), notation});
    const bool is_roomy = stage.inner_height() > 640;
    const Command two{"two-players", tr("2 players"), [this] { new_game({}); }, Icon::People};
    const Command apart{"friend", tr("Play a friend"), [this] { push<FriendScene>(); }, Icon::Globe};
    Node people = is_roomy ? ui::column(6, ui::button(two, kLargeButton).at_least(0, 52),
                                        ui::button(apart, kLargeButton).at_least(0, 52))
                           : ui::buttons({two, apart});
    Node content =
        ui::column(is_roomy ? 16 : 6, masthead(is_roomy), invitation(), one_player(viewport, stage),
                   std::move(people), is_roomy ? ui::spacer().grown(0.5) : Node(), places());
    return stage.assemble(std::move(board), ui::scrolling("menu", std::move(content).grown()).at_most(480));
}

}  // namespace gomoku::gui
