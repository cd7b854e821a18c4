#include "gomoku/gui/scenes/exercise_scene.hpp"

#include "gomoku/gui/thumbnail.hpp"

namespace gomoku::gui {

using State = coach::Exercise::State;
using Goal = coach::Puzzle::Goal;

ExerciseScene::ExerciseScene(Context& context, coach::Puzzle puzzle) : Scene(context), view_(context) {
    begin(std::move(puzzle));
}

Wake ExerciseScene::update(Milliseconds elapsed) {
    exercise_->update(elapsed);
    return std::min(view_.update(elapsed), exercise().is_busy() ? kSoon : kNever);
}

Node ExerciseScene::task() const {
    const coach::Puzzle& puzzle = exercise().puzzle();
    return ui::row(10, stone_icon(puzzle.game.to_move(), 30),
                   ui::text(puzzle.task(), {17, Tone::Text, true}).grown())
        .padded(12, 8)
        .filled(Tone::Well);
}

Node ExerciseScene::heading() {
    return title_bar(going_back(), tr("Try again"));
}

Node ExerciseScene::introduction(const Stage& /*stage*/) {
    return task();
}

Command ExerciseScene::way_on() {
    return {"way-on", tr("Back to the review"), going_back()};
}

std::string ExerciseScene::praise() const {
    return exercise().puzzle().goal == Goal::Win ? tr("You forced five in a row.") : tr("That move holds.");
}

std::string ExerciseScene::criticism() const {
    const coach::Puzzle& puzzle = exercise().puzzle();
    const Colour you = puzzle.game.to_move();
    std::string why = coach::sentence(exercise().reason(), you, {context().namer(puzzle.game.board()), you});
    if (!why.empty()) return why;
    return puzzle.goal == Goal::Win ? tr("No forced win was found after this move.")
                                    : tr("There is a better move.");
}

BoardPicture ExerciseScene::picture() const {
    const Game& game = exercise().game();
    BoardPicture picture = BoardPicture::of(game, context().settings->notation);
    picture.is_triumph = picture.five.has_value();
    if (exercise().state() == State::Waiting) picture.in_hand = game.to_move();
    if (const Move hint = exercise().hint())
        picture.marks.push_back({Mark::Kind::Badge, *hint, kAdviceInk, "★"});
    if (exercise().state() == State::Wrong) {
        picture.marks.push_back({Mark::Kind::Badge, game.last_move().value(), kDangerInk, "?"});
        picture.outline(exercise().reason().stones, kDangerInk);
        picture.show_line(exercise().reason().line, game.to_move());
    }
    return picture;
}

Node ExerciseScene::feedback(const Stage& stage) const {
    const coach::Puzzle& puzzle = exercise().puzzle();
    const auto say = [&](Icon icon, std::string title, Tone tone, std::string text) {
        Node card = ui::column(
            2,
            ui::row(ui::kGap, ui::icon(icon, tone, 22), ui::text(std::move(title), {17, tone, true}).grown()),
            ui::text(std::move(text), {stage.is_tight() ? 13.0 : 15.0}));
        card.outline = tone;
        return std::move(card).named("feedback").padded(12, stage.gap()).filled(Tone::Well);
    };
    if (is_solved()) return say(Icon::Check, tr_in("verdict", "Solved"), Tone::Good, praise());
    if (exercise().state() == State::Wrong)
        return say(Icon::Close, tr("Not that one"), Tone::Bad, criticism());
    if (exercise().state() != State::Waiting ||
        exercise().game().moves().size() == puzzle.game.moves().size())
        return {};
    return say(Icon::Play, tr("Keep going"), Tone::Accent,
               puzzle.goal == Goal::Win ? tr("That still wins. Find the next move.")
                                        : tr("Your four is blocked, and the threat is still there."));
}

Node ExerciseScene::build(const Viewport& viewport) {
    const Stage stage(viewport);
    Node board = view_.node(picture(), [this](Point point) {
        if (exercise().state() == State::Wrong) return exercise_->try_again();
        exercise_->attempt(point);
    });
    const Command help = exercise().state() == State::Wrong
                             ? Command{"take-back", tr("Take it back"), [this] { exercise_->try_again(); },
                                       Icon::Undo, Emphasis::Primary}
                             : Command{"hint", tr("Hint"),
                                       ui::only_if(!is_solved() && !exercise().is_busy(),
                                                   [this] { exercise_->ask_for_hint(); }),
                                       Icon::Bulb};
    Command onward = way_on();
    if (is_solved()) onward.emphasis = Emphasis::Primary;
    // Where room is short, the answer takes the place of the question.
    Node answer = feedback(stage);
    Node question = answer && stage.is_tight() ? Node() : introduction(stage);
    Node body = ui::column(12, std::move(question), std::move(answer));
    return stage.assemble(
        std::move(board),
        ui::column(
            stage.gap(), heading(), ui::scrolling("exercise." + exercise().puzzle().id(), std::move(body)),
            ui::row(ui::kGap, ui::button(help).grown(), ui::button(std::move(onward)).grown()).aligned({}))
            .at_most(640));
}

}  // namespace gomoku::gui
