#include "gomoku/gui/widgets.hpp"

namespace gomoku::gui {

namespace {

void draw_button(Canvas& canvas, Box box, const Button& button, Look look) {
    const bool primary = button.emphasis == Emphasis::Primary && button.action;
    const bool selected = button.emphasis == Emphasis::Selected;
    Ink face = primary ? ink::kAccent : selected ? mix(ink::kRaised, ink::kAccent, 0.16) : ink::kRaised;
    if (look.hovered)
        face = look.pressed ? mix(face, ink::kBlack, 0.2) : mix(face, ink::kWhite, primary ? 0.2 : 0.08);
    if (!button.action) face = mix(face, ink::kPanel, 0.65);
    if (button.emphasis != Emphasis::Quiet || look.hovered) canvas.rounded(box, kRadius, face);
    if (selected) canvas.frame(box, kRadius, 1.5, ink::kAccent);
    if (look.focused) draw_focus_ring(canvas, box);
    const Ink text = !button.action ? ink::kMuted.faded(0.5)
                     : primary      ? ink::kOnAccent
                     : selected     ? ink::kAccent
                                    : ink::kText;
    const double size = !button.symbol.empty() ? 19 : box.height > 48 ? 18 : box.width < 80 ? 14 : 15;
    if (look.pressed) box.y += 1;
    canvas.text(button.symbol.empty() ? button.label : button.symbol, box.inset(3, 0),
                {size, text, true, Align::Centre});
}

}  // namespace

void draw_focus_ring(Canvas& canvas, Box box) {
    canvas.frame(box.inset(-3.5), kRadius + 3, 2, ink::kText);
}

void add_label(Page& page, Box box, std::string text, const Type& type) {
    const auto draw = [box, text, type](Canvas& canvas, Look) { canvas.text(text, box, type); };
    page.add({box, std::move(text), draw});
}

void add_paragraph(Page& page, Box& space, std::string text, const Type& type, double most) {
    if (text.empty()) return;
    const Box box =
        space.cut_top(std::min({page.canvas().height_of(text, space.width, type), most, space.height}), 10);
    const auto draw = [box, text, type](Canvas& canvas, Look) { canvas.paragraph(text, box, type); };
    page.add({box, std::move(text), draw});
}

void add_card(Page& page, Box box, Ink ink) {
    page.paint([box, ink](Canvas& canvas) { canvas.rounded(box, box.height > 200 ? 14 : kRadius, ink); });
}

Element& add_button(Page& page, Box box, Button button) {
    Element& element = page.add({.box = box,
                                 .name = button.label,
                                 .press = button.action,
                                 .focusable = static_cast<bool>(button.action),
                                 .is_default = button.emphasis == Emphasis::Primary});
    element.draw = [box, button = std::move(button)](Canvas& canvas, Look look) {
        draw_button(canvas, box, button, look);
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
    add_card(page, box, ink::kWell);
    int index = 0;
    for (const std::string& option : options) {
        add_button(page, box.inset(3).column(index, static_cast<int>(options.size()), 3),
                   {option, [choose, index] { choose(index); },
                    index == chosen ? Emphasis::Selected : Emphasis::Quiet});
        ++index;
    }
}

void add_stepper(Page& page, Box box, const std::string& name, std::string text, Action previous,
                 Action next) {
    add_card(page, box, ink::kWell);
    box = box.inset(3);
    add_button(page, box.cut_left(box.height, 0),
               {"Previous " + name, std::move(previous), Emphasis::Quiet, "←"});
    add_button(page, box.cut_right(box.height, 0), {"Next " + name, std::move(next), Emphasis::Quiet, "→"});
    add_label(page, box, std::move(text), {15, ink::kText, true, Align::Centre});
}

void add_switch(Page& page, Box box, std::string label, bool on, Action toggle) {
    const auto draw = [box, label, on](Canvas& canvas, Look look) {
        if (look.hovered)
            canvas.rounded(box.inset(-8, 0), kRadius, ink::kRaised.faded(look.pressed ? 0.3 : 0.6));
        if (look.focused) draw_focus_ring(canvas, box.inset(-8, 0));
        Box rest = box;
        const Box track = Box::around(rest.cut_right(46).centre(), 46, 26);
        canvas.rounded(track, 13, on ? ink::kAccent : mix(ink::kRaised, ink::kWhite, 0.08));
        canvas.disc(track.centre() + Vec{on ? 10.0 : -10.0, 0}, 20, on ? ink::kOnAccent : ink::kMuted);
        canvas.text(on ? "On" : "Off", rest.cut_right(36), type::kSmall.aligned(Align::Right));
        canvas.text(label, rest, type::kBody);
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
    add_label(page, inside.cut_top(38, 18), std::move(title), type::kTitle);
    return inside;
}

}  // namespace gomoku::gui
