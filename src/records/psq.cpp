#include "gomoku/records/psq.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/records/plain_text.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::records {

namespace {

constexpr std::string_view kTitle = "piskvorky";

Board read_header(const std::string& line) {
    const std::string header = replaced(lower_case(line), "×", "x");
    const std::string_view rest = std::string_view(header).substr(header.find(kTitle) + kTitle.size());
    const auto sides = to_integers(rest.substr(0, rest.find_first_of(",;")), "x \t");
    if (!sides || sides->size() != 2)
        throw Error("the first line gives no board size, as in 'Piskvorky 20x20'");
    if ((*sides)[0] != (*sides)[1])
        throw Error(
            fmt::format("the board is {}x{}; only square boards are supported", (*sides)[0], (*sides)[1]));
    return Board((*sides)[0]);
}

std::optional<Point> move_in(std::string_view line) {
    const auto numbers = to_integers(line, ",; \t\"");
    if (!numbers || numbers->size() < 2 || numbers->size() > 3) return std::nullopt;
    return Point{std::clamp((*numbers)[1], 0, 99) - 1, std::clamp((*numbers)[0], 0, 99) - 1};
}

}  // namespace

bool looks_psq(std::string_view text) {
    const std::string start = replaced(lower_case(text.substr(0, 1000)), "×", "x");
    const auto title = start.find(kTitle);
    return title != std::string::npos && start.find('[') > title &&
           start.find('x', title) < start.find_first_of("\r\n", title);
}

Record read_psq(std::string_view text, Notes& notes) {
    auto lines = plain_lines(text);
    std::erase_if(lines, [](const std::string& line) { return line.empty() || line[0] == '#'; });
    auto line = std::find_if(lines.begin(), lines.end(), looks_psq);
    if (line == lines.end())
        throw Error("this is not a Piskvork game: no line starts like 'Piskvorky 20x20'");
    Record record{.start = read_header(*line)};
    GameTree::Node node = GameTree::kRoot;
    for (++line; line != lines.end() && move_in(*line); ++line) node = record.tree.add(node, move_in(*line));
    if (std::any_of(line, lines.end(), [](const std::string& rest) { return move_in(rest).has_value(); })) {
        notes.push_back(
            fmt::format("The moves stop at the line {}; those after it were not read.", excerpt(*line)));
    }
    stop_at_impossible_moves(record, Unplayable::Remove, notes);
    infer_rule(record);
    // Gomocup's files end with the tournament's name, which is the only hint at their rule.
    if (const auto trailer = split(lines.back(), ","); trailer.size() == 2)
        record.rule = rule_named(trailer[1]).value_or(record.rule);
    return record;
}

std::string write_psq(const Record& record, Notes& notes) {
    std::string text = fmt::format("Piskvorky {0}x{0}, 11:11, 0\r\n", record.start.size());
    std::size_t written = 0;
    for (const Move& move : as_plain_moves(record, notes)) {
        if (!move) {
            notes.push_back(fmt::format("A .psq file cannot hold a pass, so it stops after {}.",
                                        counted(written, "move")));
            break;
        }
        text += fmt::format("{},{},0\r\n", move->column + 1, move->row + 1);
        ++written;
    }
    return text + "-1\r\n";
}

}  // namespace gomoku::records
