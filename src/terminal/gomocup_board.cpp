#include "gomoku/terminal/gomocup_board.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"

namespace gomoku::terminal {

void GomocupBoard::add(Point point, bool own) {
    if (!board_.contains(point)) throw Error(protocol_text(point) + " is off the board");
    if (!board_.is_free(point)) throw Error(protocol_text(point) + " is taken");
    board_.set(point, Colour::Black);
    stones_.push_back({point, own});
}

void GomocupBoard::remove(Point point) {
    if (!board_.at(point)) throw Error("there is no stone on " + protocol_text(point));
    board_.set(point, std::nullopt);
    std::erase_if(stones_, [&](const Stone& stone) { return stone.point == point; });
}

std::vector<Point> GomocupBoard::points() const {
    std::vector<Point> points;
    points.reserve(stones_.size());
    for (const Stone& stone : stones_) points.push_back(stone.point);
    return points;
}

Game GomocupBoard::game(Rule rule) const {
    // Only under Renju do the stones come in order, and only there do the colours matter.
    const auto own_count =
        std::count_if(stones_.begin(), stones_.end(), [](const Stone& stone) { return stone.own; });
    const bool black = rule == Rule::Renju && !stones_.empty()
                           ? stones_.front().own
                           : static_cast<std::size_t>(own_count) * 2 >= stones_.size();
    const Colour own = black ? Colour::Black : Colour::White;
    Board board(size());
    for (const Stone& stone : stones_) board.set(stone.point, stone.own ? own : opponent(own));
    return Game(rule, board, own);
}

Point protocol_point(std::string_view text) {
    const auto numbers = to_integers(text, ", \t");
    if (!numbers || numbers->size() != 2) throw Error(excerpt(text) + " is not a point such as 7,8");
    return {numbers->back(), numbers->front()};
}

std::vector<Point> protocol_points(const std::vector<std::string>& lines) {
    std::vector<Point> points;
    points.reserve(lines.size());
    for (const std::string& line : lines) points.push_back(protocol_point(line));
    return points;
}

std::string protocol_text(Point point) {
    return fmt::format("{},{}", point.column, point.row);
}

}  // namespace gomoku::terminal
