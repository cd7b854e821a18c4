#include "gomoku/records/classic.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/records/plain_text.hpp"

namespace gomoku::records {

namespace {

constexpr std::size_t kSize = kClassicSize;
constexpr std::string_view kEmptyMarks = "0.+-_";

struct TextLine {
    std::size_t number;
    std::string text;
};

[[noreturn]] void refuse(const TextLine& line, std::string_view cause) {
    throw Error(tr("line {line}: {cause}", {{"line", line.number}, {"cause", cause}}));
}

bool is_cell(char mark) {
    return mark == 'x' || mark == 'o' || kEmptyMarks.find(mark) != std::string_view::npos;
}

/// People draw cells with these, and word processors make a dash of two hyphens.
std::string with_plain_cells(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kCells{
        {{"×", "x"}, {"·", "."}, {"\u2013", "--"}, {"\u2014", "--"}}};
    std::string plain(text);
    for (const auto& [drawn, cells] : kCells) plain = replaced(plain, drawn, cells);
    return plain;
}

/// In lower case, without a trailing comment or what people and spreadsheets put between cells.
std::string bare(std::string_view line) {
    std::string text = lower_case(line.substr(0, std::min(line.find('#'), line.find("//"))));
    std::erase_if(
        text, [](char mark) { return std::string_view(" \t,;|\"").find(mark) != std::string_view::npos; });
    return text;
}

/// Mostly cells, so that a row with a typing error still counts as one. A rule of dashes does not.
bool is_row(std::string_view text) {
    const auto cells = static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_cell));
    const bool is_rule = text.size() != kSize && text.find_first_not_of("-_") == std::string_view::npos;
    return cells >= 5 && cells * 3 >= text.size() * 2 && !is_rule;
}

/// The number on a line such as "1" or "Mode: 1".
std::optional<long long> setting_in(std::string_view text) {
    for (const std::string_view label : {"mode", "next", ":", "="}) {
        if (text.starts_with(label)) text.remove_prefix(label.size());
    }
    return to_integer(text);
}

/// Mode and Next are the last two numbers above the board; any other line there is a title.
std::array<bool, 2> read_settings(const std::vector<TextLine>& head, const TextLine& first_row) {
    std::vector<TextLine> lines;
    std::copy_if(head.begin(), head.end(), std::back_inserter(lines),
                 [](const TextLine& line) { return setting_in(line.text).has_value(); });
    if (lines.size() == 1 && lines[0].text.size() == 2) {  // Both on one line.
        lines = {{lines[0].number, lines[0].text.substr(0, 1)}, {lines[0].number, lines[0].text.substr(1)}};
    }
    if (lines.size() < 2 && head.size() >= 2) lines = head;
    if (lines.size() < 2)
        refuse(first_row,
               tr("the board starts here, but the mode and the next player must come first, a line each"));
    const TextLine& mode = lines[lines.size() - 2];
    const TextLine& next = lines.back();
    if (lines.size() > 2 && lines[lines.size() - 3].text.size() == 1)
        refuse(next, tr("a third number above the board, after the mode and the next player"));
    const auto flag = [](const TextLine& line, std::string_view complaint) {
        const long long value = setting_in(line.text).value_or(-1);
        if (value != 0 && value != 1) refuse(line, tr(complaint, {{"text", excerpt(line.text)}}));
        return value == 1;
    };
    const bool against_computer =
        flag(mode, translatable("the mode must be 0 (two players) or 1 (against the computer), not {text}"));
    const bool white_next = flag(
        next,
        translatable("the next player must be 0 (player 1) or 1 (player 2 or the computer), not {text}"));
    if (mode.text.starts_with("next") && next.text.starts_with("mode")) return {white_next, against_computer};
    return {against_computer, white_next};
}

Board read_rows(const std::vector<TextLine>& rows) {
    // The format's published sample has a sixteenth, empty row and column.
    const auto wide_rows = std::count_if(rows.begin(), rows.end(),
                                         [](const TextLine& row) { return row.text.size() == kSize + 1; });
    const std::size_t width = static_cast<std::size_t>(wide_rows) * 2 > rows.size() ? kSize + 1 : kSize;
    Board board;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::string& text = rows[row].text;
        if (const auto stray = std::find_if_not(text.begin(), text.end(), is_cell); stray != text.end()) {
            refuse(rows[row], tr("{text} in column {column} is not 0, x or o",
                                 {{"text", excerpt({&*stray, 1})}, {"column", stray - text.begin() + 1}}));
        }
        if (text.size() != width)
            refuse(rows[row],
                   tr_n("this row has {count} point, not {width}", "this row has {count} points, not {width}",
                        text.size(), {{"width", width}}));
        if (row > kSize) refuse(rows[row], tr("the board has more than 15 rows"));
        for (std::size_t column = 0; column < width; ++column) {
            if (text[column] != 'x' && text[column] != 'o') continue;
            if (row == kSize || column == kSize)
                refuse(rows[row], tr("a stone lies outside the 15 by 15 board"));
            board.set({static_cast<int>(row), static_cast<int>(column)},
                      text[column] == 'x' ? Colour::Black : Colour::White);
        }
    }
    if (rows.size() < kSize)
        refuse(rows.back(), tr_n("the board ends after {count} row; it needs 15",
                                 "the board ends after {count} rows; it needs 15", rows.size()));
    return board;
}

[[noreturn]] void refuse_without_board(const std::vector<TextLine>& lines) {
    const auto is_setting = [](const TextLine& line) {
        return setting_in(line.text) && line.text.find_first_of("23456789") == std::string::npos &&
               line.text.size() < 8;
    };
    // The last line may be the start of a first row.
    const auto last = std::find_if(lines.rbegin(), lines.rend(), is_setting);
    if (last == lines.rend() || last - lines.rbegin() > 1)
        throw Error(tr("this is not a saved game: it holds no board and no moves"));
    refuse(*last, tr("the save ends after its header, so the 15 rows of the board are missing"));
}

}  // namespace

bool looks_classic(std::string_view text) {
    const auto lines = split(text.substr(0, kLongestLine), "\r\n");
    return std::count_if(lines.begin(), lines.end(),
                         [](std::string_view line) {
                             return is_row(bare(line)) && line.find('0') != std::string_view::npos;
                         }) >= 10 &&
           text.find('[') == std::string_view::npos;
}

Document read_classic(std::string_view text, const ReadOptions& /*options*/) {
    std::vector<TextLine> lines;
    std::size_t number = 0;
    bool has_comments = false;
    for (const std::string& line : plain_lines(with_plain_cells(text))) {
        ++number;
        has_comments =
            has_comments || line.find('#') != std::string::npos || line.find("//") != std::string::npos;
        if (std::string content = bare(line); !content.empty()) lines.push_back({number, std::move(content)});
    }
    const auto row_like = [](const TextLine& line) { return is_row(line.text); };
    // A title may be underlined with dashes, so the board is looked for below the first setting.
    const auto setting = std::find_if(lines.begin(), lines.end(), [](const TextLine& line) {
        return !is_row(line.text) && setting_in(line.text);
    });
    auto first = std::find_if(setting, lines.end(), row_like);
    if (first == lines.end()) first = std::find_if(lines.begin(), lines.end(), row_like);
    if (first == lines.end()) refuse_without_board(lines);
    const auto end = std::find_if(lines.rbegin(), lines.rend(), row_like).base();

    const auto [against_computer, white_next] = read_settings({lines.begin(), first}, *first);
    Record record{.start = read_rows({first, end}), .first = white_next ? Colour::White : Colour::Black};
    record.computer[Colour::White] = against_computer;
    if (find_five(record.start, Colour::Black, record.rule) &&
        find_five(record.start, Colour::White, record.rule)) {
        throw Error(tr("both players have five in a row"));
    }
    Document document{std::move(record)};
    const auto is_title = [](const TextLine& line) { return !setting_in(line.text); };
    if (has_comments || end != lines.end() || first - lines.begin() > 2 ||
        std::any_of(lines.begin(), first, is_title))
        document.source.unread.insert(Unread::Prose);
    return document;
}

std::string write_classic(const Record& record) {
    const Board board = record.final_board();
    if (board.size() != kClassicSize)
        throw Error(tr("a classic save holds only a 15x15 board, not {size}x{size}; use .sgf",
                       {{"size", board.size()}}));
    const Colour next = record.to_move_at(record.tree.main_end());
    std::string text =
        fmt::format("{:d}\n{:d}\n\n", record.computer[Colour::White] && !record.computer[Colour::Black],
                    next == Colour::White);
    for (int row = 0; row < kClassicSize; ++row) {
        for (int column = 0; column < kClassicSize; ++column) {
            const auto stone = board.at({row, column});
            text += !stone ? '0' : stone == Colour::Black ? 'x' : 'o';
        }
        text += '\n';
    }
    return text;
}

}  // namespace gomoku::records
