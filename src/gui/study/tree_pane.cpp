#include "gomoku/gui/study/tree_pane.hpp"

#include <algorithm>

#include "gomoku/gui/move_controls.hpp"
#include "gomoku/gui/prospects.hpp"

namespace gomoku::gui {

using records::GameTree;

namespace {

/// How one node is drawn.
struct Chip {
    std::string name;
    /// A node with no move has an icon instead.
    std::optional<Colour> stone;
    Icon icon;
    bool is_foul;
    bool is_current;
    bool is_on_line;
    bool has_parent;
    bool has_children;
    bool has_comment;
    /// What the store has on the position after it.
    analysis::Candidate result;
    Colour to_move;
};

/// A proof is a shield, as on the board. An estimate is a bar, with Black's share on the left.
void draw_result(Canvas& canvas, Box face, const Chip& chip) {
    if (const auto& proof = chip.result.proof) {
        const Sign::Kind kind =
            proof->winner == chip.to_move ? Sign::Kind::ProvedLoss : Sign::Kind::ProvedWin;
        draw_sign(canvas, {face.x + 1, face.bottom() - 3}, 12,
                  {kind, proof->winner == chip.to_move ? "−" : "+"});
    } else if (chip.result.chance) {
        const engine::Chances chances = blacks_chances(chip.result, chip.to_move);
        const Box bar{face.x + 5, face.bottom() + 1, face.width - 10, 3};
        canvas.fill(bar.inset(-0.75), canvas[Tone::Muted]);
        canvas.fill(bar, ui::kWhite);
        canvas.fill({bar.x, bar.y, bar.width * (chances.win + chances.draw / 2), bar.height}, ui::kBlack);
    }
}

void draw_joints(Canvas& canvas, Box box, const study::TreeCell& place) {
    const Rgba ink = canvas[Tone::Edge];
    if (place.joins_above) canvas.fill({box.x, box.y, 1, box.height / 2 + 0.5}, ink);
    if (place.joins_below) canvas.fill({box.x, box.centre().y, 1, box.height / 2 + 0.5}, ink);
}

void draw_chip(Canvas& canvas, Box box, const Chip& chip, bool hides_more, bool is_hovered) {
    const Vec centre = box.centre();
    const Rgba line = canvas[chip.is_on_line ? Tone::Accent : Tone::Edge];
    if (chip.has_parent) canvas.fill({box.x, centre.y - 0.5, box.width / 2, 1}, line);
    if (chip.has_children) canvas.fill({centre.x, centre.y - 0.5, box.width / 2, 1}, line);
    const Box face = Box::around(centre, box.width - 12, 21);
    const Rgba ground = !chip.stone                   ? canvas[Tone::Raised]
                        : chip.stone == Colour::Black ? ui::kBlack
                                                      : ui::kWhite;
    const Rgba ink = !chip.stone ? canvas[Tone::Text] : chip.stone == Colour::Black ? ui::kWhite : ui::kBlack;
    if (chip.is_current) canvas.rounded(face.inset(-3.5), 14, canvas[Tone::Primary]);
    canvas.rounded(face, 10, is_hovered ? mix(ground, ink, 0.2) : ground);
    canvas.frame(face, 10, 1, line);
    if (chip.stone) {
        canvas.text(chip.name, face, {ui::kSmallestText, {}, true, Align::Centre}, ink);
    } else {
        canvas.icon(chip.icon, Box::around(centre, 14, 14), ink);
    }
    if (chip.stone) draw_result(canvas, face, chip);
    if (chip.has_comment) {
        canvas.disc({face.right() - 3, face.y + 1}, 12, canvas[Tone::Well]);
        canvas.disc({face.right() - 3, face.y + 1}, 8, canvas[Tone::Good]);
    }
    if (chip.is_foul) {
        canvas.disc({face.x + 3, face.y + 1}, 13, kDangerInk);
        canvas.icon(Icon::Close, Box::around({face.x + 3, face.y + 1}, 11, 11), ui::kWhite);
    }
    if (hides_more)
        canvas.icon(Icon::Plus, Box::around({face.right(), face.bottom() + 1}, 11, 11), canvas[Tone::Accent]);
}

}  // namespace

Node TreePane::cell(const study::TreeCell& place, Vec size) {
    if (!place.node)
        return ui::picture(
            size, [place](Canvas& canvas, Box box, ui::WidgetState) { draw_joints(canvas, box, place); });
    records::TreeCursor& cursor = view_.study->cursor();
    const GameTree& tree = cursor.tree();
    const TreeNode node = *place.node;
    const bool is_root = node == GameTree::kRoot;
    const Colour to_move = view_.editor().record().to_move_at(node);
    const Chip chip{.name = (tree.move(node) ? view_.namer()(tree.move(node)) : "—") +
                            (study::is_marked_bad(tree, node) ? "?" : ""),
                    .stone = tree.has_move(node) ? std::optional(opponent(to_move)) : std::nullopt,
                    .icon = is_root || tree.set_up(node) ? Icon::Grid : Icon::Bubble,
                    .is_foul = !is_root && tree.children(node).empty() && view_.foul_at(node),
                    .is_current = node == cursor.node(),
                    .is_on_line = cursor.is_on_line(node),
                    .has_parent = !is_root,
                    .has_children = !tree.children(node).empty(),
                    .has_comment = !tree.comment(node).empty(),
                    .result = analysis::candidate_of(view_.known_at(node), to_move),
                    .to_move = to_move};
    Node cell = ui::picture(size, [place, chip](Canvas& canvas, Box box, ui::WidgetState state) {
        draw_joints(canvas, box, place);
        draw_chip(canvas, box, chip, place.hides_more, state.hovered);
    });
    cell.id = "node." + std::to_string(node);
    cell.label = is_root ? tr_in("position", "Start") : name_of_node(tree, node, view_.namer());
    if (chip.result.proof) cell.label += " · " + proof_in_words(*chip.result.proof);
    cell.selected = chip.is_current;
    cell.press = [&cursor, node] { cursor.look_at(node); };
    return cell;
}

Node TreePane::build(const Viewport& viewport, const Stage& /*stage*/, double width) {
    constexpr double kLeastColumn = 46;
    const double room = width - 2 * ui::kGap;
    const auto columns = static_cast<std::size_t>(std::max(room / kLeastColumn, 3.0));
    const Vec size{std::floor(room / static_cast<double>(columns)), viewport.is_touch ? ui::kTarget : 30};
    const records::TreeCursor& cursor = view_.editor().cursor();
    std::vector<study::TreeRow> rows = grid_.rows(cursor, columns);
    const std::size_t column = cursor.tree().depth(cursor.node()) - grid_.first_depth();
    const auto current = std::find_if(rows.begin(), rows.end(), [&](const study::TreeRow& row) {
        return row[column].node == cursor.node();
    });
    ui::Rows list{.count = static_cast<int>(rows.size()),
                  .reveal = static_cast<int>(current - rows.begin()),
                  .reveal_stamp = cursor.node()};
    list.make = [this, size, rows = std::move(rows)](int index) {
        Node row = ui::row(0);
        for (const study::TreeCell& place : rows[static_cast<std::size_t>(index)]) row.add(cell(place, size));
        return row;
    };
    Node numbers = ui::row(0);
    for (std::size_t depth = grid_.first_depth(); depth < grid_.first_depth() + columns; ++depth) {
        const bool is_move = depth < cursor.line().size() && cursor.tree().has_move(cursor.line()[depth]);
        const std::string number =
            is_move ? std::to_string(cursor.tree().moves_to(cursor.line()[depth]).size()) : "";
        numbers.add(ui::column(0, ui::text(number, {ui::kSmallestText, Tone::Muted, false, Align::Centre}))
                        .at_least(size.x, 17));
    }
    return ui::column(0, std::move(numbers), ui::list("tree", std::move(list)))
        .padded(ui::kGap, 4)
        .at_least(0, 25 + ui::kTarget)
        .filled(Tone::Well)
        .grown();
}

}  // namespace gomoku::gui
