#include "gomoku/gui/scenes/set_editor_scene.hpp"

#include <algorithm>

#include "gomoku/coach/set_file.hpp"
#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/coaching/set_commands.hpp"
#include "gomoku/gui/coaching/set_parts.hpp"
#include "gomoku/gui/prospects.hpp"
#include "gomoku/gui/scenes/hand_out_scene.hpp"
#include "gomoku/gui/scenes/puzzle_draw_scene.hpp"
#include "gomoku/gui/study/place_row.hpp"

namespace gomoku::gui {

using coach::ProblemSet;
using coach::Puzzle;

namespace {

bool lacks_task(const Puzzle& problem) {
    return problem.length == 0;
}

}  // namespace

SetEditorScene::SetEditorScene(Context& context, std::uint32_t key, std::size_t shown)
    : Scene(context), key_(key), check_(context.set_check) {
    selection_.choose(shown);
    change_classwork(context, [key](coach::Classwork& classwork) {
        classwork.keep({key, classwork.own_set(key)});
    });
}

void SetEditorScene::on_storage_change() {
    set_ = context().progress->classwork.own_set(key_);
    if (set_.problems.empty() || set_.title == coach::tidy_name(title_.text())) return;
    title_.set_text(set_.title);
    kept_title_ = title_.text();
}

void SetEditorScene::edit(const std::function<void(ProblemSet&)>& change) {
    edit_own_set(context(), key_, [&](ProblemSet& set) {
        // A set with no problems is not stored, and so has its title only here.
        if (set.problems.empty() || title_.text() != kept_title_) set.title = coach::tidy_name(title_.text());
        change(set);
    });
    kept_title_ = title_.text();
    on_storage_change();
}

void SetEditorScene::take_in_tasks() {
    const auto is_outdated = [this](const Puzzle& problem) {
        const coach::AnswerKey* key = check_.key_to(problem);
        return key != nullptr && to_line(key->problem) != to_line(problem);
    };
    if (std::ranges::none_of(set_.problems, is_outdated)) return;
    edit([&](ProblemSet& set) {
        for (Puzzle& problem : set.problems) {
            if (is_outdated(problem)) problem = check_.key_to(problem)->problem;
        }
    });
}

void SetEditorScene::check_next() {
    // Those without a task come first, since the set cannot be handed out before they have one.
    for (const bool is_urgent : {true, false}) {
        for (const Puzzle& problem : set_.problems) {
            if (lacks_task(problem) != is_urgent || check_.key_to(problem) != nullptr ||
                refused_.contains(problem.id()))
                continue;
            if (context().help.admits(problem.game.board())) return check_.start(problem);
            refused_.insert(problem.id());
        }
    }
}

Wake SetEditorScene::update(Milliseconds /*elapsed*/) {
    if (title_.text() != kept_title_) edit([](ProblemSet&) {});
    check_.poll();
    if (check_.is_busy()) return kNextFrame;
    take_in_tasks();
    check_next();
    return check_.is_busy() ? kNextFrame : kNever;
}

std::size_t SetEditorScene::checked() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        set_.problems, [this](const Puzzle& problem) { return check_.key_to(problem) != nullptr; }));
}

bool SetEditorScene::on_drop(const std::filesystem::path& file) {
    try {
        const ProblemSet more = coach::load_problem_set(file, {}, context().problems);
        edit([&](ProblemSet& set) {
            if (set.title.empty() && set.problems.empty()) set.title = more.title;
            selection_.choose(set.problems.size());
            // A file's word on a task is not taken on trust.
            for (const Puzzle& problem : more.problems) set.add({problem.goal, 0, 0, problem.game});
        });
    } catch (const Error& error) {
        report(file, Error(error.what()));
    }
    return true;
}

void SetEditorScene::undo_removal() {
    edit([this](ProblemSet& set) {
        const auto& [place, problem] = removed_.back();
        const std::size_t now = set.add(problem);
        const auto at = [&](std::size_t index) {
            return set.problems.begin() + static_cast<std::ptrdiff_t>(index);
        };
        std::rotate(at(std::min(place, now)), at(now), at(now + 1));
        selection_.choose(std::min(place, now));
        removed_.pop_back();
    });
}

void SetEditorScene::add_puzzles() {
    push<PuzzleDrawScene>(set_, [this](const coach::PuzzleFilter& filter, std::size_t count) {
        selection_.choose(set_.problems.size());
        edit([&](ProblemSet& set) { set.draw(filter, count, context().random); });
    });
}

void SetEditorScene::print(study::Paper paper) {
    std::vector<coach::AnswerKey> keys;
    keys.reserve(set_.problems.size());
    for (const Puzzle& problem : set_.problems) keys.push_back(*check_.key_to(problem));
    print_worksheet(*this, set_, keys, paper);
}

void SetEditorScene::hand_out() {
    if (set_.is_ready()) return push<HandOutScene>(set_);
    std::string words = tr("A pupil could not solve them, so the set cannot be handed out with them.") + '\n';
    for (std::size_t index = 0; index < set_.problems.size(); ++index) {
        if (lacks_task(set_.problems[index]))
            words += '\n' + coach::numbered_caption(set_.problems[index], index);
    }
    const auto prune = [this] {
        edit([](ProblemSet& set) { std::erase_if(set.problems, lacks_task); });
        if (set_.is_ready()) push<HandOutScene>(set_);
    };
    ask(deletion_question(tr("Delete the problems that have no answer?"), words, prune));
}

std::pair<std::string, Tone> SetEditorScene::verdict_and_tone(const Puzzle& problem) {
    const coach::AnswerKey* key = check_.key_to(problem);
    if (key == nullptr)
        return {refused_.contains(problem.id()) ? play::refusal_of_help() : tr("Thinking…"), Tone::Muted};
    const std::string verdict = verdict_on(*key, context().namer(problem.game.board()));
    if (key->answers.empty()) return {verdict, Tone::Bad};
    // A defence stops every series of threats, but analysis may have proved a quieter win.
    const analysis::Fact known = context().analysis.store().peek(problem.game);
    if (known.is_won_by(opponent(problem.game.to_move())))
        return {verdict + '\n' + proof_in_words(known.proof.value()), Tone::Bad};
    return {verdict, key->answers.size() == 1 ? Tone::Muted : Tone::Caution};
}

Node SetEditorScene::row(std::size_t index) {
    const Puzzle& problem = set_.problems.at(index);
    const auto [verdict, tone] = verdict_and_tone(problem);
    const std::string number = std::to_string(index + 1);
    Node words = place_row(
        "problem." + number, coach::numbered_caption(problem, index), verdict,
        [this, index] { selection_.choose(index); }, tone);
    words.children.front().elides = false;  // The caption is ours, and its end matters.
    words.selected = selection_.pointed() == index;
    if (words.selected) words.outline = Tone::Accent;
    // By its position, since another window may have changed the numbers.
    const auto editing = [this,
                          problem](const std::function<void(std::vector<Puzzle>&, std::size_t)>& change) {
        return [this, problem, change] {
            edit([&](ProblemSet& set) {
                if (const auto place = set.place_of(problem.game)) change(set.problems, *place);
            });
        };
    };
    const Callback raise = editing([this](std::vector<Puzzle>& problems, std::size_t place) {
        if (place == 0) return;
        std::swap(problems[place], problems[place - 1]);
        selection_.choose(place - 1);
    });
    const Callback remove = editing([this](std::vector<Puzzle>& problems, std::size_t place) {
        removed_.emplace_back(place, problems[place]);
        problems.erase(problems.begin() + static_cast<std::ptrdiff_t>(place));
    });
    return ui::row(0, std::move(words).grown(),
                   ui::icon_button(
                       {"raise." + number, tr("Move it up"), ui::only_if(index > 0, raise), Icon::Up}),
                   ui::icon_button({"remove." + number, tr("Remove"), remove, Icon::Close}))
        .filled(Tone::Well);
}

Node SetEditorScene::commands(bool is_checked, double row_height) {
    const auto add_file = [this] {
        ask_for_game_file([this](Scene& chooser, const std::filesystem::path& file) {
            on_drop(file);
            chooser.pop();
        });
    };
    const Command puzzles{"add-puzzles", tr("Add puzzles…"), [this] { add_puzzles(); }, Icon::Target,
                          set_.problems.empty() ? Emphasis::Primary : Emphasis::Plain};
    const Command file{"add-file", tr("Add from a file…"), add_file, Icon::Folder};
    if (set_.problems.empty()) return ui::buttons({file, puzzles});
    Node printing = ui::button({"print", tr("Print"), ui::only_if(is_checked, [] {}), Icon::File});
    if (is_checked)
        printing = ui::with_menu(std::move(printing),
                                 {{"a4", "A4", [this] { print(study::kA4); }},
                                  {"letter", "Letter", [this] { print(study::kLetter); }}},
                                 row_height);
    const Command give{"hand-out", tr("Hand out"),
                       ui::only_if(set_.is_ready() || is_checked, [this] { hand_out(); }), Icon::People,
                       Emphasis::Primary};
    return ui::group(
        ui::Flow::Wrap, ui::kGap,
        ui::with_menu(ui::button({"add", tr("Add"), [] {}, Icon::Plus}), {puzzles, file}, row_height).grown(),
        std::move(printing).grown(), ui::button(give).grown());
}

Node SetEditorScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.width = 400, .height = 400});
    const std::size_t count = set_.problems.size();
    Node problems =
        count == 0
            ? empty_list(Icon::Target, tr("No problems yet"),
                         tr("To add a position of your own, choose “Add to a problem set” in a study or in "
                            "a game's full analysis."))
            : ui::list("problems", selection_.rows(count, [this](std::size_t index) { return row(index); }),
                       4);
    const std::size_t done = checked();
    Node progress =
        check_.is_busy() && done < count
            ? ui::row(
                  ui::kGap,
                  ui::text(tr("Checked: {number} of {all}", {{"number", done}, {"all", count}}), ui::kSmall),
                  ui::progress_bar(static_cast<double>(done) / static_cast<double>(count)).grown())
            : Node();
    Node title = ui::row(4, title_.node("set-title", tr("Title")).grown(),
                         removed_.empty() ? Node()
                                          : ui::icon_button({"undo", tr_in("an edit", "Undo"),
                                                             [this] { undo_removal(); }, Icon::Undo}));
    const std::size_t shown = std::min(selection_.pointed(), count - 1);
    return stage.assemble(
        BoardView::still(context(), picture_of(context(), set_, shown)),
        stage.form(
            going_back(), tr("Problem set"),
            ui::column(stage.gap(), std::move(title), std::move(problems), std::move(progress)).grown(),
            commands(done == count, viewport.row_height())));
}

}  // namespace gomoku::gui
