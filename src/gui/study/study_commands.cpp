#include "gomoku/gui/study/study_commands.hpp"

#include "gomoku/gui/clipboard.hpp"
#include "gomoku/gui/coaching/set_commands.hpp"
#include "gomoku/gui/scenes/details_scene.hpp"
#include "gomoku/gui/scenes/drill_scene.hpp"
#include "gomoku/gui/scenes/export_scene.hpp"
#include "gomoku/gui/scenes/repertoire_check_scene.hpp"
#include "gomoku/gui/scenes/review_scene.hpp"
#include "gomoku/gui/scenes/set_up_scene.hpp"
#include "gomoku/gui/scenes/study_save_scene.hpp"
#include "gomoku/gui/scenes/study_search_scene.hpp"
#include "gomoku/study/diagram.hpp"

namespace gomoku::gui {

using ui::only_if;

namespace {

void play_from_here(Scene& scene, StudyView& view) {
    if (view.is_being_saved()) return;
    records::Record game = records::line_as_game(view.editor().record(), Opening::Free, view.editor().node());
    game.names = {};
    game.declared.reset();
    game.computer[opponent(view.editor().game().to_move())] = true;
    scene.start_game(play::open_document({std::move(game)}, view.context.open_options()),
                     Transition::Kind::PlayOver);
}

void review_line(Scene& scene, StudyView& view) {
    const records::Record& whole = view.editor().record();
    const play::Opened game = play::open_document(
        {records::line_as_game(whole, storage::opening_of(whole), view.editor().cursor().line().back())},
        view.context.open_options());
    if (game.state.game().moves().empty()) return view.tell(tr("No moves yet"));
    if (!view.context.help.admits_all_of(game.state.game())) return view.tell(play::refusal_of_help());
    scene.push<ReviewScene>(game.state, game.state.lone_human(),
                            ReviewHome{view.notation(), [&view](const records::Record& notes) {
                                           view.study->apply(study::edit::Merge::of(notes));
                                       }});
}

void set_up_stones(Scene& scene, StudyView& view) {
    const Game game = view.editor().game();
    scene.push<SetUpScene>(
        Options{game.rule(), game.board().size()}, game.board(), game.to_move(),
        SetUpScene::ForStudy{view.notation(), view.turn, [&view](const Board& board, Colour to_move) {
                                 view.study->apply(study::edit::SetUp{board, to_move});
                             }});
}

void export_diagram(Scene& scene, StudyView& view) {
    Context& context = scene.context();
    study::Diagram diagram =
        study::diagram_of(view.editor().record(), view.editor().node(), {view.notation(), view.turn});
    diagram.fonts = context.language.bold_fonts();
    const auto write = [&context, diagram](const std::filesystem::path& file) {
        for (std::string& note : study::save_diagram(diagram, file))
            context.problems.push_back(std::move(note));
    };
    const std::filesystem::path home = view.study->home().file();
    // Among the saves it would be hard to find, and Load would list it.
    const std::filesystem::path folder =
        os::is_inside(home, context.folders.saves()) ? "" : home.parent_path();
    scene.push<ExportScene>(
        view.picture({.numbers = true}),
        ExportScene::Export{
            tr("Save a diagram"),
            home.stem().string(),
            {".png", ".svg"},
            tr("The picture is a PNG file. For one that stays sharp at any size, end the name in .svg."),
            ExportScene::replacing(records::weigh_picture, write),
            folder,
            [&view](std::string news) { view.tell(std::move(news)); }});
}

}  // namespace

Shortcuts variation_commands(StudyView& view) {
    namespace edit = study::edit;
    const study::Editor& editor = view.editor();
    const Callback remove = view.applying(edit::Delete{}, tr("Deleted. Undo brings it back."));
    return {{{"promote",
              tr("Make it the main line"),
              only_if(editor.can_promote(), view.applying(edit::Promote{})),
              Icon::Flag,
              {},
              with_ctrl("M")},
             {SDLK_m, true}},
            {{"raise",
              tr("Move it up"),
              only_if(editor.can_shift(-1), view.applying(edit::Shift{-1})),
              Icon::Up,
              {},
              with_ctrl("↑")},
             {SDLK_UP, true}},
            {{"lower",
              tr("Move it down"),
              only_if(editor.can_shift(1), view.applying(edit::Shift{1})),
              Icon::Sink,
              {},
              with_ctrl("↓")},
             {SDLK_DOWN, true}},
            {{"delete",
              tr("Delete from here"),
              only_if(editor.node() != records::GameTree::kRoot, remove),
              Icon::Bin,
              {},
              tr_in("key", "Delete")},
             {SDLK_DELETE}}};
}

Shortcut undo_command(StudyView& view) {
    const bool can = view.editor().can_undo() && !view.study->is_saving();
    return {{"undo",
             tr_in("an edit", "Undo"),
             only_if(can, [&view] { view.study->undo(); }),
             Icon::Undo,
             {},
             with_ctrl("Z")},
            {SDLK_z, true}};
}

Shortcut redo_command(StudyView& view) {
    const bool can = view.editor().can_redo() && !view.study->is_saving();
    return {
        {"redo", tr("Redo"), only_if(can, [&view] { view.study->redo(); }), Icon::Redo, {}, with_ctrl("Y")},
        {SDLK_y, true}};
}

Shortcuts edit_commands(Scene& scene, StudyView& view) {
    const records::GameTree& tree = view.editor().tree();
    const bool is_bad = study::is_marked_bad(tree, view.editor().node());
    return {
        {{"find",
          tr("Find in the study"),
          [&] { scene.push<StudySearchScene>(view); },
          Icon::Lens,
          {},
          with_ctrl("F")},
         {SDLK_f, true}},
        {{"bad",
          is_bad ? tr("No longer mark as bad") : tr("Mark the move as bad"),
          only_if(tree.has_move(view.editor().node()), view.applying(study::edit::Condemn{!is_bad})),
          Icon::Warning,
          {},
          "B"},
         {SDLK_b}},
        {{"set-up", tr("Set up a position"), [&] { set_up_stones(scene, view); }, Icon::Grid}},
        {{"pass", tr("Pass"), only_if(!view.editor().game().outcome(), [&view] { view.play(Move()); }),
          Icon::Last}},
        {{"details", tr("Players, result and rule"), [&] { scene.push<DetailsScene>(view); }, Icon::Pencil}}};
}

Shortcuts view_commands(StudyView& view) {
    const auto turning = [&view](Symmetry more) {
        return [&view, more] { view.turn = view.turn.then(more); };
    };
    const auto rename_points = [&view] {
        if (view.is_being_saved()) return;
        const bool was_classic = view.notation() == Notation::Classic;
        view.study->change_notation(was_classic ? Notation::Tournament : Notation::Classic);
        std::string words =
            was_classic ? tr("Letters are columns, from the left.") : tr("Letters are rows, from the top.");
        if (view.editor().tree().has_comments()) words += ' ' + tr("The comments are not rewritten.");
        view.tell(std::move(words));
    };
    return {{{"turn", tr("Turn the board"), turning(kClockwise), Icon::Again, {}, "R"}, {SDLK_r}},
            {{"mirror", tr("Mirror the board"), turning(kMirror), Icon::Mirror, {}, "M"}, {SDLK_m}},
            move_numbers(view.context),
            {{"notation", tr("Switch notation"), rename_points, Icon::Letter}}};
}

Shortcuts practice_commands(Scene& scene, StudyView& view) {
    const study::Editor& editor = view.editor();
    return {
        {{"drill", tr("Drill from here"),
          only_if(!study::PositionNotes(editor, editor.node()).moves.empty(),
                  [&] { scene.push<DrillScene>(view, editor.game().to_move()); }),
          Icon::Target}},
        {{"check", tr("Check the repertoire"), [&] { scene.push<RepertoireCheckScene>(view); }, Icon::Check}},
        {{"play", tr("Play from here"),
          only_if(!editor.game().outcome(), [&] { play_from_here(scene, view); }), Icon::Play}},
        {{"review", tr("Review this line"), [&] { review_line(scene, view); }, Icon::Lens}}};
}

Shortcuts share_commands(Scene& scene, StudyView& view) {
    const auto copy = [&view] { view.tell(copy_line(view.editor().record().line_to(view.editor().node()))); };
    Shortcuts commands{
        {{"diagram", tr("Save a diagram…"), [&] { export_diagram(scene, view); }, Icon::Picture}},
        {add_to_set_command(scene, [&view] { return view.editor().game(); })},
        {{"copy", tr("Copy the moves"), copy, Icon::Copy, {}, with_ctrl("C")}, {SDLK_c, true}}};
    if (view.context.platform.site.empty()) return commands;
    const auto share = [&view](bool is_whole) {
        const records::Record& record = view.editor().record();
        const auto node = view.editor().node();
        view.tell(
            copy_link(view.context.platform.site, record, is_whole ? end_of_game(record.tree, node) : node));
    };
    commands.push_back({{"link", tr("Copy a link"), [share] { share(true); }, Icon::Globe}});
    commands.push_back(
        {{"link-here", tr("Copy a link to this position"), [share] { share(false); }, Icon::Globe}});
    return commands;
}

}  // namespace gomoku::gui
