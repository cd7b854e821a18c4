#include "gomoku/gui/dialog.hpp"

namespace gomoku::gui {

void add_dialog(Page& page, const Dialog& dialog, const Callback& close) {
    constexpr double kPadding = 28;
    const bool stacked = dialog.buttons.size() > 3;
    const double width = stacked ? 360 : 520;
    const double text_height =
        dialog.text.empty() ? 0
                            : page.canvas().height_of(dialog.text, width - 2 * kPadding, style::kBody) + 20;
    const double rows = stacked ? static_cast<double>(dialog.buttons.size()) : 1;
    const Box card = Box::around(page.bounds().centre(), width,
                                 2 * kPadding + 42 + text_height + rows * (kButtonHeight + 8) - 8);
    page.make_backdrop();
    page.paint([bounds = page.bounds(), card](Canvas& canvas) {
        canvas.fill(bounds, palette::kBlack.faded(0.55));
        canvas.shadow({card.x, card.y + 6, card.width, card.height}, 22, palette::kBlack.faded(0.6));
        canvas.rounded(card, 14, palette::kPanel);
        canvas.frame(card, 14, 1, palette::kRaised);
    });
    Box inside = card.inset(kPadding);
    add_label(page, inside.cut_top(30, 12), dialog.title, style::kHeading);
    add_paragraph(page, inside, dialog.text, style::kBody.in(mix(palette::kText, palette::kMuted, 0.4)));
    std::vector<Button> buttons = dialog.buttons;
    for (Button& button : buttons) {
        button.action = [close, action = button.action] {
            close();
            if (action) action();
        };
        if (stacked) add_button(page, inside.cut_top(kButtonHeight), button);
    }
    if (!stacked) add_buttons(page, inside.cut_bottom(kButtonHeight), buttons);
}

void add_toast(Page& page, const std::string& text) {
    const TextStyle text_style = style::kBody.centred();
    const double width = std::min(page.canvas().width_of(text, text_style) + 2, 680.0);
    const double height = page.canvas().height_of(text, width, text_style);
    const Box bounds = page.bounds();
    const Box box{bounds.centre().x - width / 2, bounds.bottom() - height - 22, width, height};
    page.add({box, text, [=](Canvas& canvas, WidgetState) {
                  canvas.rounded(box.inset(-22, -10), 14, palette::kWell);
                  canvas.frame(box.inset(-22, -10), 14, 1, palette::kAccent.faded(0.6));
                  canvas.paragraph(text, box, text_style);
              }});
}

}  // namespace gomoku::gui
