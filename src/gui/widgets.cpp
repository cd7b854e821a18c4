#include "gomoku/gui/widgets.hpp"

namespace gomoku::gui {

namespace {

void draw_button(Canvas& canvas, Box box, const Button& button, WidgetState state) {
    const bool primary = button.emphasis == Emphasis::Primary && button.action;
    const bool selected = button.emphasis == Emphasis::Selected;
    Rgba face = primary    ? palette::kAccent
                : selected ? mix(palette::kRaised, palette::kAccent, 0.16)
                           : palette::kRaised;
    if (state.hovered)
        face = state.pressed ? mix(face, palette::kBlack, 0.2)
                             : mix(face, palette::kWhite, primary ? 0.2 : 0.08);
    if (!button.action) face = mix(face, palette::kPanel, 0.65);
    if (button.emphasis != Emphasis::Quiet || state.hovered) canvas.rounded(box, kRadius, face);
    if (selected) canvas.frame(box, kRadius, 1.5, palette::kAccent);
    if (state.focused) draw_focus_ring(canvas, box);
    const Rgba text = !button.action ? palette::kMuted.faded(0.5)
                      : primary      ? palette::kOnAccent
                      : selected     ? palette::kAccent
                                     : palette::kText;
    const double size = !button.symbol.empty() ? 19 : box.height > 48 ? 18 : box.width < 80 ? 14 : 15;
    if (state.pressed) box.y += 1;
    canvas.text(button.symbol.empty() ? button.label : button.symbol, box.inset(3, 0),
                {size, text, true, Align::Centre});
}

}  // namespace

void draw_focus_ring(Canvas& canvas, Box box) {
    canvas.frame(box.inset(-3.5), kRadius + 3, 2, palette::kText);
}

void add_label(Page& page, Box box, std::string text, const TextStyle& text_style) {
    const auto draw = [box, text, text_style](Canvas& canvas, WidgetState) {
        canvas.text(text, box, text_style);
    };
    page.add({box, std::move(text), draw});
}

void add_paragraph(Page& page, Box& space, std::string text, const TextStyle& text_style, double most) {
    if (text.empty()) return;
    const Box box = space.cut_top(
        std::min({page.canvas().height_of(text, space.width, text_style), most, space.height}), 10);
    const auto draw = [box, text, text_style](Canvas& canvas, WidgetState) {
        canvas.paragraph(text, box, text_style);
    };
    page.add({box, std::move(text), draw});
}

void add_card(Page& page, Box box, Rgba tint) {
    page.paint([box, tint](Canvas& canvas) { canvas.rounded(box, box.height > 200 ? 14 : kRadius, tint); });
}

Element& add_button(Page& page, Box box, Button button) {
    Element& element = page.add({.box = box,
                                 .name = button.label,
                                 .press = button.action,
                                 .focusable = static_cast<bool>(button.action),
                                 .is_default = button.emphasis == Emphasis::Primary});
    element.draw = [box, button = std::move(button)](Canvas& canvas, WidgetState state) {
        draw_button(canvas, box, button, state);
    };
    return element;
}

void add_buttons(Page& page, Box box, std::vector<Button> buttons) {
    int index = 0;
    for (Button& button : buttons)
        add_button(page, box.column(index++, static_cast<int>(buttons.size())), std::move(button));
}

void add_choice(Page& page, Box box, const std::vector<std::string>& options, int chosen,
                const std::function<void(int)>& choose) {
    add_card(page, box, palette::kWell);
    int index = 0;
    for (const std::string& option : options) {
        add_button(page, box.inset(3).column(index, static_cast<int>(options.size()), 3),
                   {option, [choose, index] { choose(index); },
                    index == chosen ? Emphasis::Selected : Emphasis::Quiet});
        ++index;
    }
}

void add_stepper(Page& page, Box box, const std::string& name, std::string text, Callback previous,
                 Callback next) {
    add_card(page, box, palette::kWell);
    box = box.inset(3);
    add_button(page, box.cut_left(box.height, 0),
               {"Previous " + name, std::move(previous), Emphasis::Quiet, "←"});
    add_button(page, box.cut_right(box.height, 0), {"Next " + name, std::move(next), Emphasis::Quiet, "→"});
    add_label(page, box, std::move(text), {15, palette::kText, true, Align::Centre});
}

void add_switch(Page& page, Box box, std::string label, bool on, Callback toggle) {
    const auto draw = [box, label, on](Canvas& canvas, WidgetState state) {
        if (state.hovered)
            canvas.rounded(box.inset(-8, 0), kRadius, palette::kRaised.faded(state.pressed ? 0.3 : 0.6));
        if (state.focused) draw_focus_ring(canvas, box.inset(-8, 0));
        Box rest = box;
        const Box track = Box::around(rest.cut_right(46).centre(), 46, 26);
        canvas.rounded(track, 13, on ? palette::kAccent : mix(palette::kRaised, palette::kWhite, 0.08));
        canvas.disc(track.centre() + Vec{on ? 10.0 : -10.0, 0}, 20,
                    on ? palette::kOnAccent : palette::kMuted);
        canvas.text(on ? "On" : "Off", rest.cut_right(36), style::kSmall.aligned(Align::Right));
        canvas.text(label, rest, style::kBody);
    };
    page.add(
        {.box = box, .name = std::move(label), .draw = draw, .press = std::move(toggle), .focusable = true});
}

Stage add_stage(Page& page) {
    constexpr double kBoard = 740;
    constexpr double kGap = 22;
    constexpr double kPanel = 318;
    Box all = Box::around(page.bounds().centre(), kBoard + kGap + kPanel, kBoard);
    const Box board = all.cut_left(kBoard, kGap);
    add_card(page, all);
    return {board, all.inset(18)};
}

Box add_sheet(Page& page, std::string title, double width, double height) {
    const Box card = Box::around(page.bounds().centre(), width, height);
    add_card(page, card);
    Box inside = card.inset(32, 28);
    add_label(page, inside.cut_top(38, 18), std::move(title), style::kTitle);
    return inside;
}

}  // namespace gomoku::gui
