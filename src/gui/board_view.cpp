#include "gomoku/gui/board_view.hpp"

#include <utility>

namespace gomoku::gui {

namespace {

constexpr Milliseconds kSettlingTime{130};

}  // namespace

void BoardView::notice_new_stone(const BoardPicture& picture) {
    const int stones = picture.board.stone_count();
    const bool one_more = stones_seen_ == stones - 1;
    stones_seen_ = stones;
    if (!one_more) return;
    settling_ = kSettlingTime;
    if (context_.settings->sound) context_.sound.click();
}

Wake BoardView::update(Milliseconds elapsed) {
    settling_ = std::max(settling_ - elapsed, Milliseconds(0));
    return is_settling() ? kNextFrame : kNever;
}

bool BoardView::steer(Key key, int size) {
    const int down = static_cast<int>(key.code == SDLK_DOWN) - static_cast<int>(key.code == SDLK_UP);
    const int across = static_cast<int>(key.code == SDLK_RIGHT) - static_cast<int>(key.code == SDLK_LEFT);
    const Point from = cursor_.value_or(Point{});
    cursor_ = Point{std::clamp(from.row + down, 0, size - 1), std::clamp(from.column + across, 0, size - 1)};
    return down != 0 || across != 0;
}

void BoardView::add_to(Page& page, Box room, BoardPicture picture, std::function<void(Point)> choose) {
    notice_new_stone(picture);
    const int size = picture.board.size();
    if (!cursor_ || !picture.board.contains(*cursor_)) cursor_ = picture.board.centre();
    const BoardGeometry geometry(room, size, page.canvas().scale());
    Element& element = page.add(
        {room, "Board", [this, geometry, picture = std::move(picture)](Canvas& canvas, WidgetState state) {
             draw_board(canvas, geometry, picture,
                        static_cast<double>(settling_.count()) / kSettlingTime.count());
             const Move aim = state.focused ? cursor_ : hovered_;
             if (!aim) return;
             const Vec centre = geometry.centre_of(*aim);
             const double cell = geometry.cell();
             const bool marked = std::any_of(
                 picture.marks.begin(), picture.marks.end(),
                 [&](const Mark& mark) { return mark.point == *aim && mark.kind != Mark::Kind::Ring; });
             if (picture.in_hand && picture.board.is_free(*aim) && !marked)
                 canvas.stone(centre, kStoneWidth * cell, *picture.in_hand,
                              picture.in_hand == Colour::Black ? 0.38 : 0.55);
             if (state.focused)
                 canvas.frame(Box::around(centre, 1.1 * cell, 1.1 * cell), 0.2 * cell, 3, palette::kAdvice);
         }});
    if (!choose) return;
    element.focusable = true;
    element.hover = [this, geometry](std::optional<Vec> pointer) {
        const Move point = pointer ? geometry.point_at(*pointer) : Move();
        const bool changed = hovered_ != point;
        hovered_ = point;
        return changed;
    };
    element.drag = [geometry, choose](Vec pointer, bool first) {
        if (const Move point = geometry.point_at(pointer); point && first) choose(*point);
    };
    element.key = [this, size, choose = std::move(choose)](Key key) {
        if (!key.is_enter() && key.code != SDLK_SPACE) return steer(key, size);
        choose(cursor_.value());
        return true;
    };
}

}  // namespace gomoku::gui
