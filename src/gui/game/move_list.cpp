#include "gomoku/gui/game/move_list.hpp"

#include <utility>

#include "gomoku/gui/move_controls.hpp"
#include "gomoku/gui/scoresheet.hpp"
#include "gomoku/gui/thumbnail.hpp"
#include "gomoku/play/opening_words.hpp"

namespace gomoku::gui {

namespace {

/// Two moves, each in its colour's column, or what an opening had the players decide.
struct MoveRow {
    std::array<std::optional<TreeNode>, 2> cells{};
    std::string decision{};
};

std::vector<MoveRow> rows_of(const play::GameState& state, const std::vector<TreeNode>& line,
                             const Namer& namer) {
    const records::GameTree& tree = state.tree();
    std::vector<MoveRow> rows;
    const Opening opening = state.known_opening();
    std::size_t column = 1;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const bool starts_a_run =
            tree.has_move(line[index]) && (index == 1 || !tree.has_move(line[index - 1]));
        const std::size_t previous = std::exchange(
            column,
            starts_a_run ? static_cast<std::size_t>(state.record().to_move_at(line[index - 1])) : 1 - column);
        if (column <= previous || !rows.back().decision.empty()) rows.emplace_back();
        rows.back().cells.at(column) = line[index];
        const std::size_t undone = line[index] == state.tip() ? state.resumption().undone_decisions : 0;
        for (std::string& decision : play::decisions_at(state.record(), opening, line[index], namer, undone))
            rows.push_back({.decision = std::move(decision)});
    }
    return rows;
}

Node cell_of(play::Cursor& cursor, TreeNode node, const Namer& namer) {
    const play::GameState& state = cursor.state();
    const records::GameTree& tree = state.tree();
    const bool is_move = tree.has_move(node);
    const std::string number = is_move ? std::to_string(tree.moves_to(node).size()) : "";
    const bool is_current = node == cursor.node();
    const bool is_undone = !cursor.is_off_tip() && tree.depth(node) > tree.depth(state.tip());
    const Tone tone = is_current ? Tone::Accent : is_undone ? Tone::Muted : Tone::Text;
    Node cell = move_cell(is_move ? "move." + number : "step." + std::to_string(tree.depth(node)), number,
                          is_move ? stone_icon(state.record().to_move_at(tree.parent(node)), 14) : Node(),
                          ui::text(name_of_node(tree, node, namer), {15, tone, is_current}), is_current,
                          [&cursor, node] { cursor.look_at(node); });
    if (tree.children(tree.parent(node)).size() > 1) cell.add(ui::icon(Icon::Plus, Tone::Accent, 14));
    if (!tree.comment(node).empty()) cell.add(ui::icon(Icon::Bubble, Tone::Accent, 15));
    return cell;
}

}  // namespace

Node move_list(play::Cursor& cursor, const Namer& namer, double row_height) {
    const std::vector<MoveRow> rows = rows_of(cursor.state(), cursor.line(), namer);
    const auto make = [&cursor, rows, namer](int index) {
        const MoveRow& row = rows[static_cast<std::size_t>(index)];
        if (!row.decision.empty())
            return ui::row(0, ui::text(row.decision, ui::kSmall.in(Tone::Accent).centred()).grown());
        Node pair = ui::row(4).aligned({});
        for (const auto node : row.cells)
            pair.add((node ? cell_of(cursor, *node, namer) : ui::spacer()).grown());
        return pair;
    };
    auto current = std::find_if(rows.begin(), rows.end(), [&](const MoveRow& row) {
        return row.cells[0] == cursor.node() || row.cells[1] == cursor.node();
    });
    if (current == rows.end()) current = rows.begin();
    while (rows.end() - current > 1 && !current[1].decision.empty()) ++current;
    const play::GameState& state = cursor.state();
    const TreeNode end = cursor.line().back();
    std::optional<std::size_t> next_number;
    if (!state.outcome())
        next_number =
            state.tree().moves_to(end).size() + (state.record().to_move_at(end) == Colour::Black ? 1 : 2);
    return scoresheet({static_cast<int>(rows.size()), make, static_cast<int>(current - rows.begin()),
                       cursor.node() + rows.size()},
                      row_height, next_number);
}

}  // namespace gomoku::gui
