#include "gomoku/gui/scenes/progress_scene.hpp"

#include <cmath>

#include "gomoku/gui/coaching/cards.hpp"
#include "gomoku/gui/coaching/graphs.hpp"
#include "gomoku/gui/level_emblems.hpp"
#include "gomoku/gui/scenes/career_scene.hpp"
#include "gomoku/gui/scenes/puzzle_scene.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

namespace {

Node rating_section(std::string name, const coach::Rating& rating,
                    const std::vector<coach::RatingPoint>& history, std::string remark, double graph_height) {
    const std::string figure = rating.games == 0 ? "–" : std::to_string(std::lround(rating.value));
    return ui::column(
        4,
        ui::row(ui::kGap,
                ui::column(0, ui::text(std::move(name), ui::kStrong), ui::text(std::move(remark), ui::kSmall))
                    .grown(),
                ui::text(figure, {24, Tone::Accent, true})),
        history.size() < 2 ? Node() : rating_graph(history, graph_height));
}

Node score_section(const coach::Progress& progress) {
    Node section = ui::column(4, ui::text(tr("Rated games against each level"), ui::kStrong));
    if (progress.scores.empty())
        section.add(
            ui::text(tr("None yet. A game is rated if you take no move back and have no help."), ui::kSmall));
    for (const auto& [level, score] : progress.scores)
        section.add(tally_row(ui::icon(emblem_of(level), Tone::Accent, 18),
                              play::seat_name(Seat::at_level(level)), score));
    return section;
}

}  // namespace

Command ProgressScene::training() {
    const auto weaknesses = context().progress->weaknesses();
    if (weaknesses.empty())
        return {"train", tr("Solve puzzles"), [this] { push<PuzzleScene>(coach::PuzzleFilter()); },
                Icon::Target, Emphasis::Primary};
    const coach::Motif weakest = weaknesses.front().first;
    return {"train", tr("Train: {motif}", {{"motif", label_of(info_of(weakest).trained_by)}}),
            [this, weakest] { push<PuzzleScene>(coach::training_for(weakest)); }, Icon::Target,
            Emphasis::Primary};
}

Node ProgressScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.width = 400, .height = 680, .may_crop = true});
    const coach::Progress& progress = *context().progress;
    const auto games = static_cast<std::size_t>(progress.game_rating.games);
    const double graph_height = std::clamp((stage.inner_height() - 620) / 2, 72.0, 200.0);
    Node body = ui::column(
        16,
        rating_section(tr("Game rating"), progress.game_rating, progress.game_history,
                       tr_n("{count} rated game", "{count} rated games", games), graph_height),
        rating_section(tr("Puzzle rating"), progress.puzzle_rating, progress.puzzle_history,
                       tr_n("{count} puzzle solved", "{count} puzzles solved", progress.solved_count()),
                       graph_height),
        motif_counts(tr("Missed most often"), progress.misses),
        ui::button({"career", tr("Review all games"), [this] { push<CareerScene>(); }, Icon::Lens}),
        score_section(progress));
    return stage.assemble(BoardView::still(context(), {showpiece().board(), context().settings->notation}),
                          stage.form(going_back(), tr("Progress"), ui::scrolling("progress", std::move(body)),
                                     ui::button(training())));
}

}  // namespace gomoku::gui
