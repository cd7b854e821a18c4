#include "gomoku/gui/scenes/puzzle_scene.hpp"

#include <fmt/format.h>

namespace gomoku::gui {

Wake PuzzleScene::update(Milliseconds elapsed) {
    const Wake wake = ExerciseScene::update(elapsed);
    const auto record = [this](bool solved) {
        context().progress.change(
            [&](coach::Progress& progress) { progress.record_attempt(exercise().puzzle(), solved); });
    };
    if (!exercise().is_flawless() && !failure_recorded_) {
        failure_recorded_ = true;
        record(false);
    }
    if (is_solved() && !success_recorded_) {
        success_recorded_ = true;
        record(true);
    }
    return wake;
}

void PuzzleScene::add_introduction(Page& page, Box& panel) {
    const coach::Puzzle& puzzle = exercise().puzzle();
    const coach::Progress& progress = *context().progress;
    const Box heading = panel.cut_top(30, 12);
    std::string stars;
    for (int star = 1; star <= 5; ++star) stars += star <= puzzle.difficulty() ? "★" : "☆";
    add_label(page, heading, progress.is_from_own_game(puzzle) ? "From your game" : "Puzzle",
              style::kHeading);
    add_label(page, heading, stars, {16, palette::kAccent, false, Align::Right});
    add_task(page, panel);
    const char* help = puzzle.goal == coach::Puzzle::Goal::Win
                           ? "Force five in a row. Any move that still wins is accepted."
                           : "Your opponent threatens to win by force. Find a move that stops it.";
    add_paragraph(page, panel, help, {15, palette::kMuted});

    const Box figures = panel.cut_top(66, 12);
    const std::array<std::pair<std::string, const char*>, 2> tiles{
        {{fmt::format("{:.0f}", progress.puzzle_rating.value), "Puzzle rating"},
         {fmt::format("{} of {}", progress.solved_count(),
                      coach::built_in_puzzles().size() + progress.missed.size()),
          "Solved"}}};
    int column = 0;
    for (const auto& [figure, caption] : tiles) {
        Box tile = figures.column(column++, 2);
        add_card(page, tile, palette::kWell);
        tile = tile.inset(9);
        add_label(page, tile.cut_top(27, 0), figure, style::kHeading.centred());
        add_label(page, tile, caption, style::kSmall.centred());
    }
}

std::vector<Button> PuzzleScene::ways_on() {
    const auto next = [this] {
        seen_.push_back(exercise().puzzle().id());
        begin(context().progress->next_puzzle(seen_));
        failure_recorded_ = success_recorded_ = false;
    };
    return {back_button("Menu"),
            {is_solved() ? "Next puzzle" : "Skip", next, is_solved() ? Emphasis::Primary : Emphasis::Plain}};
}

}  // namespace gomoku::gui
