#include "gomoku/records/rec.hpp"

#include "gomoku/base/text.hpp"
#include "gomoku/records/plain_text.hpp"
#include "gomoku/records/psq.hpp"
#include "gomoku/records/rule_names.hpp"

namespace gomoku::records {

namespace {

constexpr int kRecSize = 20;

std::optional<Point> timed_move_in(std::string_view line) {
    const auto numbers = to_integers(line, ",; \t\"");
    if (!numbers || numbers->size() != 3) return std::nullopt;
    return Point{(*numbers)[1], (*numbers)[0]};
}

}  // namespace

/// A table of other numbers has a heading with commas, or soon leaves the board.
bool looks_rec(std::string_view text) {
    auto lines = split(text.substr(0, 2'000), "\r\n");
    std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
    if (lines.size() < 3) return false;
    const auto is_name = [](std::string_view line) {
        return trimmed(line).find_first_of(",;\t") == std::string_view::npos && !to_integer(line);
    };
    const auto is_move = [](std::string_view line) {
        const auto point = timed_move_in(line);
        return point && Board(kRecSize).contains(*point);
    };
    return is_name(lines[0]) && is_name(lines[1]) && is_move(lines[2]) &&
           (lines.size() < 5 || is_move(lines[3]));
}

Document read_rec(std::string_view text, const ReadOptions& /*options*/) {
    auto lines = plain_lines(text);
    std::erase(lines, "");
    if (lines.size() < 2) throw Error(tr("this is not a saved game: it holds no board and no moves"));
    Document document{
        {.start = Board(kRecSize), .names = {{piskvork_player(lines[0]), piskvork_player(lines[1])}}}};
    document.source.unread.insert(Unread::Times);
    std::vector<Move> moves;
    std::size_t line = 2;
    for (; line < lines.size() && timed_move_in(lines[line]); ++line)
        moves.push_back(timed_move_in(lines[line]));
    // A last line may hold a status.
    if (line < lines.size() && (line + 1 < lines.size() || !to_integer(lines[line])))
        stop_reading_at(lines[line], document);
    add_line(document, moves);
    settle_rule(document.record, {}, document.notes);
    return document;
}

}  // namespace gomoku::records
