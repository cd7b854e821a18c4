#include "gomoku/gui/text_field.hpp"

#include <cmath>

#include "gomoku/gui/widgets.hpp"
#include "gomoku/rules/unicode.hpp"

namespace gomoku::gui {

namespace {

constexpr TextStyle kFieldType{19};
constexpr double kPadding = 14;
/// Longer than any name that is accepted, so that a long one gets its reason and is not cut silently.
constexpr std::size_t kLongestText = 500;

}  // namespace

TextField::TextField(std::string text) : text_(std::move(text)), cursor_(text_.size()) {
    SDL_StartTextInput();
}

TextField::~TextField() {
    SDL_StopTextInput();
}

void TextField::insert(std::string_view typed) {
    std::string clean = printable(typed, "");
    const std::size_t room = kLongestText - std::min(kLongestText, text_.size() - selection_length());
    if (clean.size() > room) clean.resize(previous_character(clean, room + 1));
    text_.replace(selection_start(), selection_length(), clean);
    cursor_ = anchor_ = selection_start() + clean.size();
    composition_.clear();
}

std::size_t TextField::step(bool forwards, bool by_word) const {
    const auto onward = [&](std::size_t at) {
        return forwards ? next_character(text_, at) : previous_character(text_, at);
    };
    std::size_t at = onward(cursor_);
    while (by_word && at > 0 && at < text_.size() && (text_[at - 1] != ' ' || text_[at] == ' '))
        at = onward(at);
    return at;
}

bool TextField::shortcut(SDL_Keycode code) {
    if (code == SDLK_a) {
        anchor_ = 0;
        cursor_ = text_.size();
    } else if (code == SDLK_v) {
        if (const Owned<char> pasted(SDL_GetClipboardText()); pasted) insert(pasted.get());
    } else if (code == SDLK_c || code == SDLK_x) {
        if (selection_length() > 0)
            SDL_SetClipboardText(text_.substr(selection_start(), selection_length()).c_str());
        if (code == SDLK_x) insert("");
    } else {
        return false;
    }
    return true;
}

bool TextField::press(Key key) {
    if (!composition_.empty()) return true;  // The input method is using the keys.
    if (key.control && shortcut(key.code)) return true;
    switch (key.code) {
        case SDLK_BACKSPACE:
        case SDLK_DELETE:
            if (selection_length() == 0) anchor_ = step(key.code == SDLK_DELETE, key.control);
            insert("");
            return true;
        case SDLK_LEFT:
            cursor_ = selection_length() > 0 && !key.shift ? selection_start() : step(false, key.control);
            break;
        case SDLK_RIGHT:
            cursor_ =
                selection_length() > 0 && !key.shift ? std::max(cursor_, anchor_) : step(true, key.control);
            break;
        case SDLK_HOME: cursor_ = 0; break;
        case SDLK_END: cursor_ = text_.size(); break;
        default: return false;
    }
    if (!key.shift) anchor_ = cursor_;
    return true;
}

double TextField::offset_of(Canvas& canvas, std::size_t index) const {
    return canvas.width_of(std::string_view(text_).substr(0, index), kFieldType) - scroll_;
}

void TextField::draw(Canvas& canvas, Box box, const std::string& placeholder) const {
    canvas.rounded(box, kRadius, palette::kWell);
    canvas.frame(box, kRadius, 1.5, palette::kAccent);
    const Box inside = box.inset(kPadding, 13);
    const Box window = box.inset(kPadding - 2, 2);
    const auto span = [&](std::size_t from, double width) {
        return Box{inside.x + offset_of(canvas, from), inside.y, width, inside.height};
    };
    canvas.clip(&window);
    canvas.fill(span(selection_start(),
                     offset_of(canvas, std::max(cursor_, anchor_)) - offset_of(canvas, selection_start())),
                palette::kAccent.faded(0.35));
    const std::string shown = text_.substr(0, cursor_) + composition_ + text_.substr(cursor_);
    canvas.text(shown.empty() ? placeholder : shown, span(0, 1e5),
                shown.empty() ? kFieldType.in(palette::kMuted.faded(0.6)) : kFieldType);
    Box composed = span(cursor_, canvas.width_of(composition_, kFieldType));
    canvas.fill({composed.right(), composed.y, 2, composed.height}, palette::kAccent);
    canvas.fill(composed.cut_bottom(2), palette::kText);
    canvas.clip(nullptr);
}

void TextField::add_to(Page& page, Box box, std::string placeholder) {
    Canvas& canvas = page.canvas();
    const double room = box.width - 2 * kPadding;
    const double cursor = offset_of(canvas, cursor_) + scroll_;
    scroll_ = std::clamp(std::min(scroll_, canvas.width_of(text_, kFieldType) - room),
                         std::max(cursor - room, 0.0), cursor);
    const auto place_cursor = [this, &canvas, box](Vec pointer, bool first) {
        const auto miss = [&](std::size_t at) {
            return std::abs(box.x + kPadding + offset_of(canvas, at) - pointer.x);
        };
        cursor_ = 0;
        while (cursor_ < text_.size() && miss(next_character(text_, cursor_)) <= miss(cursor_))
            cursor_ = next_character(text_, cursor_);
        if (first) anchor_ = cursor_;
    };
    page.add({.box = box,
              .name = "Text field",
              .draw = [this, box, placeholder = std::move(placeholder)](
                          Canvas& on, WidgetState) { draw(on, box, placeholder); },
              .drag = place_cursor,
              .focusable = true});
}

}  // namespace gomoku::gui
