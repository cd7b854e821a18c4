#include "gomoku/gui/board_view.hpp"

#include <cmath>
#include <utility>

namespace gomoku::gui {

namespace {

/// In a box that is not as high as it is wide, the middle is shown, enlarged until the coordinates lie
/// outside.
Box whole_board(Box box) {
    return box.height < box.width - 1 ? box.inset(-0.07 * box.width) : box;
}

std::string spoken_point(const Board& board, Notation notation, Point point) {
    std::string name = Namer{notation, board.size()}(point);
    const auto stone = board.at(point);
    if (!stone) return name;
    return stone == Colour::Black ? tr("Black stone on {point}", {{"point", name}})
                                  : tr("White stone on {point}", {{"point", name}});
}

/// At the edge that is further from the finger.
void ask_for_second_tap(Node& board, bool is_below) {
    Node words = ui::text(tr("Tap the point again to confirm."), {13, Tone::Text, true, Align::Centre});
    words.announcement = words.label;
    board.add(std::move(words).padded(10, 3).filled(Tone::Panel));
    board.align = Align::Centre;
    board.justify = is_below ? Align::End : Align::Start;
}

ui::Cells cells_of(const Board& board, Notation notation, const BoardGeometry& geometry,
                   const std::function<void(Point)>& choose) {
    const double cell = geometry.cell();
    const Vec corner = geometry.corner();
    ui::Cells cells{{corner.x - cell / 2, corner.y - cell / 2, cell * board.size(), cell * board.size()},
                    board.size()};
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            const Point point = geometry.point_at({corner.x + column * cell, corner.y + row * cell}).value();
            cells.labels.push_back(spoken_point(board, notation, point));
            cells.presses.emplace_back([choose, point] { choose(point); });
        }
    }
    return cells;
}

}  // namespace

const Game& showpiece() {
    static const Game game =
        records::read_game("j7i7m9j6h8i6i5g8h7h9i10g9g6g10g7i9j9i8f9h6j8h11g11h13h12j11").record.game();
    return game;
}

void BoardView::notice_change(const BoardPicture& picture) {
    const int stones = picture.board.stone_count();
    const bool one_more = stones_seen_ == stones - 1;
    if (stones_seen_ != stones) {
        aim_.reset();
        is_steered_ = false;
    }
    stones_seen_ = stones;
    if (!one_more) return;
    since_last_ = {};
    animation_ = animation_time(picture);
    if (context_.settings->sound) picture.is_triumph ? context_.sound.chime() : context_.sound.click();
}

Wake BoardView::update(Milliseconds elapsed) {
    since_last_ += elapsed;
    return since_last_ < animation_ ? kNextFrame : kNever;
}

Move BoardView::touch(const ui::Pointer& finger, Move point) {
    using Phase = ui::Pointer::Phase;
    if (finger.phase == Phase::Down) {
        release_chooses_ = point == aim_;
        touched_ = finger.place;
        aim_ = point;
    }
    // A fingertip rolls a little, which on a small board can reach the next point.
    const Vec travel = finger.place - touched_;
    if (point != aim_ && std::hypot(travel.x, travel.y) >= ui::kTapSlop) {
        release_chooses_ = true;
        aim_ = point;
    }
    if (finger.phase != Phase::Up || !release_chooses_) return {};
    return std::exchange(aim_, std::nullopt);
}

bool BoardView::steer(Key key, int size, Symmetry turn) {
    const int down = static_cast<int>(key.code == SDLK_DOWN) - static_cast<int>(key.code == SDLK_UP);
    const int across = static_cast<int>(key.code == SDLK_RIGHT) - static_cast<int>(key.code == SDLK_LEFT);
    const Point next = cursor_.value_or(Point{}) + turn.inverse()({down, across});
    cursor_ = Point{std::clamp(next.row, 0, size - 1), std::clamp(next.column, 0, size - 1)};
    const bool has_moved = down != 0 || across != 0;
    is_steered_ = is_steered_ || has_moved;
    return has_moved;
}

void BoardView::draw_pointer(Canvas& canvas, const BoardGeometry& geometry, const BoardPicture& picture,
                             bool focused) const {
    const Move point = focused ? cursor_ : pointed();
    if (!point) return;
    const Vec centre = geometry.centre_of(*point);
    const double cell = geometry.cell();
    if (aim_) {
        // The finger hides the point itself, but not its two lines.
        const Vec corner = geometry.corner();
        const double length = cell * (picture.board.size() - 1);
        canvas.fill({corner.x, centre.y - 1.5, length, 3}, kAdviceInk.faded(0.7));
        canvas.fill({centre.x - 1.5, corner.y, 3, length}, kAdviceInk.faded(0.7));
    }
    const bool marked = std::any_of(picture.marks.begin(), picture.marks.end(), [&](const Mark& mark) {
        return mark.point == *point && mark.kind != Mark::Kind::Ring;
    });
    if (picture.in_hand && picture.board.is_free(*point) && !marked &&
        picture.zone.contains(picture.board, *point))
        draw_piece(canvas, picture, centre, cell, *picture.in_hand,
                   aim_                               ? 0.75
                   : picture.in_hand == Colour::Black ? 0.42
                                                      : 0.6);
    if (focused || aim_) canvas.frame(Box::around(centre, 1.2 * cell, 1.2 * cell), 0.2 * cell, 3, kAdviceInk);
}

/// The last move, or what lies under the keyboard's cursor once that has been moved.
std::string BoardView::spoken(const BoardPicture& picture) const {
    const Move point = is_steered_ ? cursor_ : picture.last;
    if (picture.hint && !is_steered_)
        return tr("Try {point}.", {{"point", Namer{picture.notation, picture.board.size()}(picture.hint)}});
    return point ? spoken_point(picture.board, picture.notation, *point) : "";
}

Node BoardView::still(const Context& context, BoardPicture picture) {
    const auto& game = context.game;
    const bool is_hidden = game && game->is_paused() &&
                           (picture.board == game->state().game().board() ||
                            play::comes_from(picture.board, game->state().game(), 0));
    if (!is_hidden) return unhidden(context, std::move(picture));
    return ui::column(0,
                      ui::text(tr("The board is hidden while the clocks are stopped."), ui::kSmall.centred()))
        .named("board")
        .justified(Align::Centre)
        .padded(16, 0);
}

Node BoardView::unhidden(const Context& context, BoardPicture picture) {
    picture.in_cells = context.settings->draws_in_cells(picture.rule);
    const auto draw = [&context, picture = std::move(picture)](Canvas& canvas, Box box, ui::WidgetState) {
        const Box whole = whole_board(box);
        if (whole.width > box.width) canvas.narrow_clip(box);
        draw_board(canvas, {whole, picture.board.size(), canvas.scale(), picture.turn}, context.assets.grain,
                   picture, animation_time(picture));
    };
    return {.id = "board", .role = ui::Role::Picture, .label = tr("Board"), .draw = draw};
}

Node BoardView::node(BoardPicture picture, std::function<void(Point)> choose) {
    notice_change(picture);
    picture.in_cells = context_.settings->draws_in_cells(picture.rule);
    const int size = picture.board.size();
    const Symmetry turn = picture.turn;
    if (!cursor_ || !picture.board.contains(*cursor_)) cursor_ = picture.board.centre();
    Node board{
        .id = "board", .role = ui::Role::Picture, .label = tr("Board"), .announcement = spoken(picture)};
    if (choose)
        board.cells = [stones = picture.board, notation = picture.notation, turn,
                       choose](const ui::Placement& place) {
            return cells_of(stones, notation, {place.box, stones.size(), place.scale, turn}, choose);
        };
    board.draw = [this, size, picture = std::move(picture)](Canvas& canvas, Box box, ui::WidgetState state) {
        const BoardGeometry geometry(box, size, canvas.scale(), picture.turn);
        draw_board(canvas, geometry, context_.assets.grain, picture, since_last_);
        draw_pointer(canvas, geometry, picture, state.focused);
    };
    if (!choose) return board;
    board.focusable = true;
    board.hover = [this, size, turn](std::optional<Vec> mouse, const ui::Placement& place) {
        const Move point =
            mouse ? BoardGeometry(place.box, size, place.scale, turn).point_at(*mouse) : Move();
        const bool changed = hovered_ != point;
        hovered_ = point;
        return changed;
    };
    board.drag = [this, size, turn, choose](const ui::Pointer& pointer, const ui::Placement& place) {
        const Move point = BoardGeometry(place.box, size, place.scale, turn).point_at(pointer.place);
        if (!pointer.is_finger) aim_.reset();
        const Move chosen = pointer.is_finger                           ? touch(pointer, point)
                            : pointer.phase == ui::Pointer::Phase::Down ? point
                                                                        : Move();
        if (chosen) choose(*chosen);
    };
    board.cancel = [this] { aim_.reset(); };
    if (aim_) ask_for_second_tap(board, 2 * turn(*aim_, size).row < size);
    board.key = [this, size, turn, choose = std::move(choose)](Key key) {
        if (!key.is_enter() && key.code != SDLK_SPACE) return steer(key, size, turn);
        choose(cursor_.value());
        return true;
    };
    return board;
}

}  // namespace gomoku::gui
