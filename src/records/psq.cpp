#include "gomoku/records/psq.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/records/plain_text.hpp"
#include "gomoku/records/replay.hpp"
#include "gomoku/records/rule_names.hpp"

namespace gomoku::records {

namespace {

constexpr std::string_view kTitle = "piskvorky";
/// Piskvork takes any other name for the path of an engine.
constexpr std::string_view kPerson = "homo-";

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

std::optional<std::vector<int>> numbers_on(std::string_view line) {
    return to_integers(line, ",; \t\"");
}

std::optional<Point> move_in(std::string_view line) {
    const auto numbers = numbers_on(line);
    if (!numbers || numbers->size() < 2 || numbers->size() > 3) return std::nullopt;
    return Point{std::clamp((*numbers)[1], 0, 99) - 1, std::clamp((*numbers)[0], 0, 99) - 1};
}

/// The names go by seat, and the header's last number says which seat began.
bool second_seat_began(std::string_view header) {
    const auto fields = split(header, ",;\t\"");
    return fields.size() > 2 && to_integer(fields.back()) == 1;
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
    return !numbers_on(line) && !league_in(line) && !starts_as_move(line) && !line.starts_with('#');
}

/// After the moves come two names, a status, and perhaps Gomocup's league, the only hint at the rule.
void read_trailer(std::span<const std::string> lines, Document& document) {
    const bool has_names = lines.size() >= 2 && may_be_name(lines[0]) && may_be_name(lines[1]);
    if (has_names) document.record.names = {{piskvork_player(lines[0]), piskvork_player(lines[1])}};
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string& line = lines[index];
        const bool is_name = has_names && index < 2;
        if (is_name ? lower_case(line).starts_with(kPerson) || piskvork_player(line) == line : line == "-1")
            continue;
        document.source.unread.insert(is_name || !may_be_name(line) ? Unread::Details : Unread::Prose);
    }
    const auto league = lines.empty() ? std::nullopt : league_in(lines.back());
    // As in "Standard2" or "Freestyle15_1".
    std::string_view rule = league.value_or("");
    rule = rule.substr(0, rule.find_last_not_of("0123456789_") + 1);
    settle_rule(document.record, lower_case(rule) == "fastgame" ? "" : rule, document.notes);
}

/// Piskvork numbers the people whose names it does not know.
std::string line_for(const Record& record, Colour colour) {
    const std::string& name = record.names[colour];
    return std::string(kPerson) + (!name.empty() ? name : colour == Colour::Black ? "1" : "2");
}

/// It takes both names or none, each as one line.
bool holds_names(const Record& record) {
    return std::all_of(kColours.begin(), kColours.end(), [&](Colour colour) {
        const std::string line = line_for(record, colour);
        return printable(line) == line && piskvork_player(trimmed(plain_form(line))) == record.names[colour];
    });
}

}  // namespace

std::string piskvork_player(std::string_view line) {
    const std::string lower = lower_case(line);
    if (lower.starts_with(kPerson)) {
        line.remove_prefix(kPerson.size());
        return on_one_line(line == "1" || line == "2" ? "" : line);
    }
    const bool is_file = lower.size() > 4 && (lower.ends_with(".zip") || lower.ends_with(".exe"));
    return on_one_line(line.substr(0, line.size() - (is_file ? 4 : 0)));
}

bool looks_psq(std::string_view text) {
    const std::string start = replaced(lower_case(text.substr(0, 1000)), "×", "x");
    const auto title = start.find(kTitle);
    return title != std::string::npos && start.find('[') > title &&
           start.find('x', title) < start.find_first_of("\r\n", title);
}

Document read_psq(std::string_view text, const ReadOptions& /*options*/) {
    auto lines = plain_lines(text);
    std::erase(lines, "");
    const bool has_comments =
        std::erase_if(lines, [](const std::string& line) { return line[0] == '#'; }) > 0;
    auto line = std::find_if(lines.begin(), lines.end(), looks_psq);
    if (line == lines.end())
        throw Error(tr("this is not a Piskvork game: no line starts like 'Piskvorky 20x20'"));
    Document document{{.start = read_header(*line)}};
    std::set<Unread>& unread = document.source.unread;
    if (has_comments || line != lines.begin()) unread.insert(Unread::Prose);
    const bool is_reversed = second_seat_began(*line);
    std::vector<Move> moves;
    for (++line; line != lines.end() && move_in(*line); ++line) {
        moves.push_back(move_in(*line));
        if (const auto numbers = numbers_on(*line).value(); numbers.size() == 3 && numbers[2] != 0) {
            // Piskvork gives the stones of a prescribed opening no time.
            if (unread.insert(Unread::Times).second && moves.size() > 2)
                document.record.tree.set_text(GameTree::kRoot, kPrescribedProperty,
                                              std::to_string(moves.size() - 1));
        }
    }
    const bool is_bad_move =
        line != lines.end() && starts_as_move(*line) && !(line + 1 == lines.end() && league_in(*line));
    if (is_bad_move ||
        std::any_of(line, lines.end(), [](const std::string& rest) { return move_in(rest).has_value(); })) {
        stop_reading_at(*line, document);
        line = lines.end() - 1;
    }
    add_line(document, moves);
    read_trailer({line, lines.end()}, document);
    PerColour<std::string>& names = document.record.names;
    if (is_reversed) std::swap(names[Colour::Black], names[Colour::White]);
    return document;
}

std::string write_psq(const Record& record, Notes& notes) {
    std::string text = fmt::format("Piskvorky {0}x{0}, 0:0, 0\r\n", record.start.size());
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
    if (!holds_names(record))
        notes.push_back(tr("A {extension} file cannot hold {list}.",
                           {{"extension", ".psq"}, {"list", tr("the players' names")}}));
    else if (record.names != PerColour<std::string>{})
        text += fmt::format("{}\r\n{}\r\n", line_for(record, Colour::Black), line_for(record, Colour::White));
    return text + "-1\r\n";
}

}  // namespace gomoku::records
