#include "gomoku/gui/scenes/menu_scene.hpp"

#include <fmt/format.h>

#include "gomoku/gui/scenes/custom_game_scene.hpp"
#include "gomoku/gui/scenes/lesson_scene.hpp"
#include "gomoku/gui/scenes/load_scene.hpp"
#include "gomoku/gui/scenes/puzzle_scene.hpp"
#include "gomoku/gui/scenes/settings_scene.hpp"
#include "gomoku/play/levels.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

namespace {

/// A position from self-play, for the board beside the menu.
Board showpiece() {
    return records::read_game("j7i7m9j6h8i6i5g8h7h9i10g9g6g10g7i9j9i8f9h6j8h11g11h13h12j11")
        .record.final_board();
}

}  // namespace

MenuScene::MenuScene(Context& context) : Scene(context), view_(context), showpiece_(showpiece()) {}

void MenuScene::on_show() {
    play::Problems problems;
    unfinished_ = play::unfinished_game(context().folders.recent(), problems);
    for (const std::string& problem : problems) {
        if (reported_.insert(problem).second) context().problems.push_back(problem);
    }
}

void MenuScene::set_level(int level) {
    context().settings.change([level](play::Settings& settings) { settings.level = level; });
}

void MenuScene::add_one_player(Page& page, Box& panel) {
    const play::Settings& settings = *context().settings;
    const int level = settings.level;
    const auto start = [this, options = play::against_level(level, settings.colour)] { new_game(options); };
    add_button(page, panel.cut_top(52),
               {"1 player", start, unfinished_ ? Emphasis::Plain : Emphasis::Primary});
    add_stepper(page, panel.cut_top(kButtonHeight), "level", play::seat_name(play::Seat::at_level(level)),
                only_if(level > play::kBlockerLevel, [this, level] { set_level(level - 1); }),
                only_if(level < play::kTopLevel, [this, level] { set_level(level + 1); }));
    add_choice(page, panel.cut_top(kButtonHeight, 4), {"Play Black", "Play White"},
               static_cast<int>(settings.colour), [this](int index) {
                   context().settings.change(
                       [index](play::Settings& changed) { changed.colour = static_cast<Colour>(index); });
               });
    const coach::Rating& rating = context().progress->game_rating;
    const std::string advice = rating.games == 0 ? "Black moves first"
                                                 : fmt::format("Your rating is {:.0f}. Level {} suits you.",
                                                               rating.value, coach::even_level(rating));
    add_label(page, panel.cut_top(26, 14), advice, style::kSmall.centred());
}

void MenuScene::build(Page& page) {
    auto [board, panel] = add_stage(page);
    view_.add_to(page, board, {showpiece_, context().settings->notation});

    panel.cut_top(unfinished_ ? 14 : 44, 0);
    add_label(page, panel.cut_top(60, 0), "Gomoku", {50, palette::kText, true, Align::Centre});
    add_label(page, panel.cut_top(26, unfinished_ ? 30 : 48), "Five in a row",
              {18, palette::kAccent, false, Align::Centre});
    if (unfinished_) {
        add_button(page, panel.cut_top(52, 6),
                   {"Continue", [this, file = unfinished_->file] { open_file(file); }, Emphasis::Primary});
        add_label(page, panel.cut_top(20, 0), unfinished_->players,
                  {14, palette::kText, false, Align::Centre});
        add_label(page, panel.cut_top(20, 18), unfinished_->details,
                  {13, palette::kMuted, false, Align::Centre});
    }
    add_one_player(page, panel);
    add_button(page, panel.cut_top(52), {"2 players", [this] { new_game({}); }});

    const std::array rows{panel.cut_bottom(kButtonHeight), panel.cut_bottom(kButtonHeight),
                          panel.cut_bottom(kButtonHeight)};
    add_buttons(
        page, rows[2],
        {{"Load", [this] { push<LoadScene>(); }}, {"Custom game", [this] { push<CustomGameScene>(); }}});
    add_buttons(
        page, rows[1],
        {{"Puzzles", [this] { push<PuzzleScene>(); }}, {"How to play", [this] { push<LessonScene>(); }}});
    add_buttons(page, rows[0],
                {{"Settings", [this] { push<SettingsScene>(); }}, {"Quit", [this] { quit(); }}});
}

}  // namespace gomoku::gui
