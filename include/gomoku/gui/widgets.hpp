#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gomoku/gui/page.hpp"

namespace gomoku::gui {

enum class Emphasis : std::uint8_t { Plain, Primary, Quiet, Selected };

struct Button {
    std::string label;
    /// Disabled without one.
    Callback action;
    Emphasis emphasis = Emphasis::Plain;
    /// Shown in place of the label.
    std::string symbol{};
};

inline Callback only_if(bool enabled, Callback action) {
    return enabled ? std::move(action) : Callback();
}

void add_label(Page& page, Box box, std::string text, const TextStyle& text_style);
/// Takes the height that the text needs, or at most `most`, from the top of `space`.
void add_paragraph(Page& page, Box& space, std::string text, const TextStyle& text_style, double most = 1e9);
void add_card(Page& page, Box box, Rgba tint = palette::kPanel);

Element& add_button(Page& page, Box box, Button button);
/// Side by side, equally wide.
void add_buttons(Page& page, Box box, std::vector<Button> buttons);
/// One of a few options, all in view.
void add_choice(Page& page, Box box, const std::vector<std::string>& options, int chosen,
                const std::function<void(int)>& choose);
/// A value with an arrow on each side. The arrows are named "Previous `name`" and "Next `name`".
void add_stepper(Page& page, Box box, const std::string& name, std::string text, Callback previous,
                 Callback next);
/// A label with an on-off switch.
void add_switch(Page& page, Box box, std::string label, bool on, Callback toggle);

void draw_focus_ring(Canvas& canvas, Box box);

/// The board on the left and the panel beside it, centred on the page. Adds the panel's card.
struct Stage {
    Box board;
    Box panel;  ///< Inside its padding.
};
Stage add_stage(Page& page);

/// A titled card in the middle of the page, for forms and lists. Returns the room below the title.
Box add_sheet(Page& page, std::string title, double width, double height);

}  // namespace gomoku::gui
