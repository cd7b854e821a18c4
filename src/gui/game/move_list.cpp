#include "gomoku/gui/game/move_list.hpp"

#include "gomoku/gui/widgets.hpp"

namespace gomoku::gui {

namespace {

constexpr double kMoveRowHeight = 28;
constexpr int kAllTheWay = 10'000;

std::string name_of_node(const records::GameTree& tree, records::GameTree::Node node, const Namer& namer) {
    if (tree.has_move(node)) return namer(tree.move(node));
    return tree.set_up(node) ? "set-up" : "note";
}

/// The line after its root, two to a row, with gaps that keep each colour in its column.
std::vector<std::optional<records::GameTree::Node>> cells_of(
    const records::Record& record, const std::vector<records::GameTree::Node>& line) {
    std::vector<std::optional<records::GameTree::Node>> cells;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const bool starts_a_run =
            record.tree.has_move(line[index]) && (index == 1 || !record.tree.has_move(line[index - 1]));
        if (starts_a_run && (record.to_move_at(line[index - 1]) == Colour::Black) != (cells.size() % 2 == 0))
            cells.emplace_back();
        cells.emplace_back(line[index]);
    }
    return cells;
}

}  // namespace

bool MoveList::press(Key key) {
    switch (key.code) {
        case SDLK_LEFT: cursor_.step(-1); break;
        case SDLK_RIGHT: cursor_.step(1); break;
        case SDLK_HOME: cursor_.step(-kAllTheWay); break;
        case SDLK_END: cursor_.step(kAllTheWay); break;
        case SDLK_UP: cursor_.switch_variation(-1); break;
        case SDLK_DOWN: cursor_.switch_variation(1); break;
        default: return false;
    }
    return true;
}

void MoveList::add_move(Page& page, Box box, Node node, const Namer& namer) {
    const records::GameTree& tree = cursor_.state().tree();
    const bool is_move = tree.has_move(node);
    const std::string number = is_move ? std::to_string(tree.moves_to(node).size()) : "";
    const std::string name = name_of_node(tree, node, namer);
    const std::string flags = std::string(tree.children(tree.parent(node)).size() > 1 ? "+" : "") +
                              (tree.comment(node).empty() ? "" : "*");
    const bool current = node == cursor_.node();
    const bool undone = !cursor_.is_browsing() && tree.depth(node) > tree.depth(cursor_.state().tip());
    const auto draw = [=, colour = cursor_.state().record().to_move_at(tree.parent(node))](
                          Canvas& canvas, WidgetState state) {
        if (current || state.hovered)
            canvas.rounded(box.inset(0, 1), 6,
                           current ? mix(palette::kRaised, palette::kAccent, 0.14) : palette::kPanel);
        Box rest = box;
        canvas.text(number, rest.cut_left(32, 6), {13, palette::kMuted.faded(0.8), false, Align::Right});
        const Vec dot = rest.cut_left(14, 7).centre();
        if (is_move)
            canvas.disc(dot, 12, colour == Colour::Black ? palette::kMuted.faded(0.7) : palette::kText);
        if (is_move && colour == Colour::Black) canvas.disc(dot, 9.5, palette::kBlack);
        canvas.text(flags, rest.cut_right(22, 0), {15, palette::kAccent, true});
        canvas.text(name, rest,
                    {15, current ? palette::kAccent : palette::kText.faded(undone ? 0.4 : 1), current});
    };
    page.add({box, is_move ? "Move " + number : name, draw, [this, node] { cursor_.look_at(node); }});
}

/// The other moves that were tried in place of the one on show.
void MoveList::add_variations(Page& page, Box& box, const Namer& namer) {
    const records::GameTree& tree = cursor_.state().tree();
    const Node node = cursor_.node();
    const auto& siblings = tree.children(tree.parent(node));
    if (node == records::GameTree::kRoot || siblings.size() < 2) return;
    const auto index = std::find(siblings.begin(), siblings.end(), node) - siblings.begin();
    const std::string text = name_of_node(tree, node, namer) + " · line " + std::to_string(index + 1) +
                             " of " + std::to_string(siblings.size());
    add_stepper(
        page, box.cut_bottom(36, 6), "variation", text, [this] { cursor_.switch_variation(-1); },
        [this] { cursor_.switch_variation(1); });
}

void MoveList::add_arrows(Page& page, Box box) {
    const auto go = [this](bool possible, int moves) {
        return only_if(possible, [this, moves] { cursor_.step(moves); });
    };
    const bool back = cursor_.node() != records::GameTree::kRoot;
    const bool forth = cursor_.node() != cursor_.line().back();
    add_buttons(page, box,
                {{"First move", go(back, -kAllTheWay), Emphasis::Quiet, "⇤"},
                 {"Previous move", go(back, -1), Emphasis::Quiet, "←"},
                 {"Next move", go(forth, 1), Emphasis::Quiet, "→"},
                 {"Last move", go(forth, kAllTheWay), Emphasis::Quiet, "⇥"}});
}

void MoveList::add_to(Page& page, Box box, const Namer& namer) {
    add_variations(page, box, namer);
    add_card(page, box, palette::kWell);
    box = box.inset(6);
    add_arrows(page, box.cut_bottom(32, 2));
    const auto cells = cells_of(cursor_.state().record(), cursor_.line());
    const int count = static_cast<int>(cells.size());
    if (count == 0) add_label(page, box, "No moves yet", style::kSmall.centred());

    const int rows_before = scroller_.in_view();
    scroller_.resize((count + 1) / 2, static_cast<int>(box.height / kMoveRowHeight));
    if (revealed_ != cursor_.node() || rows_before != scroller_.in_view()) {
        revealed_ = cursor_.node();
        const auto cell = std::find(cells.begin(), cells.end(), revealed_);
        scroller_.reveal(cell == cells.end() ? 0 : static_cast<int>(cell - cells.begin()) / 2);
    }
    scroller_.add_bar(page, box.cut_right(10, 0));
    for (int row = scroller_.first(); row < scroller_.end(); ++row) {
        const Box strip = box.cut_top(kMoveRowHeight, 0);
        for (int index = 2 * row; index < std::min(2 * row + 2, count); ++index) {
            if (const auto node = cells[static_cast<std::size_t>(index)])
                add_move(page, strip.column(index % 2, 2, 4), *node, namer);
        }
    }
}

}  // namespace gomoku::gui
