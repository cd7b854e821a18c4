#include "gomoku/records/psq.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "gomoku/records/plain_text.hpp"
#include "gomoku/records/rule_names.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/text.hpp"
#include "gomoku/rules/translation.hpp"
#include "gomoku/rules/unicode.hpp"

namespace gomoku::records {

namespace {

constexpr std::string_view kTitle = "piskvorky";

Board read_header(const std::string& line) {
    const std::string header = replaced(lower_case(line), "×", "x");
    const std::string_view rest = std::string_view(header).substr(header.find(kTitle) + kTitle.size());
    const auto sides = to_integers(rest.substr(0, rest.find_first_of(",;")), "x \t");
    if (!sides || sides->size() != 2)
        throw Error(tr("the first line gives no board size, as in 'Piskvorky 20x20'"));
    if ((*sides)[0] != (*sides)[1])
        throw Error(tr("the board is {width}x{height}; only square boards are supported",
                       {{"width", (*sides)[0]}, {"height", (*sides)[1]}}));
    return Board((*sides)[0]);
}

std::optional<Point> move_in(std::string_view line) {
    const auto numbers = to_integers(line, ",; \t\"");
    if (!numbers || numbers->size() < 2 || numbers->size() > 3) return std::nullopt;
    return Point{std::clamp((*numbers)[1], 0, 99) - 1, std::clamp((*numbers)[0], 0, 99) - 1};
}

/// Gomocup names a player by its file.
std::string player_in(std::string_view line) {
    const std::string lower = lower_case(line);
    const bool is_file = lower.size() > 4 && (lower.ends_with(".zip") || lower.ends_with(".exe"));
    return std::string(line.substr(0, line.size() - (is_file ? 4 : 0)));
}

/// The league on a line such as "1,Standard2".
std::optional<std::string_view> league_in(std::string_view line) {
    const auto fields = split(line, ",;\t\"");
    if (fields.size() != 2 || !to_integer(fields[0]) || to_integer(fields[1])) return std::nullopt;
    return trimmed(fields[1]);
}

bool starts_as_move(std::string_view line) {
    const std::size_t digits = line.find_first_not_of("0123456789");
    return digits > 0 && digits != std::string_view::npos && line[digits] == ',';
}

bool may_be_name(std::string_view line) {
    const auto numbers = to_integers(line, ",; \t\"");
    return !numbers && !league_in(line) && !starts_as_move(line) && !line.starts_with('#');
}

/// After the moves come two names, a status, and perhaps Gomocup's league, the only hint at the rule.
void read_trailer(std::span<const std::string> lines, Record& record, Notes& notes) {
    if (lines.size() >= 2 && may_be_name(lines[0]) && may_be_name(lines[1]))
        record.names = {{player_in(lines[0]), player_in(lines[1])}};
    const auto league = lines.empty() ? std::nullopt : league_in(lines.back());
    if (!league || lower_case(*league).starts_with("fastgame")) return;
    if (const auto rule = rule_called(*league)) {
        record.rule = *rule;
    } else {
        notes.push_back(unknown_rule_note(*league, record.rule));
    }
}

}  // namespace

bool psq_holds_names(const Record& record) {
    return std::all_of(record.names.values.begin(), record.names.values.end(), [](const std::string& name) {
        return may_be_name(name) && printable(name) == name && player_in(plain_form(name)) == name;
    });
}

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
        throw Error(tr("this is not a Piskvork game: no line starts like 'Piskvorky 20x20'"));
    Record record{.start = read_header(*line)};
    GameTree::Node node = GameTree::kRoot;
    for (++line; line != lines.end() && move_in(*line); ++line) node = record.tree.add(node, move_in(*line));
    const bool is_bad_move =
        line != lines.end() && starts_as_move(*line) && !(line + 1 == lines.end() && league_in(*line));
    if (is_bad_move ||
        std::any_of(line, lines.end(), [](const std::string& rest) { return move_in(rest).has_value(); })) {
        notes.push_back(tr("The moves stop at the line {text}; those after it were not read.",
                           {{"text", excerpt(*line)}}));
        line = lines.end() - 1;
    }
    stop_at_impossible_moves(record, Unplayable::Remove, notes);
    infer_rule(record);
    read_trailer({line, lines.end()}, record, notes);
    return record;
}

std::string write_psq(const Record& record, Notes& notes) {
    std::string text = fmt::format("Piskvorky {0}x{0}, 11:11, 0\r\n", record.start.size());
    std::size_t written = 0;
    for (const Move& move : as_plain_moves(record, notes)) {
        if (!move) {
            notes.push_back(tr_n("A .psq file cannot hold a pass, so it stops after {count} move.",
                                 "A .psq file cannot hold a pass, so it stops after {count} moves.",
                                 written));
            break;
        }
        text += fmt::format("{},{},0\r\n", move->column + 1, move->row + 1);
        ++written;
    }
    if (psq_holds_names(record))
        text += fmt::format("{}\r\n{}\r\n", record.names[Colour::Black], record.names[Colour::White]);
    return text + "-1\r\n";
}

}  // namespace gomoku::records
