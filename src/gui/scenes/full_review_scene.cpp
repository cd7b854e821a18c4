#include "gomoku/gui/scenes/full_review_scene.hpp"

#include <fmt/format.h>

#include "gomoku/base/text.hpp"
#include "gomoku/coach/sentences.hpp"
#include "gomoku/gui/coaching/graphs.hpp"
#include "gomoku/gui/coaching/review_tables.hpp"
#include "gomoku/gui/coaching/set_commands.hpp"
#include "gomoku/gui/prospects.hpp"
#include "gomoku/gui/regions.hpp"
#include "gomoku/gui/scenes/exercise_scene.hpp"
#include "gomoku/gui/scenes/study_scene.hpp"
#include "gomoku/gui/study/review_notes.hpp"
#include "gomoku/gui/thumbnail.hpp"
#include "gomoku/records/sgf.hpp"

namespace gomoku::gui {

using coach::Grade;

FullReviewScene::FullReviewScene(Context& context, std::shared_ptr<coach::Debriefing> debriefing,
                                 ReviewHome home)
    : Scene(context), debriefing_(std::move(debriefing)), home_(std::move(home)), view_(context) {
    collect();
}

void FullReviewScene::collect() {
    debriefing_->update();
    if (is_ready_ || !debriefing_->review()) return;
    is_ready_ = true;
    const std::size_t decisive = review().decisive.value_or(review().moves.size() - 1);
    const auto own_loss = [this](const coach::ReviewedMove& move) {
        return is_the_computers(move) || move.is_opening ? -1 : move.loss();
    };
    const auto worst =
        std::max_element(review().moves.begin(), review().moves.end(),
                         [&](const auto& a, const auto& b) { return own_loss(a) < own_loss(b); });
    const std::vector<coach::OpeningError>& opening = debriefing_->lessons().value().opening;
    if (!review().decisive && !opening.empty()) return go_to(opening.back().index);
    go_to(is_the_computers(review().moves[decisive])
              ? static_cast<std::size_t>(worst - review().moves.begin())
              : decisive);
}

Wake FullReviewScene::update(Milliseconds elapsed) {
    collect();
    return is_ready_ ? view_.update(elapsed) : kSoon;
}

/// The engine passes a move that changes no result, but a lesson may still have something to say of it.
const coach::Reason& FullReviewScene::reason() const {
    for (const coach::Lesson& lesson : debriefing_->lessons().value().mistakes) {
        if (lesson.index == index_ && current().grade <= Grade::Good) return lesson.reason;
    }
    return current().reason;
}

void FullReviewScene::go_to(std::size_t index) {
    index_ = index;
    walk_ = LineWalk(debriefing_->before(index), current().played, reason(), sign_of(current().grade));
    if (const auto& better = reason().better) walk_.add_mark(Mark::of(better->point, Sign::advice()));
}

void FullReviewScene::step(int moves) {
    if (is_ready_)
        go_to(static_cast<std::size_t>(
            std::clamp(static_cast<int>(index_) + moves, 0, static_cast<int>(review().moves.size()) - 1)));
}

bool FullReviewScene::on_key(Key key) {
    const int all = static_cast<int>(debriefing_->game().moves().size());
    switch (key.code) {
        case SDLK_LEFT: step(-1); break;
        case SDLK_RIGHT: step(1); break;
        case SDLK_HOME: step(-all); break;
        case SDLK_END: step(all); break;
        case SDLK_UP: walk_.step(-1); break;
        case SDLK_DOWN: walk_.step(1); break;
        case SDLK_a:
            if (is_ready_) analyse();
            break;
        default: return false;
    }
    return true;
}

std::vector<KeyHelp> FullReviewScene::keys() {
    return {{"← →", tr("Previous or next move")},
            {tr("Home, End"), tr("First or last move")},
            {"↑ ↓", tr("Previous or next step")},
            {"A", tr("Analyse from here")}};
}

Callback FullReviewScene::jump_to_error(int direction) {
    for (std::size_t index = index_;
         (index += static_cast<std::size_t>(direction)) < review().moves.size();) {
        if (review().moves[index].grade > Grade::Good) return [this, index] { go_to(index); };
    }
    return {};
}

/// In a study of its own, before the move on show.
void FullReviewScene::analyse() {
    records::Record record = annotated_game(*debriefing_, namer());
    record.tree.set_text(records::GameTree::kRoot, records::kNotationProperty, key_of(namer().notation));
    push<StudyScene>(study::study_record(record, tr_in("title", "Review"), context().folders.drafts(),
                                         study::Path(index_)),
                     StudyScene::Start{.analyses = true});
}

Node FullReviewScene::more(double row_height) {
    const auto write = [this] {
        home_.annotate(annotated_game(*debriefing_, {home_.notation, namer().size}));
        is_written_ = true;
    };
    return ui::with_menu(
        ui::icon_button({"more", tr("More"), [] {}, is_written_ ? Icon::Check : Icon::Dots}),
        {{"analyse", tr("Analyse from here"), [this] { analyse(); }, Icon::Chart, {}, "A"},
         {"write", is_written_ ? tr("The review is in the game") : tr("Write the review into the game"),
          ui::only_if(!is_written_, write), Icon::Pencil},
         add_to_set_command(*this, [this] { return debriefing_->before(index_); })},
        row_height);
}

Node FullReviewScene::waiting() {
    const std::size_t moves = debriefing_->game().moves().size();
    const std::size_t done = debriefing_->moves_reviewed();
    return ui::column(12, title_bar(going_back(), tr("Full analysis")),
                      ui::text(tr("Looking at move {move} of {moves}…",
                                  {{"move", std::min(done + 1, moves)}, {"moves", moves}}),
                               ui::kBody.in(Tone::Muted)),
                      ui::progress_bar(static_cast<double>(done) / static_cast<double>(moves)));
}

std::string FullReviewScene::explanation() const {
    const coach::ReviewedMove& move = current();
    if (move.is_opening) {
        std::string errors;
        for (const coach::OpeningError& error : debriefing_->lessons().value().opening) {
            if (error.index == index_)
                errors += opening_title(error) + '\n' + coach::explanation(error) + '\n';
        }
        return errors.empty() ? tr("This stone belongs to the opening, so it is not judged as a move.")
                              : std::string(trimmed(errors));
    }
    std::string words = coach::explanation(reason(), namer());
    if (is_the_computers(move) && !words.empty())
        words = coach::in_sequence({tr("This was the computer's move, so its opponent is you."), words});
    if (move.was_lost)
        return coach::in_sequence({tr("Against perfect play the game was already lost."), words});
    if (move.best != move.played && words.empty())
        return tr("The engine would play {point}.", {{"point", namer().label(move.best)}});
    return words;
}

Node FullReviewScene::verdict(const Stage& stage, Node below) {
    const coach::ReviewedMove& move = current();
    const std::string figures =
        fmt::format("{}. {} · {}", index_ + 1, namer().label(move.played), change_of_chance(move));
    // "Good move" would be an odd name for one that a lesson finds fault with.
    const bool is_lesson = move.grade <= Grade::Good && reason().motif;
    const std::string name = move.is_opening                              ? tr("Opening stone")
                             : is_lesson                                  ? label_of(reason().motif.value())
                             : move.was_lost && move.grade <= Grade::Good ? tr("Too late")
                                                                          : title_of(move.grade);
    Node title = ui::text(name, {stage.is_tight() ? 16.0 : 18.0,
                                 is_lesson || move.was_lost ? Tone::Caution : tone_of(move.grade), true})
                     .grown();
    const auto try_again = [this] {
        const auto goal = reason().is_missed_win() ? coach::Puzzle::Goal::Win : coach::Puzzle::Goal::Improve;
        push<ExerciseScene>(coach::Puzzle{goal, reason().moves(), 0, debriefing_->before(index_)});
    };
    Node words = ui::column(
        stage.gap() / 2,
        ui::group(ui::Flow::Wrap, 2, std::move(title),
                  ui::row(6, stone_icon(move.mover, 16), ui::text(figures, ui::kSmall)))
            .aligned(Align::Centre),
        review().decisive == index_ ? ui::text(tr("This move decided the game"), {13, Tone::Accent, true})
                                    : Node(),
        verdict_on({{}, move.proof}, move.mover), ui::text(explanation(), {stage.is_tight() ? 13.0 : 14.0}),
        move.grade > Grade::Good && !is_the_computers(move)
            ? ui::button({"try-again", tr("Try again"), try_again, Icon::Again})
            : Node(),
        std::move(below));
    return ui::column(0, ui::scrolling("verdict." + std::to_string(index_), std::move(words)))
        .padded(10, stage.is_tight() ? 6 : 10)
        .filled(Tone::Well)
        .grown(kOnlyIfNeeded);
}

Node FullReviewScene::controls(Node middle) {
    return ui::row(
        0, ui::icon_button({"previous-error", tr("Previous error"), jump_to_error(-1), Icon::PreviousAlert}),
        ui::icon_button({"previous",
                         tr("Previous move"),
                         ui::only_if(index_ > 0, [this] { step(-1); }),
                         Icon::Left,
                         {},
                         "←"}),
        std::move(middle).grown(),
        ui::icon_button({"next",
                         tr("Next move"),
                         ui::only_if(index_ + 1 < review().moves.size(), [this] { step(1); }),
                         Icon::Right,
                         {},
                         "→"}),
        ui::icon_button({"next-error", tr("Next error"), jump_to_error(1), Icon::NextAlert}));
}

/// The title, the graph and the accuracies. A short panel has the graph in its title bar, and no accuracies.
Node FullReviewScene::head(const Stage& stage, bool is_short, double row_height) {
    Node graph = chance_graph(review(), index_, choosing());
    Node top = title_bar(going_back(), is_short ? tr("Analysis") : tr("Full analysis"));
    if (is_short) {
        top.children.back().grow = 0;
        top.add(std::move(graph).at_least(ui::kTarget, ui::kTarget).grown());
        top.add(more(row_height));
        return top;
    }
    top.add(more(row_height));
    const auto move_label = [](std::size_t move) { return tr("Move {move}", {{"move", move}}); };
    const std::string caption = graph.label;
    const double height = std::clamp(0.3 * stage.inner_height() - 120, 54.0, 220.0);
    return ui::column(
        4, std::move(top),
        captioned(caption, with_axes(std::move(graph).at_least(0, height), {"100%", "50%", "0%"},
                                     move_label(1), move_label(review().moves.size()))),
        accuracy_table(review()));
}

Node FullReviewScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.has_regions = true});
    const Notation notation = context().settings->notation;
    if (!is_ready_)
        return stage.assemble(view_.node(BoardPicture::of(debriefing_->game(), notation), {}), waiting());
    const bool is_short = stage.inner_height() <= 500;
    const double row_height = viewport.is_touch ? ui::kTarget : 28;
    Node top = head(stage, is_short, viewport.row_height());
    Node walk = walk_.node(stage, namer());
    const double height = height_beside({&top, &walk}, viewport, stage) - ui::kTarget - stage.gap();

    Node words = verdict(stage, is_short ? accuracy_table(review()) : Node());
    // It has room for a usual explanation whether or not there is one, so that the lists keep still.
    const Region explanation{
        is_short ? 150 : std::max(viewport.height_of(words, stage.column_width()), 190.0), 0,
        [&](double) { return std::move(words); }};
    bool lists_moves = false;
    const Region moves{stage.has_two_columns() ? height : 2 * row_height + 12, 1, [&](double) {
                           lists_moves = true;
                           return graded_moves(review(), index_, namer(), choosing(), row_height);
                       }};
    const Region errors{3 * row_height + 40, 2, [&](double) {
                            return error_list(review(), index_, namer(), choosing(), row_height);
                        }};
    Node regions = arrange(
        stage.has_two_columns() ? std::vector{explanation, errors, moves} : std::vector{moves, explanation},
        stage, height);

    const std::string place =
        tr("Move {move} of {moves}", {{"move", index_ + 1}, {"moves", review().moves.size()}});
    Node foot = controls(
        lists_moves ? ui::text(place, {14, Tone::Muted, true, Align::Centre})
                    : graded_move_menu(review(), index_, namer(), choosing(), viewport.row_height()));
    return stage.assemble(
        view_.node(walk_.picture(notation), {}),
        ui::column(stage.gap(), std::move(top), std::move(regions), std::move(walk), std::move(foot)));
}

}  // namespace gomoku::gui
