#include "gomoku/gui/scenes/sets_scene.hpp"

#include "gomoku/coach/set_file.hpp"
#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/clipboard.hpp"
#include "gomoku/gui/coaching/set_parts.hpp"
#include "gomoku/gui/scenes/assignment_scene.hpp"
#include "gomoku/gui/scenes/class_results_scene.hpp"
#include "gomoku/gui/scenes/set_editor_scene.hpp"
#include "gomoku/gui/section_list.hpp"
#include "gomoku/gui/study/place_row.hpp"

namespace gomoku::gui {

using coach::Classwork;

namespace {

void open_to_solve(Scene& scene, const coach::ProblemSet& set) {
    Context& context = scene.context();
    change_classwork(context, [&](Classwork& classwork) { classwork.take_on(set, random_key(context)); });
    scene.push<AssignmentScene>(id_of(set));
}

Node with_bin(Node row, const std::string& id, Callback remove) {
    return ui::row(0, std::move(row).grown(),
                   ui::icon_button({"delete." + id, tr("Delete"), std::move(remove), Icon::Bin}))
        .filled(Tone::Well);
}

}  // namespace

void open_set_link(Scene& scene, std::string_view link) {
    try {
        open_to_solve(scene, coach::set_in(link));
    } catch (const Error& error) {
        scene.context().problems.push_back(
            tr("This problem set cannot be opened: {cause}.", {{"cause", error.what()}}));
    }
}

void open_set_file(Scene& scene, const std::filesystem::path& file, const std::string& encoding) {
    Context& context = scene.context();
    coach::ProblemSet set = coach::load_problem_set(file, {.encoding = encoding}, context.problems);
    if (set.is_ready()) return open_to_solve(scene, set);
    for (coach::Puzzle& problem : set.problems) problem.length = 0;
    // Opening the same file again leads to the same set.
    const std::uint32_t key = id_of(set);
    change_classwork(context, [&](Classwork& classwork) {
        if (classwork.own_set(key).problems.empty()) classwork.keep({key, set});
    });
    scene.push<SetEditorScene>(key);
}

void SetsScene::paste() {
    if (clipboard_is_at_hand(context())) open_set_link(*this, pasted_text());
}

bool SetsScene::on_key(Key key) {
    if (key != Key{SDLK_v, true}) return false;
    paste();
    return true;
}

Node SetsScene::beginnings() {
    return ui::column(
        6,
        ui::large_button({"new", tr("New set"), [this] { push<SetEditorScene>(random_key(context())); },
                          Icon::Plus, Emphasis::Primary},
                         {ui::text(tr("Choose problems, then print them or hand them out"))}),
        ui::large_button(
            {"results", tr("The class's results"), [this] { push<ClassResultsScene>(); }, Icon::People},
            {ui::text(tr("Paste the lines that your pupils have sent"))}),
        captioned(
            tr("Were you given a set?"),
            ui::buttons({{"paste", tr("Paste a link"), [this] { paste(); }, Icon::Paste},
                         {"open", tr("Open a file…"), [this] { choose_game_to_open(); }, Icon::Folder}})));
}

Node SetsScene::given_row(std::size_t index) {
    const auto& [set, work] = context().progress->classwork.assignments.at(index);
    const auto remove = [this, id = work.set] {
        change_classwork(context(), [id](Classwork& classwork) {
            std::erase_if(classwork.assignments, [id](const auto& given) { return given.work.set == id; });
        });
    };
    const std::string id = "given." + std::to_string(index + 1);
    return with_bin(
        place_row(id, set.label(), score_of(work), [this, set = work.set] { push<AssignmentScene>(set); }),
        id, [this, remove, label = set.label()] {
            ask(deletion_question(tr("Delete this set and your work on it?"), label, remove));
        });
}

Node SetsScene::own_row(std::size_t index) {
    const auto& [key, set] = context().progress->classwork.own_sets.at(index);
    const auto remove = [this, key = key] {
        change_classwork(context(), [key](Classwork& classwork) { classwork.keep({key, {}}); });
    };
    const std::string id = "own." + std::to_string(index + 1);
    return with_bin(
        place_row(id, set.label(), tr_n("{count} problem", "{count} problems", set.problems.size()),
                  [this, key = key] { push<SetEditorScene>(key); }),
        id, [this, remove, label = set.label()] {
            ask(deletion_question(tr("Delete this set?"), label, remove));
        });
}

Node SetsScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.height = 560, .may_crop = true});
    const Classwork& classwork = context().progress->classwork;
    SectionList sections;
    sections.add(tr("To solve"), classwork.assignments.size(),
                 [this](std::size_t row) { return given_row(row); });
    sections.add([this] { return beginnings(); });
    sections.add(tr("My sets"), classwork.own_sets.size(), [this](std::size_t row) { return own_row(row); });
    return stage.assemble(BoardView::still(context(), {showpiece().board(), context().settings->notation}),
                          stage.form(going_back(), tr("Problem sets"), sections.node("sets"), {}));
}

}  // namespace gomoku::gui
