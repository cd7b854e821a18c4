#include "gomoku/gui/game/analysis_view.hpp"

namespace gomoku::gui {

namespace {

/// Balance matters only while an opening is being made.
bool offers_aims(const GameView& view) {
    return view.assistant.aim() == coach::Assistant::Aim::Even ||
           view.cursor.game().board().stone_count() <= 8;
}

/// More lines than this scroll.
int room_for_lines(const GameView& view) {
    return std::min(view.context.settings->analysis.lines, 6);
}

Node aim_choice(GameView& view) {
    coach::Assistant& assistant = view.assistant;
    return ui::choice("aim",
                      {{"best", assistant.lists_fifths() ? tr("Fifth moves") : tr("Best moves")},
                       {"even", tr("Even moves")}},
                      static_cast<std::size_t>(assistant.aim()), [&view](std::size_t index) {
                          view.assistant.set_aim(static_cast<coach::Assistant::Aim>(index));
                          view.lines.restart();
                      });
}

Node legend(const GameView& view) {
    return ui::text(
        view.assistant.lists_fifths()
            ? tr("The numbers are Black's chances. Of the moves on offer, White keeps the lowest.")
            : tr("A number on the board is that move's chance of winning, with a draw as half."),
        ui::kSmall);
}

}  // namespace

void update_lines(GameView& view, Milliseconds elapsed) {
    if (!view.assistant.is_analysing()) {
        view.lines = {};
        return;
    }
    const Game& game = view.cursor.game();
    const analysis::Findings& findings = view.assistant.findings();
    // Of fifth moves on offer, White keeps the worst.
    const bool is_whites_pick = view.assistant.lists_fifths() && view.cursor.match().fifths_due() > 0;
    const std::size_t expected =
        is_whites_pick && !findings.candidates.empty() ? findings.candidates.size() - 1 : 0;
    const bool is_picking = view.cursor.match().prompt().value_or(Prompt{}).task == Task::Pick;
    view.lines.update(game, findings, view.assistant.is_searching(), elapsed,
                      {.expected = expected,
                       .best = is_picking ? expected : 0,
                       .is_restricted = view.assistant.lists_fifths() ||
                                        view.assistant.aim() == coach::Assistant::Aim::Even});
}

bool shows_analysis(const GameView& view) {
    return view.assistant.is_analysing() && !view.cursor.game().outcome();
}

double analysis_height(const GameView& view, const Viewport& viewport, const EngineLines::RowShape& shape) {
    return 46 + (offers_aims(view) ? ui::kTarget + 4 : 0) + room_for_lines(view) * shape.height(viewport) +
           viewport.height_of(legend(view), shape.width);
}

Node analysis_view(GameView& view, const Viewport& viewport, const EngineLines::RowShape& shape,
                   bool is_cramped) {
    // An opening has decisions between its moves, of which a line knows nothing.
    EngineLines::Go go;
    if (!view.cursor.match().is_in_opening())
        go = [&view](const std::vector<Move>& line) { view.assistant.try_line(line); };
    Node rows = ui::column(0);
    for (std::size_t index = 0; index < view.lines.candidates().size(); ++index)
        rows.add(view.lines.row(index, viewport, shape, view.namer(), go));
    rows.least.y = room_for_lines(view) * shape.height(viewport);
    Node aims = offers_aims(view) ? aim_choice(view) : Node();
    return ui::column(3, view.lines.chances(), view.lines.status(view.assistant.failure()),
                      is_cramped ? ui::column(3, std::move(rows), std::move(aims))
                                 : ui::column(4, std::move(aims), std::move(rows)),
                      view.lines.shows_chances() ? legend(view) : Node())
        .named("analysis");
}

}  // namespace gomoku::gui
