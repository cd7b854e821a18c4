#include "gomoku/gui/coaching/exercise_view.hpp"

#include "gomoku/coach/sentences.hpp"

namespace gomoku::gui {

using State = coach::Exercise::State;
using Goal = coach::Puzzle::Goal;

ExerciseView::ExerciseView(Context& context, coach::Puzzle puzzle) : context_(context), view_(context) {
    begin(std::move(puzzle));
}

void ExerciseView::begin(coach::Puzzle puzzle) {
    exercise_ = std::make_unique<coach::Exercise>(std::move(puzzle));
}

Wake ExerciseView::update(Milliseconds elapsed) {
    const bool was_wrong = is_wrong();
    exercise_->update(elapsed);
    if (is_wrong() && !was_wrong) {
        Game before = exercise().game();
        before.undo();
        refutation_ = LineWalk(before, exercise().game().last_move(), exercise().reason(), "?");
    }
    return std::min(view_.update(elapsed), exercise().is_busy() ? kSoon : kNever);
}

Node ExerciseView::board(const std::vector<Mark>& marks) {
    const Notation notation = context_.settings->notation;
    const Game& game = exercise().game();
    BoardPicture picture = is_wrong() ? refutation_.picture(notation) : BoardPicture::of(game, notation);
    picture.is_triumph = is_solved() && picture.five;
    // Traps turn on the opponent's forbidden points. Where both sides have some, a cross must mean the
    // player's own.
    if (!has_fouls(game.rule(), game.to_move()) && exercise().state() == State::Waiting) {
        for (const Point point : forbidden_points(game.board(), opponent(game.to_move()), game.rule()))
            picture.marks.push_back({Mark::Kind::Barred, point, kDangerInk});
    }
    if (exercise().state() == State::Waiting) {
        picture.in_hand = game.to_move();
        if (is_at_start()) picture.marks.insert(picture.marks.end(), marks.begin(), marks.end());
    }
    picture.hint = exercise().hint();
    if (const Move hint = picture.hint) picture.add_sign(*hint, Sign::advice());
    return view_.node(std::move(picture), [this](Point point) {
        if (is_wrong()) return exercise_->try_again();
        exercise_->attempt(point);
    });
}

std::string ExerciseView::task_text() const {
    if (is_solved()) return puzzle().task();
    coach::Puzzle rest = puzzle();
    rest.length = exercise().now().length;
    return rest.task();
}

std::string ExerciseView::instruction() const {
    if (puzzle().goal != Goal::Win)
        return tr("Your opponent threatens to win by force. Find a move that stops it.");
    if (puzzle().length == 1) return tr("Make five in a row with 1 move.");
    return tr_n("Force five in a row within {count} move of your own.",
                "Force five in a row within {count} of your own moves.",
                static_cast<std::size_t>(puzzle().length));
}

Node ExerciseView::terms(const Stage& stage) const {
    const Rule rule = puzzle().game.rule();
    if (rule == Rule::Freestyle) return {};
    return ui::text(
               tr("{rule}: {summary}", {{"rule", label_of(rule)}, {"summary", tr(rule_set(rule).summary)}}),
               prose(stage).in(Tone::Accent))
        .padded(4, 0);
}

Callback ExerciseView::once_judged(Callback way_out) {
    return [this, way_out = std::move(way_out)] {
        if (std::exchange(way_out_, {})) return way_out();
        way_out_ = way_out;
    };
}

bool ExerciseView::holds_escape(Key key, Callback way_out) {
    if (key.code != SDLK_ESCAPE || way_out_ || exercise().state() != State::Judging) return false;
    way_out_ = std::move(way_out);
    return true;
}

void ExerciseView::leave_if_judged() {
    if (way_out_ && exercise().state() != State::Judging) std::exchange(way_out_, {})();
}

std::string ExerciseView::usual_praise() const {
    if (puzzle().goal != Goal::Win)
        return puzzle().horizon ? tr("That stops the quick win.")
                                : tr("The coach finds no forced win against that move.");
    return exercise().is_slower() ? tr("You forced five in a row, though there was a quicker way.")
                                  : tr("You forced five in a row.");
}

Node ExerciseView::encouragement(const Stage& stage) {
    if (puzzle().goal != Goal::Win)
        return verdict_card(stage, Icon::Play, tr("Keep going"), Tone::Accent,
                            tr("Your four is blocked, and the threat is still there."));
    const auto left = static_cast<std::size_t>(exercise().now().length);
    const std::string rest =
        left == 1 ? tr("Now make five.") : tr_n("{count} move to go.", "{count} moves to go.", left);
    if (!exercise().is_slower()) {
        return verdict_card(
            stage, Icon::Play, tr("Keep going"), Tone::Accent,
            coach::in_sequence({coach::narration(exercise().last_steps().front(), namer()), rest}));
    }
    return verdict_card(
        stage, Icon::Play, tr("A slower win"), Tone::Caution,
        coach::in_sequence({tr("You still win by force, but there was a quicker way."), rest}),
        ui::button({"restart", tr("Start again"), [this] { exercise_->restart(); }, Icon::Again}));
}

Node ExerciseView::feedback(const Stage& stage, const std::string& advice, const std::string& praise) {
    if (is_solved()) {
        const std::string title = exercise().was_hinted()    ? tr("Done, with a hint")
                                  : exercise().is_flawless() ? tr_in("verdict", "Solved")
                                                             : tr("That's it");
        return verdict_card(stage, Icon::Check, title, Tone::Good, praise.empty() ? usual_praise() : praise);
    }
    if (exercise().is_late()) return verdict_card(stage, Icon::Target, tr("Thinking…"), Tone::Accent, "");
    if (is_wrong()) {
        const std::string why = coach::fault(exercise().reason(), namer());
        return verdict_card(stage, Icon::Close, tr("Not that one"), Tone::Bad,
                            coach::in_sequence({why.empty() ? tr("There is a better move.") : why, advice}));
    }
    return exercise().state() == State::Waiting && !is_at_start() ? encouragement(stage) : Node();
}

Node ExerciseView::line(const Stage& stage) {
    return is_wrong() ? refutation_.node(stage, namer()) : Node();
}

Command ExerciseView::hint() {
    return {"hint", tr("Hint"),
            ui::only_if(!is_solved() && !exercise().is_busy(), [this] { exercise_->ask_for_hint(); }),
            Icon::Bulb};
}

Command ExerciseView::take_back_or(Command other) {
    if (!is_wrong()) return other;
    return {"take-back", tr("Take it back"), [this] { exercise_->try_again(); }, Icon::Undo,
            Emphasis::Primary};
}

}  // namespace gomoku::gui
