#include "gomoku/gui/scenes/puzzle_scene.hpp"

#include <cmath>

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

Node PuzzleScene::heading() {
    const coach::Puzzle& puzzle = exercise().puzzle();
    std::string stars;
    for (int star = 1; star <= 5; ++star) stars += star <= puzzle.difficulty() ? "★" : "☆";
    Node difficulty = ui::text(stars, {16, Tone::Accent}).named("difficulty");
    difficulty.tooltip = tr("Difficulty");
    return title_bar(going_back(),
                     context().progress->is_from_own_game(puzzle) ? tr("From your game") : tr("Puzzle"),
                     std::move(difficulty));
}

Node PuzzleScene::introduction(const Stage& stage) {
    const coach::Progress& progress = *context().progress;
    const auto tile = [&](std::string figure, std::string caption) {
        return ui::column(0, ui::text(std::move(figure), ui::kHeading.centred()),
                          ui::text(std::move(caption), ui::kSmall.centred()))
            .padded(4, stage.gap())
            .filled(Tone::Well)
            .grown();
    };
    const std::size_t total = coach::built_in_puzzles().size() + progress.missed.size();
    return ui::column(
        1.5 * stage.gap(), task(),
        ui::text(exercise().puzzle().goal == coach::Puzzle::Goal::Win
                     ? tr("Force five in a row. Any move that still wins is accepted.")
                     : tr("Your opponent threatens to win by force. Find a move that stops it."),
                 {14, Tone::Muted})
            .padded(4, 0),
        ui::row(ui::kGap,
                tile(std::to_string(std::lround(progress.puzzle_rating.value)), tr("Puzzle rating")),
                tile(tr("{solved} of {total}", {{"solved", progress.solved_count()}, {"total", total}}),
                     tr_in("count of puzzles", "Solved")))
            .aligned({}));
}

Command PuzzleScene::way_on() {
    const auto next = [this] {
        seen_.push_back(exercise().puzzle().id());
        begin(context().progress->next_puzzle(seen_));
        failure_recorded_ = success_recorded_ = false;
    };
    return {"way-on", is_solved() ? tr("Next puzzle") : tr("Skip"), next};
}

}  // namespace gomoku::gui
