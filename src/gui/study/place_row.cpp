#include "gomoku/gui/study/place_row.hpp"

namespace gomoku::gui {

Node place_row(std::string id, const std::string& title, std::string details, Callback go, Tone tone) {
    Node row = ui::column(1, ui::text(title, ui::kStrong).elided(),
                          ui::text(std::move(details), ui::kSmall.in(tone)));
    row.role = ui::Role::Button;
    row.label = title;
    row.focusable = true;
    row.press = std::move(go);
    return std::move(row).named(std::move(id)).padded(12, 6).at_least(0, ui::kTarget).filled(Tone::Well);
}

}  // namespace gomoku::gui
