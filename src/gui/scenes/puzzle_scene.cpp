#include "gomoku/gui/scenes/puzzle_scene.hpp"

#include <cmath>

#include <fmt/format.h>

namespace gomoku::gui {

namespace {

/// Of the rounded values, so that it adds up with those on show.
long change_between(const coach::Rating& before, const coach::Rating& after) {
    return std::lround(after.value) - std::lround(before.value);
}

}  // namespace

PuzzleScene::PuzzleScene(Context& context, const coach::PuzzleFilter& filter,
                         std::vector<coach::Puzzle> first)
    : Scene(context), filter_(filter), waiting_(std::move(first)), view_(context, take_next()) {}

coach::Puzzle PuzzleScene::take_next() {
    if (waiting_.empty())
        waiting_.push_back(next_puzzle(*context().progress, filter_, context().today(), seen_).value());
    coach::Puzzle puzzle = std::move(waiting_.front());
    waiting_.erase(waiting_.begin());
    seen_.insert(puzzle.id());
    is_daily_ = puzzle.id() == coach::puzzle_of_the_day(context().today()).id();
    return puzzle;
}

void PuzzleScene::go_on() {
    if (waiting_.empty() && filter_.count() == 0) return pop();
    view_.begin(take_next());
    is_recorded_ = false;
    rating_change_.reset();
}

Wake PuzzleScene::update(Milliseconds elapsed) {
    const Wake wake = view_.update(elapsed);
    record();
    view_.leave_if_judged();
    return wake;
}

void PuzzleScene::record() {
    const bool is_flawless = view_.exercise().is_flawless();
    if (is_recorded_ || (is_flawless && !view_.is_solved())) return;
    is_recorded_ = true;
    context().progress.change([&](coach::Progress& progress) {
        const coach::Rating before = progress.puzzle_rating;
        const bool is_rated = progress.is_rated(view_.puzzle());
        progress.record_attempt(view_.puzzle(), is_flawless, context().today());
        if (is_rated) rating_change_ = change_between(before, progress.puzzle_rating);
    });
}

std::string PuzzleScene::title() const {
    if (context().progress->is_from_own_game(view_.puzzle())) return tr("From your game");
    if (filter_.motif && filter_.motif == view_.puzzle().motif) return label_of(*filter_.motif);
    return is_daily_ ? tr("Puzzle of the day") : tr("Puzzle");
}

std::string PuzzleScene::instruction() const {
    const coach::Puzzle& puzzle = view_.puzzle();
    return puzzle.goal != coach::Puzzle::Goal::Win && context().progress->is_from_own_game(puzzle)
               ? tr("You went wrong here once. Find a move that does not lose by force.")
               : view_.instruction();
}

/// What a hint would cost, or what has come of the attempt.
std::string PuzzleScene::stakes() const {
    const coach::Progress& progress = *context().progress;
    const auto attempt = progress.attempts.find(view_.puzzle().id());
    const bool is_unsolved = attempt != progress.attempts.end() && !attempt->second.solved;
    if (is_recorded_ || (is_unsolved && attempt->second.is_waiting(context().today())))
        return view_.exercise().is_flawless() && !is_unsolved
                   ? ""
                   : tr("This one does not count as solved. It comes back tomorrow.");
    if (!progress.is_rated(view_.puzzle()))
        return tr("This one is not rated. With a hint it does not count as solved.");
    const long cost =
        change_between(progress.puzzle_rating_after(view_.puzzle(), false), progress.puzzle_rating);
    return tr_n("A hint or a wrong move costs {count} rating point.",
                "A hint or a wrong move costs {count} rating points.", static_cast<std::size_t>(cost));
}

Node PuzzleScene::standing(const Stage& stage) const {
    const coach::Progress& progress = *context().progress;
    const long change = rating_change_.value_or(0);
    const std::string change_text =
        change == 0 ? "" : fmt::format("{}{}", change > 0 ? "+" : "−", std::abs(change));
    const ui::TextStyle figure = stage.is_tight() ? ui::kStrong : ui::kHeading;
    return ui::column(2,
                      ui::row(ui::kGap, ui::text(tr("Your puzzle rating"), ui::kSmall).grown(),
                              ui::text(change_text, figure.in(change > 0 ? Tone::Good : Tone::Bad))
                                  .named("rating-change"),
                              ui::text(std::to_string(std::lround(progress.puzzle_rating.value)), figure)),
                      ui::text(stakes(), ui::kSmall))
        .padded(4, 0);
}

Node PuzzleScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.is_brief = true});
    const coach::Puzzle& puzzle = view_.puzzle();
    Node difficulty = ui::text(stars_for(puzzle.difficulty()), {16, Tone::Accent}).named("difficulty");
    difficulty.tooltip = tr("Difficulty");
    Node answer = view_.feedback(stage);
    Node question = ui::column(
        stage.gap(), view_.task(), view_.terms(stage), answer ? Node() : standing(stage),
        answer ? Node() : ui::text(instruction(), prose(stage)).padded(4, 0),
        !answer && view_.exercise().was_hinted() && puzzle.motif ? motif_card(stage, *puzzle.motif) : Node());
    if (answer) {
        answer = ui::column(stage.gap(), std::move(answer), standing(stage),
                            view_.is_solved() && puzzle.motif ? motif_card(stage, *puzzle.motif) : Node());
    }
    const Command onward{"way-on",
                         view_.is_solved() ? tr("Next puzzle") : tr("Skip"),
                         view_.once_judged([this] { go_on(); }),
                         {},
                         view_.is_solved() ? Emphasis::Primary : Emphasis::Plain};
    ExercisePanel panel{
        "puzzle." + puzzle.id(), title_bar(view_.once_judged(going_back()), title(), std::move(difficulty)),
        std::move(question),     std::move(answer),
        view_.line(stage),       {view_.take_back_or(view_.hint()), onward}};
    return stage.assemble(view_.board(), std::move(panel).assemble(stage));
}

}  // namespace gomoku::gui
