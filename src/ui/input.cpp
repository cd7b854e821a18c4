#include "gomoku/ui/input.hpp"

#include <algorithm>
#include <cmath>

#include "gomoku/ui/text_field.hpp"

namespace gomoku::ui {

namespace {

constexpr std::chrono::milliseconds kTooltipDelay{500};

std::optional<Vec> direction_of(Key key) {
    switch (key.code) {
        case SDLK_LEFT: return Vec{-1, 0};
        case SDLK_RIGHT: return Vec{1, 0};
        case SDLK_UP: return Vec{0, -1};
        case SDLK_DOWN: return Vec{0, 1};
        default: return std::nullopt;
    }
}

const Node* nearest_towards(const std::vector<const Node*>& nodes, const Node* from, Vec direction) {
    const Node* nearest = from;
    double least = 1e9;
    for (const Node* node : nodes) {
        const Vec apart = node->box.centre() - from->box.centre();
        const double ahead = apart.x * direction.x + apart.y * direction.y;
        const double cost = ahead + std::abs(apart.x * direction.y) / 4 + std::abs(apart.y * direction.x) * 4;
        if (ahead > 4 && cost < least) {
            least = cost;
            nearest = node;
        }
    }
    return nearest;
}

bool overflows(const Node& node) {
    return node.role == Role::List && !node.children.empty() && node.children.back().role == Role::ScrollBar;
}

std::string id_of(const Node* node) {
    return node != nullptr ? node->id : std::string();
}

}  // namespace

const Node* Input::target_at(Vec place, bool is_finger) const {
    // A finger drags the rows themselves, and would hit the thin bar only by accident.
    return page_.at(place, [&](const Node& node) {
        return node.takes_pointer() && (!is_finger || node.role != Role::ScrollBar);
    });
}

bool Input::follow_mouse() {
    const Node* under = mouse_ ? target_at(*mouse_, false) : nullptr;
    bool changed = hovered_ != id_of(under);
    hovered_ = id_of(under);
    for (const Node* node : page_.active()) {
        if (node->hover && node->hover(node == under ? mouse_ : std::nullopt, page_.placement_of(*node)))
            changed = true;
    }
    const std::string explained =
        id_of(mouse_ ? page_.at(*mouse_, [](const Node& node) { return !node.tooltip.empty(); }) : nullptr);
    if (explained == explained_) return changed;
    explained_ = explained;
    rested_ = {};
    page_.show_tooltip_of({});
    return true;
}

void Input::pointer_down(Vec place, bool is_finger, bool is_repeat) {
    mouse_ = is_finger ? std::nullopt : std::optional(place);
    follow_mouse();
    page_.show_tooltip_of({});
    rested_ = kTooltipDelay;
    const Node* target = target_at(place, is_finger);
    // The first click has brought something else under the pointer, which the player has not yet seen.
    if (is_repeat && id_of(target) != last_pressed_) return;
    last_pressed_ = id_of(target);
    if (!page_.popup_owner().empty() && !page_.active().front()->box.contains(place)) {
        last_pressed_.reset();
        return page_.open_popup_of({});
    }
    if (const Node* old = page_.find(focused_); old == nullptr || old->field == nullptr || !old->is_default)
        focused_.clear();
    if (target != nullptr && target->field != nullptr) focused_ = target->id;
    press_ = {id_of(target), id_of(page_.at(place, overflows)), place, is_finger};
    if (target != nullptr && target->drag)
        target->drag({Pointer::Phase::Down, place, is_finger}, page_.placement_of(*target));
}

bool Input::pointer_move(std::optional<Vec> place) {
    if (!press_ || !press_->is_finger) mouse_ = place;
    const bool changed = follow_mouse();
    if (!press_ || !place) return changed;
    if (const Node* held = page_.find(press_->id); held != nullptr && held->drag) {
        held->drag({Pointer::Phase::Move, *place, press_->is_finger}, page_.placement_of(*held));
        return true;
    }
    const double distance = press_->place.y - place->y;
    if (!press_->is_finger || press_->list.empty() || (!press_->scrolls && std::abs(distance) < kTapSlop))
        return changed;
    page_.scroll(press_->list, distance);
    press_ = {{}, press_->list, *place, true, true};
    return true;
}

void Input::pointer_up(Vec place) {
    if (!press_) return;
    const Press press = *press_;
    press_.reset();
    is_touch_ = press.is_finger;  // Only now, so that nothing moves under a finger that is down.
    if (is_touch_) mouse_.reset();
    const Node* held = page_.find(press.id);
    if (held == nullptr) return;
    if (held->drag) held->drag({Pointer::Phase::Up, place, press.is_finger}, page_.placement_of(*held));
    if (held == target_at(place, press.is_finger)) activate(*held);
}

void Input::cancel_touch() {
    if (!press_ || !press_->is_finger) return;
    if (const Node* held = page_.find(press_->id); held != nullptr && held->cancel) held->cancel();
    press_.reset();
    is_touch_ = true;
}

bool Input::wheel(double notches) {
    if (const Node* under = mouse_ ? target_at(*mouse_, false) : nullptr;
        under != nullptr && under->field != nullptr) {
        under->field->scroll(notches * kWheelStep);
        return true;
    }
    const Node* list = mouse_ ? page_.at(*mouse_, overflows) : nullptr;
    if (list != nullptr) page_.scroll(list->id, notches * kWheelStep);
    return list != nullptr || !page_.popup_owner().empty();
}

void Input::close_popup() {
    if (!focused_.empty()) focused_ = page_.popup_owner();
    page_.open_popup_of({});
}

void Input::activate(const Node& node) {
    if (node.popup) return page_.open_popup_of(node.id);
    if (!node.press) return;
    if (!page_.popup_owner().empty()) close_popup();
    node.press();
}

const Node* Input::typing() const {
    if (const Node* focus = page_.find(focused_)) return focus->field != nullptr ? focus : nullptr;
    const auto& nodes = page_.active();
    const auto found = std::find_if(nodes.begin(), nodes.end(), [](const Node* node) {
        return node->field != nullptr && node->is_default;
    });
    return found != nodes.end() ? *found : nullptr;
}

bool Input::offer(Key key) {
    page_.show_tooltip_of({});
    if (const Node* node = typing(); node != nullptr && node->field->press(key)) return true;
    if (const Node* node = page_.find(focused_)) {
        // A field on a page that has keys of its own keeps them all, until Escape leaves it.
        if (node->field != nullptr && !node->is_default && !key.control && !key.is_enter() &&
            key.code != SDLK_TAB && key.code != SDLK_F1) {
            if (key.code == SDLK_ESCAPE) focused_.clear();
            return true;
        }
        if (node->key && node->key(key)) return true;
        if ((node->press || node->popup) && (key.is_enter() || key.code == SDLK_SPACE)) {
            activate(*node);
            return true;
        }
    }
    if (page_.popup_owner().empty()) return false;
    key.code == SDLK_ESCAPE ? close_popup() : navigate(key);
    return true;
}

void Input::focus(const Node& node) {
    focused_ = node.id;
    page_.reveal(node);
    page_.show_tooltip_of(node.id);
}

void Input::choose(std::string_view id) {
    const Node* node = page_.find(id);
    if (node == nullptr) return;
    if (node->focusable) focus(*node);
    activate(*node);
}

void Input::scroll_by_page(Key key) {
    const auto& nodes = page_.active();
    const auto list =
        std::find_if(nodes.begin(), nodes.end(), [](const Node* node) { return overflows(*node); });
    if (list != nodes.end())
        page_.scroll((*list)->id, (*list)->box.height * (key.code == SDLK_PAGEUP ? -0.8 : 0.8));
}

void Input::navigate(Key key) {
    if (key.code == SDLK_PAGEUP || key.code == SDLK_PAGEDOWN) return scroll_by_page(key);
    std::vector<const Node*> stops;
    for (const Node* node : page_.active()) {
        if (key.is_enter() && node->is_default && node->press) return node->press();
        if (node->focusable) stops.push_back(node);
    }
    if (!stops.empty() && !page_.popup_owner().empty() && (key.code == SDLK_HOME || key.code == SDLK_END))
        return focus(key.code == SDLK_HOME ? *stops.front() : *stops.back());
    const auto direction = direction_of(key);
    if (stops.empty() || (key.code != SDLK_TAB && !direction)) return;
    if (key.shift) std::reverse(stops.begin(), stops.end());
    auto current = std::find(stops.begin(), stops.end(), focused_.empty() ? typing() : page_.find(focused_));
    if (current == stops.end() && !page_.popup_owner().empty())
        current = std::find_if(stops.begin(), stops.end(), [](const Node* node) { return node->selected; });
    if (direction && current != stops.end()) return focus(*nearest_towards(stops, *current, *direction));
    focus(stops.end() - current <= 1 ? *stops.front() : **(current + 1));
}

bool Input::refresh() {
    for (const Node* node : page_.active()) {
        if (node->claims_focus && node->focusable) focused_ = node->id;
    }
    if (id_of(typing()) != typed_in_) {
        // What an input method had not finished belongs to no other field.
        for (const Node* node : page_.active()) {
            if (node->field != nullptr) node->field->compose("");
        }
        typed_in_ = id_of(typing());
        SDL_StopTextInput();
        caret_.reset();
    }
    if (const Node* node = typing()) {
        // An input method puts its candidates beside this.
        const SDL_Rect caret = page_.canvas().to_window(node->field->caret());
        if (!caret_ || SDL_RectEquals(&caret, &*caret_) == SDL_FALSE) SDL_SetTextInputRect(&caret);
        if (!caret_) SDL_StartTextInput();
        caret_ = caret;
    }
    return follow_mouse();
}

bool Input::update(std::chrono::milliseconds elapsed) {
    if (explained_.empty() || rested_ >= kTooltipDelay) return false;
    rested_ += elapsed;
    if (rested_ >= kTooltipDelay) page_.show_tooltip_of(explained_);
    return rested_ >= kTooltipDelay;
}

std::chrono::milliseconds Input::next_update() const {
    return explained_.empty() || rested_ >= kTooltipDelay ? std::chrono::milliseconds::max()
                                                          : kTooltipDelay - rested_;
}

void Input::reset() {
    press_.reset();
    focused_.clear();
    last_pressed_.reset();
    page_.open_popup_of({});
    page_.show_tooltip_of({});
}

WidgetState Input::state_of(const Node& node) const {
    if (node.id.empty() || page_.find(node.id) != &node) return {};
    const bool held = press_ && press_->id == node.id;
    const bool hovered = node.id == hovered_ || (held && press_->is_finger);
    return {hovered, hovered && held, node.field != nullptr ? typing() == &node : node.id == focused_};
}

}  // namespace gomoku::ui
