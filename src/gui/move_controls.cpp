#include "gomoku/gui/move_controls.hpp"

#include <algorithm>

namespace gomoku::gui {

namespace {

constexpr int kAllTheWay = 10'000;

/// The move on show. If others were tried in its place, a list of them.
Node current_move(records::TreeCursor& cursor, const Namer& namer, double row_height) {
    const records::GameTree& tree = cursor.tree();
    const TreeNode node = cursor.node();
    constexpr ui::TextStyle kStyle{14, Tone::Muted, true, Align::Centre};
    if (node == records::GameTree::kRoot) return ui::text(tr_in("position", "Start"), kStyle);
    const auto siblings = tree.children(tree.parent(node)).all();
    if (siblings.size() < 2)
        return ui::text((tree.has_move(node) ? std::to_string(tree.moves_to(node).size()) + ". " : "") +
                            name_of_node(tree, node, namer),
                        kStyle);
    std::vector<ui::Option> lines;
    lines.reserve(siblings.size());
    for (const TreeNode sibling : siblings) {
        const std::string rank = std::to_string(lines.size() + 1);
        lines.push_back({rank, name_of_node(tree, sibling, namer) + " · " + rank + '/' +
                                   std::to_string(siblings.size())});
    }
    const auto chosen =
        static_cast<std::size_t>(std::find(siblings.begin(), siblings.end(), node) - siblings.begin());
    Node list = ui::drop_down(
        "variation", std::move(lines), chosen,
        [&cursor, siblings](std::size_t index) { cursor.look_at(siblings[index]); }, row_height);
    list.tooltip = tr("Variations");
    return std::move(list).padded(ui::kGap, 2);
}

}  // namespace

std::string name_of_node(const records::GameTree& tree, TreeNode node, const Namer& namer) {
    if (tree.has_move(node)) return namer.label(tree.move(node));
    return tree.set_up(node) ? tr("set-up") : tr("note");
}

Node move_controls(records::TreeCursor& cursor, const Namer& namer, double row_height, Callback onward) {
    const auto go = [&cursor](bool possible, int moves) {
        return ui::only_if(possible, [&cursor, moves] { cursor.step(moves); });
    };
    const bool back = cursor.node() != records::GameTree::kRoot;
    const bool forth = cursor.node() != cursor.line().back();
    return ui::row(
        0, ui::icon_button({"first", tr("First move"), go(back, -kAllTheWay), Icon::First, {}, tr("Home")}),
        ui::icon_button({"previous", tr("Previous move"), go(back, -1), Icon::Left, {}, "←"}),
        current_move(cursor, namer, row_height).grown(),
        ui::icon_button(
            {"next", tr("Next move"), forth ? go(forth, 1) : std::move(onward), Icon::Right, {}, "→"}),
        ui::icon_button({"last", tr("Last move"), go(forth, kAllTheWay), Icon::Last, {}, tr("End")}));
}

bool steer_cursor(records::TreeCursor& cursor, Key key) {
    switch (key.code) {
        case SDLK_LEFT: cursor.step(-1); break;
        case SDLK_RIGHT: cursor.step(1); break;
        case SDLK_HOME: cursor.step(-kAllTheWay); break;
        case SDLK_END: cursor.step(kAllTheWay); break;
        case SDLK_UP: cursor.switch_variation(-1); break;
        case SDLK_DOWN: cursor.switch_variation(1); break;
        default: return false;
    }
    return true;
}

std::vector<KeyHelp> cursor_keys() {
    return {{"← →", tr("Previous or next move")},
            {tr("Home, End"), tr("First or last move")},
            {"↑ ↓", tr("Variations")}};
}

}  // namespace gomoku::gui
