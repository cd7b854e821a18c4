#include "gomoku/gui/scenes/assignment_scene.hpp"

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/clipboard.hpp"
#include "gomoku/gui/coaching/set_parts.hpp"
#include "gomoku/gui/scenes/problem_scene.hpp"

namespace gomoku::gui {

AssignmentScene::AssignmentScene(Context& context, std::uint32_t id)
    : Scene(context), assignment_(*context.progress->classwork.assignment(id)) {}

void AssignmentScene::on_storage_change() {
    const coach::Assignment* stored = context().progress->classwork.assignment(assignment_.work.set);
    if (stored == nullptr) return pop();
    assignment_ = *stored;
    if (stored->work.pupil == coach::tidy_name(name_.text())) return;
    name_.set_text(stored->work.pupil);
    kept_name_ = name_.text();
}

void AssignmentScene::edit(const std::function<void(coach::HandIn&)>& change) {
    change_classwork(context(), [&](coach::Classwork& classwork) {
        if (coach::Assignment* stored = classwork.assignment(assignment_.work.set)) change(stored->work);
    });
    kept_name_ = name_.text();
    on_storage_change();
}

Wake AssignmentScene::update(Milliseconds /*elapsed*/) {
    if (name_.text() != kept_name_)
        edit([this](coach::HandIn& work) { work.pupil = coach::tidy_name(name_.text()); });
    return kNever;
}

void AssignmentScene::solve(std::size_t problem) {
    if (may_solve(context(), assignment_.set.problems.at(problem))) push<ProblemScene>(assignment_, problem);
}

void AssignmentScene::start_again() {
    const auto clear = [this] {
        edit([this](coach::HandIn& work) {
            work = {work.set, random_key(context()), {}, std::vector<coach::Grading>(work.gradings.size())};
        });
    };
    ask({tr("Start again, for another pupil?"),
         tr("This name and its results are deleted here."),
         {{"keep", tr("Cancel"), {}, {}, Emphasis::Primary}, {"confirm", tr("Start again"), clear}}});
}

Node AssignmentScene::problems() {
    Node grid = ui::group(ui::Flow::Wrap, 6);
    for (std::size_t index = 0; index < assignment_.work.gradings.size(); ++index) {
        const coach::Grading grading = assignment_.work.gradings[index];
        const std::string number = std::to_string(index + 1);
        Node cell = ui::column(0, ui::text(number, ui::kStrong.centred()), grading_icon(grading));
        cell.role = ui::Role::Button;
        cell.label = number + ": " + label_of(grading);
        cell.tooltip = label_of(grading);
        cell.focusable = true;
        cell.press = [this, index] { solve(index); };
        grid.add(std::move(cell)
                     .named("problem." + number)
                     .aligned(Align::Centre)
                     .padded(4, 4)
                     .at_least(48, 48)
                     .filled(Tone::Well));
    }
    return grid;
}

Node AssignmentScene::hand_in() {
    const coach::HandIn& work = assignment_.work;
    const std::string line = line_of(work);
    const bool is_copied = copied_ == line;
    const auto copy = [this, line] {
        copy_text(line);
        copied_ = line;
    };
    const Command command{"hand-in",
                          is_copied ? tr("Copied. Send it to your teacher.") : tr("Copy my result"),
                          ui::only_if(!work.pupil.empty(), copy), is_copied ? Icon::Check : Icon::Copy,
                          assignment_.next_open(0) ? Emphasis::Plain : Emphasis::Primary};
    return ui::column(
        6, captioned(tr("Your name"), name_.node("pupil", tr("Name"), false)), ui::button(command),
        ui::text(work.pupil.empty() ? tr("To hand in your result, type your name.")
                                    : tr("It is one line, which you can paste into any chat or e-mail."),
                 ui::kSmall));
}

Node AssignmentScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.height = 520, .may_crop = true});
    const coach::HandIn& work = assignment_.work;
    const auto next = assignment_.next_open(0);
    const bool has_begun = work.has_begun();
    Node score = ui::row(ui::kGap, ui::text(score_of(work), ui::kStrong).named("score").grown(),
                         ui::icon_button({"again", tr("Start again"),
                                          ui::only_if(has_begun, [this] { start_again(); }), Icon::Again}));
    Node foot =
        next ? ui::button({"solve", has_begun ? tr("Continue") : tr("Solve puzzles"),
                           [this, problem = *next] { solve(problem); }, Icon::Target, Emphasis::Primary})
             : Node();
    // Handing in comes first once all is done, or where it would be far below.
    constexpr std::size_t kFewProblems = 24;
    Node body = next && work.gradings.size() <= kFewProblems
                    ? ui::column(1.5 * stage.gap(), std::move(score), problems(), hand_in())
                    : ui::column(1.5 * stage.gap(), std::move(score), hand_in(), problems());
    return stage.assemble(
        BoardView::still(context(), picture_of(context(), assignment_.set, next.value_or(0))),
        stage.form(going_back(), assignment_.set.label(), ui::scrolling("form", std::move(body)),
                   std::move(foot)));
}

}  // namespace gomoku::gui
