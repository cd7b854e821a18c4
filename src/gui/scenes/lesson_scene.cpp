#include "gomoku/gui/scenes/lesson_scene.hpp"

#include "gomoku/coach/sentences.hpp"

namespace gomoku::gui {

namespace {

std::string caveat_for(const coach::Lesson& lesson) {
    return lesson.was_lost
               ? tr("That holds out longer, though against perfect play the game was already lost.")
               : "";
}

/// The block of a four is no idea of the attacker's.
Point first_idea(const coach::Reason& reason) {
    const bool is_forced = reason.motif == coach::Motif::WastedFour && reason.line.size() > 2;
    return reason.line[is_forced ? 2 : 0];
}

LineWalk walk_through(const coach::Highlight& best, Game before, Point played) {
    using Kind = coach::Highlight::Kind;
    const Colour mover = before.to_move();
    const coach::Effect effect = coach::effect_of(before, played);
    if (best.kind != Kind::Win) before.play(best.kind == Kind::Defence ? Move() : played);
    LineWalk walk(before, best.line, mover);
    if (best.kind != Kind::Defence) {
        for (const Point stone : effect.makes.stones) walk.add_mark({Mark::Kind::Ring, stone, kAdviceInk});
    }
    walk.add_mark(Mark::of(played, Sign::advice()));
    return walk;
}

}  // namespace

LessonScene::LessonScene(Context& context, std::shared_ptr<const coach::Debriefing> debriefing,
                         std::size_t page)
    : Scene(context), debriefing_(std::move(debriefing)), view_(context) {
    turn_to(page);
}

void LessonScene::turn_to(std::size_t page) {
    page_ = page;
    is_previewing_ = false;
    exercise_.reset();
    if (page < lessons().mistakes.size()) {
        is_previewing_ = lesson().is_long;
        if (!is_previewing_) return pose();
        walk_ = walk_after_the_mistake();
    } else {
        const coach::Highlight& best = lessons().best.value();
        walk_ = walk_through(best, debriefing_->before(best.index),
                             debriefing_->game().moves()[best.index].value());
    }
}

LineWalk LessonScene::walk_after_the_mistake() const {
    const std::size_t index = lesson().index;
    return {debriefing_->before(index), debriefing_->game().moves()[index], lesson().reason, "?"};
}

void LessonScene::pose() {
    is_previewing_ = false;
    exercise_.emplace(context(), lesson().puzzle);
}

void LessonScene::tell() {
    exercise_.reset();
    walk_ = walk_after_the_mistake();
    walk_.add_mark(Mark::of(lesson().reason.better.value().point, Sign::advice()));
}

Wake LessonScene::update(Milliseconds elapsed) {
    return exercise_ ? exercise_->update(elapsed) : view_.update(elapsed);
}

bool LessonScene::on_key(Key key) {
    if (exercise_ || (key.code != SDLK_LEFT && key.code != SDLK_RIGHT)) return false;
    walk_.step(key.code == SDLK_LEFT ? -1 : 1);
    return true;
}

std::vector<KeyHelp> LessonScene::keys() {
    return exercise_ ? ExerciseView::keys() : std::vector<KeyHelp>{{"← →", tr("Previous or next step")}};
}

Node LessonScene::heading(std::size_t move) {
    const std::size_t count = lessons().mistakes.size();
    const std::string title =
        page_ < count        ? tr("Lesson {number} of {count}", {{"number", page_ + 1}, {"count", count}})
        : debriefing_->you() ? tr("Your best move")
                             : tr("The best move");
    return title_bar(going_back(), title, ui::text(tr("Move {move}", {{"move", move + 1}}), ui::kSmall));
}

Command LessonScene::way_on(bool is_done) {
    const Emphasis emphasis = is_done ? Emphasis::Primary : Emphasis::Plain;
    if (page_ + 1 >= lessons().mistakes.size() + (lessons().best ? 1 : 0))
        return {"way-on", tr("Done"), going_back(), {}, emphasis};
    return {"way-on", tr("Next"), [this] { turn_to(page_ + 1); }, {}, emphasis};
}

std::string LessonScene::clue() const {
    const coach::Reason& reason = lesson().reason;
    const Argument point{"point", namer().label(debriefing_->game().moves()[lesson().index])};
    const auto moves = static_cast<std::size_t>(reason.moves());
    if (reason.line.empty())
        return coach::in_sequence(
            {tr("The move in the game was {point}.", {point}), coach::fault(reason, namer())});
    if (lesson().is_long)
        return tr(
            "After {point} the opponent's attack began at {start}. Find a move that takes that idea away.",
            {point, {"start", namer()(first_idea(reason))}});
    if (!reason.is_missed_win())
        return coach::in_sequence(
            {tr_n("The move in the game was {point}, which let the opponent win in {count} move.",
                  "The move in the game was {point}, which let the opponent win in {count} moves.", moves,
                  {point}),
             lesson().was_lost ? tr("Against perfect play the game was already lost.") : ""});
    return moves == 1
               ? tr("The move in the game was {point}, but there was a five to make. Where?", {point})
               : tr_n("The move in the game was {point}, but there was a win in {count} move. Play it out.",
                      "The move in the game was {point}, but there was a win in {count} moves. Play it out.",
                      moves, {point});
}

ExercisePanel LessonScene::preview(const Stage& stage) {
    const Argument point{"point", namer().label(debriefing_->game().moves()[lesson().index])};
    return {
        "preview." + std::to_string(page_),
        heading(lesson().index),
        verdict_card(stage, Icon::Bulb, tr("A long attack"), Tone::Accent,
                     tr("After {point} the opponent had a long series of threats. Look through it. You only "
                        "need to stop its first idea.",
                        {point})),
        {},
        walk_.node(stage, namer()),
        {{"try-again", tr("Try it"), [this] { pose(); }, Icon::Target, Emphasis::Primary}, way_on(false)}};
}

Node LessonScene::question(const Stage& stage, ExerciseView& view) {
    const Move played = debriefing_->game().moves()[lesson().index];
    Node task = view.is_at_start() ? task_card(lesson().puzzle.game.to_move(), tr("Find the better move"))
                                   : view.task();
    const Command tell_me{"tell", view.is_solved() ? tr("Explain") : tr("Show me"), [this] { tell(); },
                          Icon::Bulb};
    ExercisePanel panel{"lesson." + std::to_string(page_),
                        heading(lesson().index),
                        ui::column(stage.gap(), std::move(task), ui::text(clue(), prose(stage)).padded(4, 0)),
                        view.feedback(stage, "", caveat_for(lesson())),
                        view.line(stage),
                        {view.take_back_or(tell_me), view.is_wrong() ? tell_me : way_on(view.is_solved())}};
    if (view.is_solved() && lesson().reason.motif)
        panel.answer =
            ui::column(12, std::move(panel.answer), motif_card(stage, lesson().reason.motif.value()));
    std::vector<Mark> marks;
    if (played) marks.push_back(Mark::of(*played, Sign::fault("?")));
    return stage.assemble(view.board(marks), std::move(panel).assemble(stage));
}

ExercisePanel LessonScene::answer(const Stage& stage) {
    const coach::Reason& reason = lesson().reason;
    const std::optional<coach::Motif> motif = reason.motif;
    const bool names_another = motif != reason.combination && reason.moves() > 2;
    Node words = ui::column(
        12,
        verdict_card(
            stage, Icon::Bulb, motif ? label_of(*motif) : tr("A better move"), Tone::Accent,
            coach::in_sequence({tr("The move in the game was {point}.",
                                   {{"point", namer().label(debriefing_->game().moves()[lesson().index])}}),
                                coach::explanation(reason, namer()), caveat_for(lesson())})),
        ui::text(motif ? tr(info_of(*motif).meaning)
                       : tr("This is the engine's estimate: nothing here is proved."),
                 prose(stage).in(Tone::Muted))
            .padded(4, 0),
        names_another ? motif_card(stage, reason.combination) : Node());
    return {"told." + std::to_string(page_),
            heading(lesson().index),
            std::move(words),
            {},
            walk_.node(stage, namer()),
            {{"try-again", tr("Try it"), [this] { pose(); }, Icon::Again}, way_on(true)}};
}

ExercisePanel LessonScene::best_move(const Stage& stage) {
    const coach::Highlight& best = lessons().best.value();
    const bool is_defence = best.kind == coach::Highlight::Kind::Defence;
    const std::string text = coach::in_sequence(
        {coach::praise(best), is_defence ? tr("The steps show what was threatened.") : ""});
    Node words = ui::column(12, verdict_card(stage, Icon::Cup, tr("Well played"), Tone::Good, text),
                            best.line.size() > 1 ? motif_card(stage, best.motif.value()) : Node());
    return {"best", heading(best.index), std::move(words), {}, walk_.node(stage, namer()), {way_on(true)}};
}

Node LessonScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.is_brief = true});
    if (exercise_) return question(stage, *exercise_);
    ExercisePanel panel = is_previewing_                      ? preview(stage)
                          : page_ < lessons().mistakes.size() ? answer(stage)
                                                              : best_move(stage);
    return stage.assemble(view_.node(walk_.picture(context().settings->notation), {}),
                          std::move(panel).assemble(stage));
}

}  // namespace gomoku::gui
