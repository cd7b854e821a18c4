#include "gomoku/records/pos.hpp"

#include <algorithm>
#include <map>

#include "gomoku/records/plain_text.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/notation.hpp"
#include "gomoku/rules/text.hpp"
#include "gomoku/rules/translation.hpp"

namespace gomoku::records {

namespace {

constexpr std::string_view kDigits = "0123456789";

/// A number such as "3.", which counts moves or pairs of moves.
struct MoveNumber {
    std::size_t value;
    std::size_t moves_before;
    /// Dots follow it, as in "3... h8".
    bool skips_black = false;
};

/// What a text holds of a move list. People add spaces, commas, dashes and move numbers.
struct MoveList {
    /// An empty one is a pass.
    std::vector<std::string> names;
    std::vector<MoveNumber> numbers;
    std::size_t bad_words = 0;
    std::string first_fault;

    std::size_t stones() const {
        return names.size() - static_cast<std::size_t>(std::count(names.begin(), names.end(), ""));
    }
};

/// Takes one move, number or separator off the front of `rest`. Returns false if there is none.
bool take_part(std::string_view& rest, MoveList& list) {
    std::vector<std::string>& names = list.names;
    const std::size_t digits_end = std::min(rest.find_first_not_of(kDigits, 1), rest.size());
    const std::size_t dashes = std::min(rest.find_first_not_of('-'), rest.size());
    std::size_t length = 1;
    if (dashes > 0) {
        if (dashes % 2 == 0) names.resize(names.size() + dashes / 2);  // An odd run is a dash, and no pass.
        length = dashes;
    } else if (rest.starts_with("pass")) {
        names.emplace_back();
        length = 4;
    } else if (rest[0] >= 'a' && rest[0] <= 'z' && digits_end > 1 && digits_end <= 3) {
        names.emplace_back(rest.substr(0, digits_end));
        length = digits_end;
    } else if (kDigits.find(rest[0]) != std::string_view::npos &&
               rest.substr(digits_end).find_first_of(".)") == 0) {
        const auto value = static_cast<std::size_t>(to_integer(rest.substr(0, digits_end)).value_or(0));
        list.numbers.push_back({value, names.size()});
        length = digits_end + 1;
    } else if (rest.starts_with("..") && !list.numbers.empty() &&
               list.numbers.back().moves_before == names.size()) {
        list.numbers.back().skips_black = true;
    } else if (std::string_view(",;.\"'").find(rest[0]) == std::string_view::npos) {
        return false;
    }
    rest.remove_prefix(length);
    return true;
}

/// Only hyphens can make a pass.
std::string without_long_dashes(std::string_view text) {
    std::string plain(text);
    for (const char* dash : {"\u2012", "\u2013", "\u2014", "\u2015", "\u2212"})
        plain = replaced(plain, dash, " ");
    return plain;
}

MoveList scan_moves(std::string_view text) {
    MoveList list;
    std::size_t number = 0;
    for (const std::string& line : plain_lines(without_long_dashes(text))) {
        ++number;
        const std::string content = line.substr(0, line.find('#'));
        if (content.size() > 2 && content.find_first_not_of('-') == std::string::npos)
            continue;  // A ruled line.
        for (const std::string_view word : split(content, " \t,;")) {
            const std::string lower = lower_case(word);
            std::string_view rest = lower;
            while (!rest.empty() && take_part(rest, list)) {
            }
            if (list.names.size() > GameTree::kLongestLine) return list;
            if (rest.empty() || ++list.bad_words > 1) continue;
            // In a string with no spaces, the fault is easier to find from where it starts.
            const bool is_short = word.size() <= 8;
            const bool is_foreign =
                static_cast<signed char>(rest[0]) < 0 && kDigits.find(rest.back()) != std::string_view::npos;
            list.first_fault =
                tr(is_foreign
                       ? translatable(
                             "line {line}: {text} is not a move such as h8, whose letter must be a Latin one")
                       : translatable("line {line}: {text} is not a move such as h8"),
                   {{"line", number},
                    {"text", excerpt(is_short ? word : word.substr(word.size() - rest.size()))}});
        }
    }
    return list;
}

/// A score sheet in columns numbers every move, but not in the order of its lines. Returns false for any
/// other list.
bool sort_by_numbers(MoveList& list) {
    if (list.numbers.size() != list.names.size()) return false;
    std::map<std::size_t, std::string> by_number;
    for (std::size_t index = 0; index < list.names.size(); ++index) {
        const MoveNumber& number = list.numbers[index];
        if (number.moves_before != index || number.value == 0 || number.value > list.names.size() ||
            !by_number.emplace(number.value, list.names[index]).second)
            return false;
    }
    for (const auto& [number, name] : by_number) list.names[number - 1] = name;
    return true;
}

void weigh_numbers(MoveList& list, Notes& notes) {
    if (sort_by_numbers(list)) return;
    const auto first_misfit = [&](std::size_t moves_each) {
        return std::find_if(list.numbers.begin(), list.numbers.end(), [&](const MoveNumber& number) {
            const std::size_t skipped = moves_each == 2 && number.skips_black ? 1 : 0;
            return (number.value - 1) * moves_each + skipped != number.moves_before;
        });
    };
    const auto misfit = std::max(first_misfit(1), first_misfit(2));
    if (misfit == list.numbers.end()) return;
    notes.push_back(
        tr("The number before move {number} does not fit, so a move may be missing or extra. The moves are "
           "read in the order written.",
           {{"number", misfit->moves_before + 1}}));
}

/// Two hyphens are a pass. In a list with spaces they may be a dash, and are one if they stand between all
/// moves.
void weigh_hyphens(MoveList& list, std::string_view text, Notes& notes) {
    std::vector<std::string>& names = list.names;
    if (std::count(names.begin(), names.end(), "") == 0 || lower_case(text).find("pass") != std::string::npos)
        return;
    const bool has_spaces = trimmed(text).find_first_of(" \t\r\n") != std::string_view::npos;
    bool between_all = names.size() >= 5 && names.size() % 2 == 1;
    for (std::size_t index = 0; index < names.size(); ++index)
        between_all = between_all && names[index].empty() == (index % 2 == 1);
    if (between_all && has_spaces) {
        std::erase(names, "");
        for (MoveNumber& number : list.numbers) number.moves_before = (number.moves_before + 1) / 2;
        notes.push_back(tr("The dashes between the moves are taken to separate them, and not as passes."));
    } else if (between_all || has_spaces) {
        notes.push_back(tr("Each '--' is read as a pass."));
    }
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
        const MoveList list = scan_moves(text);
        return list.stones() > 0 && list.stones() >= list.bad_words;
    } catch (const Error&) {
        return false;
    }
}

Record read_pos(std::string_view text, std::optional<int> size, Notes& notes) {
    MoveList list = scan_moves(text);
    if (list.bad_words > 0) throw Error(list.first_fault);
    const std::vector<std::string>& names = list.names;
    weigh_hyphens(list, text, notes);
    weigh_numbers(list, notes);
    const Namer namer{Notation::Tournament, size ? *size : fitting_size(names)};
    if (const std::size_t fit = moves_that_fit(names, namer.size); fit + 1 < names.size()) {
        throw Error(tr("move {number} ({point}) lies off a {size}x{size} board",
                       {{"number", fit + 1}, {"point", names[fit]}, {"size", namer.size}}));
    }
    if (!size && namer.size != kClassicSize)
        notes.push_back(tr("The moves name no board size, and need more than 15x15; {size}x{size} is used.",
                           {{"size", namer.size}}));
    Record record{.start = Board(namer.size)};
    GameTree::Node node = GameTree::kRoot;
    for (const std::string& name : names) node = record.tree.add(node, namer.parse(name));
    stop_at_impossible_moves(record, Unplayable::Remove, notes);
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
