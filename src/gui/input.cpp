#include "gomoku/gui/input.hpp"

#include <algorithm>
#include <cmath>

namespace gomoku::gui {

namespace {

const Element* element_at(const Page& page, std::optional<Vec> position) {
    const auto& elements = page.elements();
    const auto top = std::find_if(elements.rbegin(), elements.rend(), [&](const Element& element) {
        return position && element.takes_pointer() && element.box.contains(*position);
    });
    return top == elements.rend() ? nullptr : &*top;
}

std::optional<Vec> direction_of(Key key) {
    switch (key.code) {
        case SDLK_LEFT: return Vec{-1, 0};
        case SDLK_RIGHT: return Vec{1, 0};
        case SDLK_UP: return Vec{0, -1};
        case SDLK_DOWN: return Vec{0, 1};
        default: return std::nullopt;
    }
}

const Element* nearest_towards(const std::vector<const Element*>& elements, const Element* from,
                               Vec direction) {
    const Element* nearest = from;
    double least = 1e9;
    for (const Element* element : elements) {
        const Vec apart = element->box.centre() - from->box.centre();
        const double ahead = apart.x * direction.x + apart.y * direction.y;
        const double cost = ahead + std::abs(apart.x * direction.y) / 4 + std::abs(apart.y * direction.x) * 4;
        if (ahead > 4 && cost < least) {
            least = cost;
            nearest = element;
        }
    }
    return nearest;
}

}  // namespace

Input::Id Input::id_of(const Page& page, const Element* element) {
    if (element == nullptr) return std::nullopt;
    const auto rank = std::count_if(page.elements().data(), element,
                                    [&](const Element& other) { return other.name == element->name; });
    return std::pair{element->name, rank};
}

const Element* Input::find(const Page& page, const Id& id) {
    if (!id) return nullptr;
    std::ptrdiff_t rank = 0;
    for (const Element& element : page.elements()) {
        if (element.name == id->first && rank++ == id->second) return &element;
    }
    return nullptr;
}

bool Input::hover(const Page& page) {
    const Element* under = element_at(page, pointer_);
    const Id id = id_of(page, under);
    bool changed = hovered_ != id;
    hovered_ = id;
    for (const Element& element : page.elements()) {
        if (element.hover && element.hover(&element == under ? pointer_ : std::nullopt)) changed = true;
    }
    return changed;
}

bool Input::move_pointer(const Page& page, std::optional<Vec> position) {
    pointer_ = position;
    const bool changed = hover(page);
    const Element* held = find(page, held_);
    if (held == nullptr || !held->drag || !position) return changed;
    held->drag(*position, false);
    return true;
}

void Input::button_down(const Page& page, Vec position) {
    clear_focus();
    move_pointer(page, position);
    held_ = hovered_;
    if (const Element* held = find(page, held_); held != nullptr && held->drag) held->drag(position, true);
}

void Input::button_up(const Page& page, Vec position) {
    const Id held = std::exchange(held_, std::nullopt);
    move_pointer(page, position);
    if (const Element* element = find(page, held); element != nullptr && held == hovered_ && element->press)
        element->press();
}

bool Input::key_for_focus(const Page& page, Key key) const {
    const Element* element = find(page, focused_);
    if (element == nullptr) return false;
    if (element->key && element->key(key)) return true;
    if (!element->press || !(key.is_enter() || key.code == SDLK_SPACE)) return false;
    element->press();
    return true;
}

void Input::navigate(const Page& page, Key key) {
    std::vector<const Element*> stops;
    for (const Element& element : page.elements()) {
        if (key.is_enter() && element.is_default && element.press) return element.press();
        if (element.focusable) stops.push_back(&element);
    }
    const auto direction = direction_of(key);
    if (stops.empty() || (key.code != SDLK_TAB && !direction)) return;
    if (key.shift) std::reverse(stops.begin(), stops.end());
    const auto current = std::find(stops.begin(), stops.end(), find(page, focused_));
    if (direction && current != stops.end()) {
        focused_ = id_of(page, nearest_towards(stops, *current, *direction));
    } else {
        focused_ = id_of(page, stops.end() - current <= 1 ? stops.front() : *(current + 1));
    }
}

WidgetState Input::state_of(const Page& page, const Element& element) const {
    const auto is = [&](const Id& id) {
        return id && id->first == element.name && find(page, id) == &element;
    };
    return {is(hovered_), is(hovered_) && is(held_), is(focused_)};
}

}  // namespace gomoku::gui
