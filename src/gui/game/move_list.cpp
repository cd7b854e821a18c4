#include "gomoku/gui/game/move_list.hpp"

#include <utility>

#include "gomoku/gui/move_controls.hpp"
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

Node move_cell(play::Cursor& cursor, TreeNode node, const Namer& namer) {
    const play::GameState& state = cursor.state();
    const records::GameTree& tree = state.tree();
    const bool is_move = tree.has_move(node);
    const std::string number = is_move ? std::to_string(tree.moves_to(node).size()) : "";
    const bool is_current = node == cursor.node();
    const bool is_undone = !cursor.is_off_tip() && tree.depth(node) > tree.depth(state.tip());
    const Tone tone = is_current ? Tone::Accent : is_undone ? Tone::Muted : Tone::Text;
    Node cell =
        ui::row(5, ui::text(number, ui::kSmall.aligned(Align::End)).at_least(26, 0),
                is_move ? stone_icon(state.record().to_move_at(tree.parent(node)), 14) : Node(),
                ui::text(name_of_node(tree, node, namer), {15, tone, is_current}),
                tree.children(tree.parent(node)).size() > 1 ? ui::icon(Icon::Plus, Tone::Accent, 14) : Node(),
                tree.comment(node).empty() ? Node() : ui::icon(Icon::Bubble, Tone::Accent, 15));
    cell.id = is_move ? "move." + number : "step." + std::to_string(tree.depth(node));
    cell.role = ui::Role::Option;
    cell.label = name_of_node(tree, node, namer);
    cell.selected = is_current;
    cell.radius = 6;
    if (is_current) cell.fill = Tone::Chosen;
    cell.press = [&cursor, node] { cursor.look_at(node); };
    return std::move(cell).padded(3, 0);
}

}  // namespace

Node move_list(play::Cursor& cursor, const Namer& namer, double row_height) {
    const std::vector<MoveRow> rows = rows_of(cursor.state(), cursor.line(), namer);
    if (rows.empty())
        return ui::column(0, ui::text(tr("No moves yet"), ui::kSmall.centred()))
            .justified(Align::Centre)
            .filled(Tone::Well)
            .grown();
    const auto make = [&cursor, rows, namer, row_height](int index) {
        const MoveRow& row = rows[static_cast<std::size_t>(index)];
        if (!row.decision.empty())
            return ui::row(0, ui::text(row.decision, ui::kSmall.in(Tone::Accent).centred()).grown())
                .at_least(0, row_height);
        Node pair = ui::row(4).aligned({});
        for (const auto node : row.cells)
            pair.add((node ? move_cell(cursor, *node, namer) : ui::spacer()).grown());
        return std::move(pair).at_least(0, row_height);
    };
    auto current = std::find_if(rows.begin(), rows.end(), [&](const MoveRow& row) {
        return row.cells[0] == cursor.node() || row.cells[1] == cursor.node();
    });
    if (current == rows.end()) current = rows.begin();
    while (current + 1 != rows.end() && !current[1].decision.empty()) ++current;
    return ui::column(
               0, ui::list("moves", {static_cast<int>(rows.size()), make,
                                     static_cast<int>(current - rows.begin()), cursor.node() + rows.size()}))
        .padded(ui::kGap, 6)
        .filled(Tone::Well)
        .grown();
}

}  // namespace gomoku::gui
