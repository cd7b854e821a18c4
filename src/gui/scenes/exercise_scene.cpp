#include "gomoku/gui/scenes/exercise_scene.hpp"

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

void ExerciseScene::add_task(Page& page, Box& panel) const {
    const coach::Puzzle& puzzle = exercise().puzzle();
    Box card = panel.cut_top(60, 12);
    add_card(page, card, palette::kWell);
    card = card.inset(12);
    page.paint([centre = card.cut_left(34, 10).centre(), colour = puzzle.game.to_move()](Canvas& canvas) {
        canvas.disc(centre, 33, palette::kMuted.faded(0.35));
        canvas.stone(centre, 31, colour);
    });
    add_label(page, card, puzzle.task(), {puzzle.goal == Goal::Improve ? 15.0 : 19.0, palette::kText, true});
}

void ExerciseScene::add_introduction(Page& page, Box& panel) {
    add_label(page, panel.cut_top(30, 12), "Try again", style::kHeading);
    add_task(page, panel);
}

std::vector<Button> ExerciseScene::ways_on() {
    return {{"Back to the review", [this] { pop(); }, is_solved() ? Emphasis::Primary : Emphasis::Plain}};
}

std::string ExerciseScene::praise() const {
    return exercise().puzzle().goal == Goal::Win ? "You forced five in a row." : "That move holds.";
}

std::string ExerciseScene::criticism() const {
    const coach::Puzzle& puzzle = exercise().puzzle();
    const Colour you = puzzle.game.to_move();
    std::string why = coach::sentence(exercise().reason(), you, {context().namer(puzzle.game.board()), you});
    if (!why.empty()) return why;
    return puzzle.goal == Goal::Win ? "No forced win was found after this move." : "There is a better move.";
}

BoardPicture ExerciseScene::picture() const {
    const Game& game = exercise().game();
    BoardPicture picture = BoardPicture::of(game, context().settings->notation);
    if (exercise().state() == State::Waiting) picture.in_hand = game.to_move();
    if (const Move hint = exercise().hint())
        picture.marks.push_back({Mark::Kind::Badge, *hint, palette::kAdvice, "★"});
    if (exercise().state() == State::Wrong) {
        picture.marks.push_back({Mark::Kind::Badge, game.last_move().value(), palette::kDanger, "?"});
        picture.outline(exercise().reason().stones, palette::kDanger);
        picture.show_line(exercise().reason().line, game.to_move());
    }
    return picture;
}

void ExerciseScene::add_feedback(Page& page, Box panel) const {
    const coach::Puzzle& puzzle = exercise().puzzle();
    const auto say = [&](std::string title, Rgba tint, std::string text) {
        panel.cut_top(4);
        add_label(page, panel.cut_top(28, 4), std::move(title), style::kHeading.in(tint));
        add_paragraph(page, panel, std::move(text), style::kBody);
    };
    if (is_solved()) {
        say("✓ Solved", palette::kGood, praise());
    } else if (exercise().state() == State::Wrong) {
        say("✗ Not that one", palette::kBad, criticism());
    } else if (exercise().state() == State::Waiting &&
               exercise().game().moves().size() > puzzle.game.moves().size()) {
        say("Keep going", palette::kAccent,
            puzzle.goal == Goal::Win ? "That still wins. Find the next move."
                                     : "Your four is blocked, and the threat is still there.");
    }
}

void ExerciseScene::build(Page& page) {
    auto [board, panel] = add_stage(page);
    view_.add_to(page, board, picture(), [this](Point point) {
        if (exercise().state() == State::Wrong) return exercise_->try_again();
        exercise_->attempt(point);
    });
    add_introduction(page, panel);
    const Box last_row = panel.cut_bottom(kButtonHeight);
    const bool wrong = exercise().state() == State::Wrong;
    add_buttons(
        page, panel.cut_bottom(kButtonHeight),
        {{"Hint", only_if(!is_solved() && !exercise().is_busy(), [this] { exercise_->ask_for_hint(); })},
         {"Take it back", only_if(wrong, [this] { exercise_->try_again(); }), Emphasis::Primary}});
    add_buttons(page, last_row, ways_on());
    add_feedback(page, panel);
}

}  // namespace gomoku::gui
