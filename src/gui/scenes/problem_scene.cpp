#include "gomoku/gui/scenes/problem_scene.hpp"

#include "gomoku/gui/coaching/set_parts.hpp"

namespace gomoku::gui {

namespace {

std::string stakes_of(coach::Grading grading, bool is_just_solved) {
    if (grading == coach::Grading::Untried)
        return tr("After a hint or a wrong move, it counts as solved with help.");
    if (grading == coach::Grading::Unsolved) return tr("Once you solve it, it counts as solved with help.");
    return is_just_solved && grading == coach::Grading::Solved ? "" : label_of(grading);
}

}  // namespace

bool may_solve(Context& context, const coach::Puzzle& problem) {
    if (context.help.admits(problem.game.board())) return true;
    context.problems.push_back(play::refusal_of_help());
    return false;
}

ProblemScene::ProblemScene(Context& context, coach::Assignment assignment, std::size_t problem)
    : Scene(context),
      assignment_(std::move(assignment)),
      problem_(problem),
      view_(context, assignment_.set.problems.at(problem)) {}

Wake ProblemScene::update(Milliseconds elapsed) {
    const Wake wake = view_.update(elapsed);
    record();
    view_.leave_if_judged();
    return wake;
}

void ProblemScene::record() {
    const auto grade = [this](coach::Assignment& assignment) {
        return assignment.grade(problem_, view_.is_solved(), view_.exercise().is_flawless());
    };
    if (!grade(assignment_)) return;
    change_classwork(context(), [&](coach::Classwork& classwork) {
        coach::Assignment* stored = classwork.assignment(assignment_.work.set);
        // Another window may have started it again, for the next pupil.
        if (stored == nullptr || stored->work.serial != assignment_.work.serial) return;
        grade(*stored);
        assignment_.work = stored->work;
    });
}

/// At the end the pupil sees how the work stands, and is not led round again.
std::optional<std::size_t> ProblemScene::next() const {
    return assignment_.next_open(problem_ + 1);
}

void ProblemScene::go_on() {
    const auto following = next();
    if (!following || !may_solve(context(), assignment_.set.problems.at(*following))) return pop();
    problem_ = *following;
    view_.begin(assignment_.set.problems.at(problem_));
}

Node ProblemScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.is_brief = true});
    const std::string stakes = stakes_of(assignment_.work.gradings.at(problem_), view_.is_solved());
    const auto standing = [&] { return ui::text(stakes, ui::kSmall).padded(4, 0); };
    Node answer = view_.feedback(stage);
    Node question = ui::column(stage.gap(), view_.task(), view_.terms(stage),
                               answer ? Node() : ui::text(view_.instruction(), prose(stage)).padded(4, 0),
                               answer ? Node() : standing());
    if (answer) answer = ui::column(stage.gap(), std::move(answer), standing());
    const std::string onward = !next() ? tr("Done") : view_.is_solved() ? tr("Next puzzle") : tr("Skip");
    const std::string title =
        tr("Problem {number} of {all}", {{"number", problem_ + 1}, {"all", assignment_.set.problems.size()}});
    ExercisePanel panel{"problem." + std::to_string(problem_),
                        title_bar(view_.once_judged(going_back()), title),
                        std::move(question),
                        std::move(answer),
                        view_.line(stage),
                        {view_.take_back_or(view_.hint()),
                         {"way-on",
                          onward,
                          view_.once_judged([this] { go_on(); }),
                          {},
                          view_.is_solved() ? Emphasis::Primary : Emphasis::Plain}}};
    return stage.assemble(view_.board(), std::move(panel).assemble(stage));
}

}  // namespace gomoku::gui
