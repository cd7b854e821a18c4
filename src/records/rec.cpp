#include "gomoku/records/rec.hpp"

#include <algorithm>

#include "gomoku/records/plain_text.hpp"
#include "gomoku/records/psq.hpp"
#include "gomoku/records/rule_names.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::records {

namespace {

constexpr int kRecSize = 20;

std::optional<Point> timed_move_in(std::string_view line) {
    const auto numbers = to_integers(line, ",; \t\"");
    if (!numbers || numbers->size() != 3) return std::nullopt;
    return Point{(*numbers)[1], (*numbers)[0]};
}

/// What stands before the moves, but for blank lines.
std::size_t heading_of(const auto& lines) {
    return static_cast<std::size_t>(std::find_if(lines.begin(), lines.end(), timed_move_in) - lines.begin());
}

}  // namespace

bool looks_rec(std::string_view text) {
    const auto lines = split(text.substr(0, 2'000), "\r\n");
    const std::size_t heading = heading_of(lines);
    return heading >= 2 && heading < lines.size() && !to_integers(lines[heading - 1], ",; \t");
}

Document read_rec(std::string_view text, const ReadOptions& /*options*/) {
    auto lines = plain_lines(text);
    std::erase(lines, "");
    const std::size_t heading = heading_of(lines);
    if (heading < 2) throw Error(tr("this is not a saved game: it holds no board and no moves"));
    Document document{
        {.start = Board(kRecSize),
         .names = {{piskvork_player(lines[heading - 2]), piskvork_player(lines[heading - 1])}}}};
    document.source.unread.insert(Unread::Times);
    if (heading > 2) {
        document.notes.push_back(prose_note(heading - 2, lines.front()));
        document.source.unread.insert(Unread::Prose);
    }
    std::vector<Move> moves;
    std::size_t line = heading;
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
