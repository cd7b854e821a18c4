#include "gomoku/gui/scenes/exercise_scene.hpp"

namespace gomoku::gui {

Node ExerciseScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.is_brief = true});
    const Command back{"way-on",
                       tr("Back to the review"),
                       going_back(),
                       {},
                       view_.is_solved() ? Emphasis::Primary : Emphasis::Plain};
    ExercisePanel panel{"exercise",        title_bar(going_back(), tr("Try again")),
                        view_.task(),      view_.feedback(stage),
                        view_.line(stage), {view_.take_back_or(view_.hint()), back}};
    return stage.assemble(view_.board(), std::move(panel).assemble(stage));
}

}  // namespace gomoku::gui
