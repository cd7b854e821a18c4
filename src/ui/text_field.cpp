#include "gomoku/ui/text_field.hpp"

#include <algorithm>
#include <cmath>

#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"

namespace gomoku::ui {

namespace {

constexpr TextStyle kFieldStyle{16};
constexpr double kFieldLine = kFieldStyle.line_height();

/// Without control characters, except the line feeds if they are wanted.
std::string typable(std::string_view typed, bool with_feeds) {
    std::string clean;
    for (std::size_t feed = 0; feed != std::string_view::npos; typed.remove_prefix(feed + 1)) {
        feed = typed.find('\n');
        clean += printable(replaced(typed.substr(0, feed), "\t", " "), "");
        if (feed != std::string_view::npos && with_feeds) clean += '\n';
    }
    return clean;
}

}  // namespace

TextField::TextField(std::string_view text, Lines lines) : kind_(lines) {
    set_text(text);
    if (lines == Lines::One) anchor_ = 0;
}

void TextField::set_text(std::string_view text) {
    select_all();
    insert(text);
}

void TextField::insert(std::string_view typed) {
    std::string clean = typable(typed, kind_ == Lines::Many);
    const auto [start, end] = selection();
    const std::size_t longest = kind_ == Lines::One ? kLongestLine : kLongestText;
    const std::size_t room = longest - std::min(longest, text_.size() - (end - start));
    is_full_ = clean.size() > room;
    if (is_full_) clean.resize(previous_character(clean, room + 1));
    text_.replace(start, end - start, clean);
    cursor_ = anchor_ = start + clean.size();
    composition_.clear();
    follows_cursor_ = true;
}

void TextField::compose(std::string_view unfinished) {
    composition_ = printable(unfinished, "");
    follows_cursor_ = true;
}

std::size_t TextField::step(bool forwards, bool by_word) const {
    const auto onward = [&](std::size_t at) {
        return forwards ? next_character(text_, at) : previous_character(text_, at);
    };
    const auto is_blank = [&](std::size_t at) { return text_[at] == ' ' || text_[at] == '\n'; };
    std::size_t at = onward(cursor_);
    while (by_word && at > 0 && at < text_.size() && (!is_blank(at - 1) || is_blank(at))) at = onward(at);
    return at;
}

bool TextField::shortcut(SDL_Keycode code) {
    const auto [start, end] = selection();
    if (code == SDLK_a) {
        anchor_ = 0;
        cursor_ = text_.size();
    } else if (code == SDLK_v) {
        if (const Owned<char> pasted(SDL_GetClipboardText()); pasted) insert(pasted.get());
    } else if (code == SDLK_c || code == SDLK_x) {
        if (start < end) SDL_SetClipboardText(text_.substr(start, end - start).c_str());
        if (code == SDLK_x) insert("");
    } else {
        return false;
    }
    return true;
}

bool TextField::move_cursor(Key key) {
    const auto [start, end] = selection();
    const bool collapses = start < end && !key.shift;
    const bool in_line = kind_ == Lines::Many && !key.control;
    const Vec here = caret().centre();
    switch (key.code) {
        case SDLK_LEFT: cursor_ = collapses ? start : step(false, key.control); break;
        case SDLK_RIGHT: cursor_ = collapses ? end : step(true, key.control); break;
        case SDLK_HOME: cursor_ = in_line ? index_at({box_.x, here.y}) : 0; break;
        case SDLK_END: cursor_ = in_line ? index_at({box_.right(), here.y}) : text_.size(); break;
        case SDLK_UP:
        case SDLK_DOWN:
            if (kind_ == Lines::One) return false;
            cursor_ = index_at(here + Vec{0, key.code == SDLK_UP ? -kFieldLine : kFieldLine});
            break;
        default: return false;
    }
    if (!key.shift) anchor_ = cursor_;
    follows_cursor_ = true;
    return true;
}

bool TextField::press(Key key) {
    if (!composition_.empty()) return true;  // The input method is using the keys.
    if (key.control && shortcut(key.code)) return true;
    if (key.is_enter() && kind_ == Lines::Many && !key.control) {
        insert("\n");
        return true;
    }
    // It arrives as text. In an empty line it is left to ask for help.
    if (key.code == SDLK_QUESTION) return !text_.empty() || kind_ == Lines::Many;
    if (text_.empty()) return false;
    if (key.code != SDLK_BACKSPACE && key.code != SDLK_DELETE) return move_cursor(key);
    if (cursor_ == anchor_) anchor_ = step(key.code == SDLK_DELETE, key.control);
    insert("");
    return true;
}

std::size_t TextField::line_of(std::size_t index) const {
    const auto after = std::partition_point(lines_.begin() + 1, lines_.end(),
                                            [&](Span line) { return line.start <= index; });
    return static_cast<std::size_t>(after - lines_.begin()) - 1;
}

/// Of the top of the place before the byte `index` of what is shown.
Vec TextField::position_of(std::size_t index) const {
    const std::size_t line = line_of(index);
    const std::string_view before =
        std::string_view(shown_).substr(lines_[line].start, index - lines_[line].start);
    return Vec{box_.x + typesetter_->width_of(before, kFieldStyle),
               box_.y + kFieldLine * static_cast<double>(line)} -
           scroll_;
}

std::size_t TextField::index_at(Vec place) const {
    const double last = static_cast<double>(lines_.size()) - 1;
    const double line = std::clamp(std::floor((place.y - box_.y + scroll_.y) / kFieldLine), 0.0, last);
    const auto [start, next] = lines_[static_cast<std::size_t>(line)];
    const std::size_t end = line < last ? previous_character(shown_, next) : next;
    const auto miss = [&](std::size_t at) { return std::abs(position_of(at).x - place.x); };
    std::size_t index = start;
    while (index < end && miss(next_character(shown_, index)) <= miss(index))
        index = next_character(shown_, index);
    return index;
}

Box TextField::caret() const {
    const Vec top = position_of(cursor_ + composition_.size());
    return {std::min(top.x, box_.right()), top.y, 2, kFieldLine};
}

double TextField::text_height(Typesetter& typesetter, double width) const {
    const std::size_t lines = kind_ == Lines::One ? 1 : typesetter.wrap(text_, width, kFieldStyle).size();
    return kFieldLine * static_cast<double>(lines);
}

void TextField::place(Typesetter& typesetter, Box box) {
    typesetter_ = &typesetter;
    box_ = kind_ == Lines::One ? Box::around(box.centre(), box.width, kFieldLine) : box;
    shown_ = text_.substr(0, cursor_) + composition_ + text_.substr(cursor_);
    lines_.clear();
    for (const std::string_view line : kind_ == Lines::One
                                           ? std::vector<std::string_view>{shown_}
                                           : typesetter.wrap(shown_, box.width, kFieldStyle)) {
        const std::size_t start = lines_.empty() ? 0 : lines_.back().end;
        lines_.push_back({start, start + line.size()});
    }
    if (follows_cursor_) {
        const Vec at = position_of(cursor_ + composition_.size());
        scroll_.x += at.x - std::clamp(at.x, box_.x, std::max(box_.right(), box_.x));
        scroll_.y += at.y - std::clamp(at.y, box_.y, std::max(box_.bottom() - kFieldLine, box_.y));
    }
    follows_cursor_ = false;
    const Vec content{kind_ == Lines::One ? typesetter.width_of(shown_, kFieldStyle) : 0,
                      kFieldLine * static_cast<double>(lines_.size())};
    scroll_ = {std::clamp(scroll_.x, 0.0, std::max(content.x - box_.width, 0.0)),
               std::clamp(scroll_.y, 0.0, std::max(content.y - box_.height, 0.0))};
}

void TextField::highlight(Canvas& canvas, Span span, bool underline) const {
    for (std::size_t line = line_of(span.start); span.start < span.end && line <= line_of(span.end); ++line) {
        const Vec from = position_of(std::max(span.start, lines_[line].start));
        const double to = line == line_of(span.end) ? position_of(span.end).x : box_.right();
        if (underline) {
            canvas.fill({from.x, from.y + kFieldLine - 2, to - from.x, 1}, canvas[Tone::Text]);
        } else {
            canvas.fill({from.x, from.y, to - from.x, kFieldLine}, canvas[Tone::Primary].faded(0.35));
        }
    }
}

/// In pieces, since a long line would be wider than any texture may be.
void TextField::draw_line(Canvas& canvas, Span line) const {
    constexpr std::size_t kPiece = 80;
    for (std::size_t start = line.start, end = 0; start < line.end; start = end) {
        end = line.end - start > kPiece ? previous_character(shown_, start + kPiece) : line.end;
        const Vec place = position_of(start);
        canvas.text(inked(std::string_view(shown_).substr(start, end - start)),
                    {place.x, place.y, box_.width, kFieldLine}, kFieldStyle);
    }
}

void TextField::draw(Canvas& canvas, const std::string& placeholder, bool focused) const {
    if (focused && composition_.empty()) highlight(canvas, selection(), false);
    highlight(canvas, {cursor_, cursor_ + composition_.size()}, true);
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        const double top = box_.y - scroll_.y + kFieldLine * static_cast<double>(index);
        if (top + kFieldLine > box_.y && top < box_.bottom()) draw_line(canvas, lines_[index]);
    }
    if (shown_.empty())
        canvas.text(placeholder, {box_.x + 4, box_.y, box_.width, kFieldLine}, kFieldStyle.in(Tone::Muted));
    if (focused) canvas.fill(caret(), canvas[Tone::Accent]);
}

Node TextField::node(std::string id, std::string placeholder, bool is_default) {
    Node node{.id = std::move(id),
              .role = Role::Field,
              .label = placeholder,
              .padding = {12, kind_ == Lines::One ? 0.0 : 10.0},
              .least = {2 * kTarget, kTarget},
              .fill = Tone::Well,
              .outline = Tone::Edge,
              .style = kFieldStyle,
              .field = this,
              .focusable = true,
              .is_default = is_default};
    node.draw = [this, placeholder = std::move(placeholder)](Canvas& canvas, Box box, WidgetState state) {
        if (state.focused) canvas.frame(box, kRadius, 2, canvas[Tone::Accent]);
        canvas.narrow_clip(box.inset(8, 3));
        draw(canvas, placeholder, state.focused);
    };
    node.drag = [this](const Pointer& pointer, const Placement&) {
        if (!composition_.empty()) return;
        cursor_ = index_at(pointer.place);
        if (pointer.phase == Pointer::Phase::Down) anchor_ = cursor_;
        follows_cursor_ = true;
    };
    return node;
}

}  // namespace gomoku::ui
