#include "gomoku/gui/page.hpp"

namespace gomoku::gui {

void Page::paint(std::function<void(Canvas&)> draw) {
    add({.box = {}, .draw = [draw = std::move(draw)](Canvas& canvas, WidgetState) { draw(canvas); }});
}

void Page::make_backdrop() {
    for (Element& element : elements_) element = {.box = element.box, .draw = std::move(element.draw)};
}

}  // namespace gomoku::gui
