#include "gomoku/gui/scoresheet.hpp"

namespace gomoku::gui {

namespace {

constexpr double kNumberWidth = 26;
constexpr double kCellPadding = 3;

/// Drawn and not written, so that a screen reader passes over it.
Node blank_row(std::optional<std::size_t> number) {
    const auto cell = [number](std::size_t offset) {
        return ui::picture({},
                           [number, offset](Canvas& canvas, Box box, ui::WidgetState) {
                               if (!number) return;
                               canvas.text(std::to_string(*number + offset),
                                           {box.x + kCellPadding, box.y, kNumberWidth, box.height},
                                           {13, Tone::Disabled, false, Align::End});
                           })
            .grown();
    };
    return ui::row(4, cell(0), cell(1)).aligned({});
}

}  // namespace

Node scoresheet(ui::Rows rows, double row_height, std::optional<std::size_t> next_number) {
    rows.has_blanks = true;
    rows.make = [make = std::move(rows.make), count = rows.count, row_height, next_number](int index) {
        auto number = next_number;
        if (number && index >= count) *number += 2 * static_cast<std::size_t>(index - count);
        Node row = index < count ? make(index) : blank_row(number);
        row.draw = [](Canvas& canvas, Box box, ui::WidgetState) {
            canvas.fill({box.x, box.bottom() - 1, box.width, 1}, canvas[Tone::Edge].faded(0.2));
        };
        return std::move(row).at_least(0, row_height);
    };
    return ui::column(0, ui::list("moves", std::move(rows))).padded(ui::kGap, 6).filled(Tone::Well).grown();
}

Node move_cell(std::string id, const std::string& number, Node stone, Node name, bool is_current,
               Callback press) {
    std::string label = name.label;
    Node cell = ui::row(5, ui::text(number, ui::kSmall.aligned(Align::End)).at_least(kNumberWidth, 0),
                        std::move(stone), std::move(name));
    cell.id = std::move(id);
    cell.role = ui::Role::Option;
    cell.label = std::move(label);
    cell.selected = is_current;
    cell.radius = 6;
    if (is_current) cell.fill = Tone::Chosen;
    cell.press = std::move(press);
    return std::move(cell).padded(kCellPadding, 0);
}

}  // namespace gomoku::gui
