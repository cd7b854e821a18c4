#include "gomoku/records/pos.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/records/plain_text.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/notation.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::records {

namespace {

constexpr std::string_view kDigits = "0123456789";

/// The names in the text, an empty one for a pass. People add spaces, commas and move numbers.
std::vector<std::string> move_names(std::string_view text) {
    std::vector<std::string> names;
    for (const std::string& line : plain_lines(text)) {
        const std::string lower = lower_case(line.substr(0, line.find('#')));
        for (std::string_view rest = lower; !rest.empty() && names.size() <= GameTree::kLongestLine;) {
            const std::size_t digits_end = std::min(rest.find_first_not_of(kDigits, 1), rest.size());
            std::size_t length = 1;
            if (rest.starts_with("--") || rest.starts_with("pass")) {
                names.emplace_back();
                length = rest[0] == '-' ? 2 : 4;
            } else if (rest[0] >= 'a' && rest[0] <= 'z' && digits_end > 1 && digits_end <= 3) {
                names.emplace_back(rest.substr(0, digits_end));
                length = digits_end;
            } else if (kDigits.find(rest[0]) != std::string_view::npos &&
                       rest.substr(digits_end).find_first_of(".)") == 0) {
                length = digits_end + 1;
            } else if (std::string_view(" \t,;.-\"'").find(rest[0]) == std::string_view::npos) {
                throw Error(fmt::format("{} after {} is not a move such as h8", excerpt(rest),
                                        counted(names.size(), "move")));
            }
            rest.remove_prefix(length);
        }
    }
    return names;
}

/// How many of the moves come before the first that lies off a board of this size.
std::size_t moves_that_fit(const std::vector<std::string>& names, int size) {
    const Board board(size);
    const auto off = std::find_if(names.begin(), names.end(), [&](const std::string& name) {
        const Move move = Namer{Notation::Tournament, size}.parse(name);
        return move && !board.contains(*move);
    });
    return static_cast<std::size_t>(off - names.begin());
}

int fitting_size(const std::vector<std::string>& names) {
    for (const int size : {kClassicSize, 20, kLargestSize}) {
        if (moves_that_fit(names, size) == names.size()) return size;
    }
    return kClassicSize;
}

}  // namespace

bool looks_pos(std::string_view text) {
    try {
        const auto names = move_names(text);
        return std::any_of(names.begin(), names.end(), [](const std::string& name) { return !name.empty(); });
    } catch (const Error&) {
        return false;
    }
}

Record read_pos(std::string_view text, std::optional<int> size, Notes& notes) {
    const auto names = move_names(text);
    const Namer namer{Notation::Tournament, size ? *size : fitting_size(names)};
    if (const std::size_t fit = moves_that_fit(names, namer.size); fit + 1 < names.size()) {
        throw Error(fmt::format("move {0} ({1}) lies off a {2}x{2} board", fit + 1, names[fit], namer.size));
    }
    if (!size && namer.size != kClassicSize)
        notes.push_back(fmt::format(
            "The moves name no board size, and need more than 15x15; {0}x{0} is used.", namer.size));
    Record record{.start = Board(namer.size)};
    GameTree::Node node = GameTree::kRoot;
    for (const std::string& name : names) node = record.tree.add(node, namer.parse(name));
    drop_impossible_moves(record, notes);
    infer_rule(record);
    return record;
}

std::string write_pos(const Record& record, Notes& notes) {
    const Namer namer{Notation::Tournament, record.start.size()};
    std::string text;
    for (const Move& move : as_plain_moves(record, notes)) text += move ? namer(move) : "--";
    return text + '\n';
}

}  // namespace gomoku::records
