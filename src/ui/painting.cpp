#include "gomoku/ui/painting.hpp"

namespace gomoku::ui {

namespace {

void paint_surface(Canvas& canvas, const Node& node, WidgetState state) {
    const Theme& theme = canvas.theme();
    const bool is_lit = state.hovered && (node.press || node.popup);
    if (node.fill) {
        canvas.rounded(node.box, node.radius,
                       is_lit ? theme.lit(*node.fill, state.pressed) : theme[*node.fill]);
    } else if (is_lit) {
        canvas.rounded(node.box, node.radius, theme[Tone::Text].faded(state.pressed ? 0.04 : 0.09));
    }
    if (node.outline) {
        canvas.frame(node.box, node.radius, node.selected ? 2 : 1, theme[*node.outline]);
    } else if (theme.is_outlined && (node.fill || is_lit) && node.radius > 0) {
        canvas.frame(node.box, node.radius, 1, theme[node.disabled ? Tone::Disabled : Tone::Edge]);
    }
}

void paint_text(Canvas& canvas, const Node& node) {
    const double step = node.style.line_height();
    Box line{node.box.x + node.padding.x,
             node.box.centre().y - step * static_cast<double>(node.lines.size()) / 2,
             node.box.width - 2 * node.padding.x, step};
    for (const std::string& words : node.lines) {
        if (line.within(node.clip).height > 0) canvas.text(words, line, node.style);
        line.y += step;
    }
}

/// Two rings, so that one of them stands out on any surface.
void paint_focus(Canvas& canvas, const Node& node) {
    canvas.frame(node.box, node.radius, 4, canvas[Tone::Panel]);
    canvas.frame(node.box, node.radius, 2, canvas[Tone::Text]);
}

}  // namespace

void paint(Canvas& canvas, const Node& root, const std::function<WidgetState(const Node&)>& state_of) {
    if (root.box.within(root.clip).height <= 0) return;
    const WidgetState state = state_of(root);
    canvas.clip(root.clip);
    paint_surface(canvas, root, state);
    if (root.role == Role::Text) paint_text(canvas, root);
    if (root.draw) root.draw(canvas, root.box, state);
    for (const Node& child : root.children) paint(canvas, child, state_of);
    if (state.focused && (root.press || root.popup)) {
        canvas.clip(root.clip);
        paint_focus(canvas, root);
    }
}

}  // namespace gomoku::ui
