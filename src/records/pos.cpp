#include "gomoku/records/pos.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/records/plain_text.hpp"
#include "gomoku/records/rule_names.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::records {

namespace {

using namespace std::string_literals;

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
    /// The lines before and after the moves that hold none.
    std::vector<std::string> prose;
    /// How many moves had come when the result did.
    std::optional<std::size_t> ends_after;
    /// For each "Black" or "White", how many moves had come, and whether it was that side's turn.
    std::vector<std::pair<std::size_t, bool>> colour_words;
    /// It has words or signs that are neither moves nor their numbers.
    bool has_remarks = false;

    std::size_t stones() const {
        return names.size() - static_cast<std::size_t>(std::count(names.begin(), names.end(), ""));
    }
};

bool is_letter(std::string_view text) {
    return !text.empty() && text[0] >= 'a' && text[0] <= 'z';
}

/// A number with no dot counts only where one is due, or a move that has lost its letter would pass for one.
bool is_next_number(std::string_view word, const MoveList& list) {
    const auto moves = static_cast<long long>(list.names.size());
    const bool is_numbered =
        list.numbers.empty() ? moves == 0 : list.numbers.back().moves_before < list.names.size();
    return is_numbered &&
           (to_integer(word) == moves + 1 || (moves % 2 == 0 && to_integer(word) == moves / 2 + 1));
}

/// Takes one move, number or separator off the front of `rest`. Returns false if there is none.
bool take_part(std::string_view& rest, MoveList& list) {
    std::vector<std::string>& names = list.names;
    const std::size_t digits_end = std::min(rest.find_first_not_of(kDigits, 1), rest.size());
    const std::size_t dashes = std::min(rest.find_first_not_of('-'), rest.size());
    const bool is_number = kDigits.find(rest[0]) != std::string_view::npos;
    const std::string_view after_digits = rest.substr(digits_end);
    std::size_t length = 1;
    if (dashes > 0) {
        if (dashes % 2 == 0) names.resize(names.size() + dashes / 2);  // An odd run is a dash, and no pass.
        length = dashes;
    } else if (rest.starts_with("pass")) {
        names.emplace_back();
        length = 4;
    } else if (is_letter(rest) && digits_end > 1 && digits_end <= 3) {
        names.emplace_back(rest.substr(0, digits_end));
        length = digits_end;
    } else if (is_number && digits_end <= 2 && is_letter(after_digits) &&
               is_letter(rest.substr(rest.size() - 1))) {
        names.push_back(after_digits[0] + std::string(rest.substr(0, digits_end)));  // Such as "8h".
        length = digits_end + 1;
    } else if (is_number && after_digits.empty() && is_next_number(rest, list)) {
        list.numbers.push_back({static_cast<std::size_t>(to_integer(rest).value_or(0)), names.size()});
        length = digits_end;
    } else if (is_number && after_digits.find_first_of(".):") == 0) {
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
    for (const char* dash : {"\u2013", " - "}) {
        plain = replaced(plain, " 1"s + dash + '0', " 1-0");
        plain = replaced(plain, " 0"s + dash + '1', " 0-1");
    }
    for (const char* dash : {"\u2012", "\u2013", "\u2014", "\u2015", "\u2212"})
        plain = replaced(plain, dash, " ");
    return plain;
}

std::string fault_in(std::string_view word, std::string_view rest, std::size_t line) {
    // In a string with no spaces, the fault is easier to find from where it starts.
    const bool is_short = word.size() <= 8;
    const bool is_foreign =
        static_cast<signed char>(rest[0]) < 0 && kDigits.find(rest.back()) != std::string_view::npos;
    return tr(
        is_foreign
            ? translatable("line {line}: {text} is not a move such as h8, whose letter must be a Latin one")
            : translatable("line {line}: {text} is not a move such as h8"),
        {{"line", line}, {"text", excerpt(is_short ? word : word.substr(word.size() - rest.size()))}});
}

/// "黑" and "白" as the English words, also where a move follows at once.
std::string with_colour_words(std::string_view content) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kColourWords{
        {{"黑", " black "}, {"黒", " black "}, {"흑", " black "}, {"白", " white "}, {"백", " white "}}};
    std::string words(content);
    for (const auto& [sign, word] : kColourWords)
        words = replaced(replaced(words, std::string(sign) + ':', word), sign, word);
    return words;
}

/// Takes in a word that stands beside the moves, such as a result. Returns false for any other.
bool take_aside(std::string_view word, MoveList& list) {
    if (word.ends_with('.')) word.remove_suffix(1);
    const std::string_view name = word.substr(0, word.size() - (word.ends_with(':') ? 1 : 0));
    const std::size_t moves = list.names.size();
    if (name == "black" || name == "white") {
        list.colour_words.emplace_back(moves, (name == "black") == (moves % 2 == 0));
    } else if (is_result(word) || word == "wins" || word == "won" || word.starts_with("resign")) {
        if (!list.colour_words.empty() && list.colour_words.back().first == moves)
            list.colour_words.pop_back();
        if (moves > 0 && !list.ends_after) list.ends_after = moves;
    } else {
        return moves == 0 && name != word &&
               name.find_first_of(kDigits) == std::string_view::npos;  // Such as "Moves:".
    }
    return true;
}

void scan_line(std::string_view content, std::size_t number, MoveList& list) {
    const std::string words = with_colour_words(content);
    for (const std::string_view word : split(words, " \t,;")) {
        const std::string lower = lower_case(word);
        if (take_aside(lower, list)) {
            list.has_remarks = true;
            continue;
        }
        std::string_view rest = lower;
        if (rest.size() > 2 && rest.ends_with('.') && is_letter(rest.substr(rest.size() - 2)))
            rest.remove_suffix(1);
        while (!rest.empty() && take_part(rest, list)) {
        }
        if (list.names.size() > GameTree::kLongestLine) return;
        if (!rest.empty() && ++list.bad_words == 1) list.first_fault = fault_in(word, rest, number);
    }
}

/// What the words beside the moves say against reading them as one game in turn; mostly nothing.
std::string contradiction_in(const MoveList& list) {
    if (list.ends_after && list.names.size() > *list.ends_after) return tr("more moves follow the result");
    const auto& words = list.colour_words;
    const bool head_columns = words.empty() || (words.size() == 2 && words.back().first == 0);
    const auto is_in_turn = [](const auto& word) { return word.second; };
    if (head_columns ||
        (words.size() == list.names.size() && std::all_of(words.begin(), words.end(), is_in_turn)))
        return {};
    return tr("the colours that it names do not take turns");
}

/// Words and no move, nor any that a slip of the finger might have made of one.
bool is_prose(std::string_view content) {
    MoveList alone;
    scan_line(content, 0, alone);
    const auto words = split(content);
    const auto is_like_a_move = [](std::string_view word) {
        const std::size_t digit = word.find_first_of(kDigits);
        return word.size() <= 4 && digit != std::string_view::npos && digit > 0;
    };
    return alone.stones() == 0 && alone.numbers.empty() && alone.bad_words > 0 && content.size() > 3 &&
           std::none_of(words.begin(), words.end(), is_like_a_move);
}

MoveList scan_moves(std::string_view text) {
    std::vector<std::string> lines = plain_lines(without_long_dashes(text));
    char closer = '\0';
    MoveList list;
    for (std::string& line : lines) {
        list.has_remarks = list.has_remarks || line.find_first_of("({[#!?") != std::string::npos;
        line = trimmed(without_remarks(line, closer));
        if (line.size() > 2 && line.find_first_not_of("-=") == std::string::npos)
            line.clear();  // A ruled line.
    }
    const auto may_hold_moves = [](const std::string& line) { return !line.empty() && !is_prose(line); };
    // A heading may hold a word like a move, as in "Opening D4", but none comes before "1.".
    const auto numbered = std::find_if(lines.begin(), lines.end(), [](const std::string& line) {
        return line.starts_with("1.") && !is_prose(line);
    });
    const bool only_headings = std::all_of(lines.begin(), numbered, [](const std::string& line) {
        MoveList alone;
        scan_line(line, 0, alone);
        return alone.stones() <= alone.bad_words;
    });
    const auto first = numbered != lines.end() && only_headings
                           ? numbered
                           : std::find_if(lines.begin(), lines.end(), may_hold_moves);
    const auto last = std::find_if(lines.rbegin(), lines.rend(), may_hold_moves).base();
    for (auto line = lines.begin(); line != lines.end() && list.names.size() <= GameTree::kLongestLine;
         ++line) {
        if (first != lines.end() && (line < first || line >= last)) {
            if (!line->empty()) list.prose.push_back(*line);
        } else {
            scan_line(*line, static_cast<std::size_t>(line - lines.begin()) + 1, list);
        }
    }
    if (closer != '\0' && ++list.bad_words == 1) list.first_fault = tr("a remark lacks its closing bracket");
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

/// Throws Error.
ListedGame game_in(std::string_view text, const ReadOptions& options, std::set<Unread>& unread) {
    MoveList list = scan_moves(text);
    if (list.bad_words > 0) throw Error(list.first_fault);
    if (const std::string contradiction = contradiction_in(list); !contradiction.empty())
        throw Error(contradiction);
    Notes notes;
    if (list.has_remarks) unread.insert(Unread::Remarks);
    if (!list.prose.empty()) {
        notes.push_back(prose_note(list.prose.size(), list.prose.front()));
        unread.insert(Unread::Prose);
    }
    weigh_hyphens(list, text, notes);
    weigh_numbers(list, notes);
    const std::vector<std::string>& names = list.names;
    const Namer namer{Notation::Tournament, options.pos_size ? *options.pos_size : fitting_size(names)};
    if (const std::size_t fit = moves_that_fit(names, namer.size); fit + 1 < names.size()) {
        throw Error(tr("move {number} ({point}) lies off a {size}x{size} board",
                       {{"number", fit + 1}, {"point", names[fit]}, {"size", namer.size}}));
    }
    if (!options.pos_size && namer.size != kClassicSize)
        notes.push_back(tr("The moves name no board size, and need more than 15x15; {size}x{size} is used.",
                           {{"size", namer.size}}));
    ListedGame game{.size = namer.size};
    for (const std::string& name : names) game.moves.push_back(namer.parse(name));
    Record played = game.document().record;
    if (!options.pos_rule) settle_rule(played, {}, notes);
    game.rule = options.pos_rule.value_or(played.rule);
    game.notes = std::move(notes);
    return game;
}

/// What the lines that hold moves are to each other.
enum class Lines : std::uint8_t { OneGame, MayBeOneGame, GameEach };

/// A score sheet has a move or two to a line, or numbers that run on. Of longer lines, those of one game
/// never start on a taken point, and are wrapped only where they are long.
Lines lines_in(const std::vector<std::string>& lines) {
    constexpr std::size_t kShortestWrap = 60;
    std::set<std::string> taken;
    std::size_t count = 0;
    std::size_t longer_than_a_pair = 0;
    bool is_each_a_string = true;
    bool starts_anew = false;
    std::optional<std::size_t> first_length;
    char closer = '\0';
    for (const std::string& whole : lines) {
        const std::string line(trimmed(without_remarks(whole, closer)));
        const MoveList alone = scan_moves(line);
        if (alone.stones() <= alone.bad_words) continue;
        if (count > 0) {
            const std::size_t digits = line.find_first_not_of(kDigits);
            const bool has_number =
                !alone.numbers.empty() ||
                (digits > 0 && digits < line.size() && !is_letter(lower_case(line.substr(digits, 1))));
            const bool is_first = !alone.numbers.empty() && alone.numbers.front().value == 1 &&
                                  !alone.numbers.front().skips_black;
            const bool numbers_the_line = alone.numbers.size() == 1 &&
                                          alone.numbers.front().value == count + 1 && alone.names.size() > 2;
            if (has_number && !is_first && !numbers_the_line) return Lines::OneGame;
            const bool starts_on_a_stone = !alone.names[0].empty() && taken.contains(alone.names[0]);
            starts_anew = starts_anew || (alone.names.size() > 1 && (has_number || starts_on_a_stone));
        }
        ++count;
        if (alone.names.size() > 2) ++longer_than_a_pair;
        is_each_a_string = is_each_a_string && line.find_first_of(" \t,;") == std::string::npos;
        if (!first_length) first_length = line.size();
        taken.insert(alone.names.begin(), alone.names.end());
        if (starts_anew && longer_than_a_pair > 0) return Lines::GameEach;
    }
    if (count < 2 || longer_than_a_pair == 0) return Lines::OneGame;
    return is_each_a_string && first_length < kShortestWrap ? Lines::GameEach : Lines::MayBeOneGame;
}

/// In "2. h8 i9" the number may count the lines.
std::string_view without_number(std::string_view line, std::size_t number) {
    const std::string digits = std::to_string(number);
    const bool has_it = number > 1 && line.starts_with(digits) && line.find_first_of(".):") == digits.size();
    return line.substr(has_it ? digits.size() + 1 : 0);
}

Listing game_a_line(const std::vector<std::string>& lines, const ReadOptions& options) {
    Listing listing;
    std::vector<std::string_view> prose;
    for (const std::string& line : lines) {
        if (line.empty()) continue;
        if (scan_moves(line).stones() == 0) {
            prose.push_back(line);
            continue;
        }
        listing.games.push_back(listed_or_unreadable([&] {
            return game_in(without_number(line, listing.games.size() + 1), options, listing.source.unread);
        }));
        if (options.progress)
            options.progress(static_cast<double>(listing.games.size()) / static_cast<double>(lines.size()));
    }
    listing.notes = {tr("Each line is read as a game of its own.")};
    if (!prose.empty()) listing.notes.push_back(prose_note(prose.size(), prose.front()));
    return listing;
}

}  // namespace

bool looks_pos(std::string_view text) {
    try {
        const MoveList list = scan_moves(text);
        return list.stones() > 0 && list.stones() >= list.bad_words + list.prose.size();
    } catch (const Error&) {
        return false;
    }
}

Listing list_pos(std::string&& text, const ReadOptions& options) {
    const std::vector<std::string> lines = plain_lines(text);
    const Lines kind = lines_in(lines);
    if (kind == Lines::GameEach) return game_a_line(lines, options);
    Listing listing;
    listing.games.push_back(game_in(text, options, listing.source.unread));
    if (kind == Lines::MayBeOneGame) listing.notes.push_back(tr("The lines are read as one game."));
    return listing;
}

std::string write_pos(const Record& record, Notes& notes) {
    const Namer namer{Notation::Tournament, record.start.size()};
    std::string text;
    for (const Move& move : as_plain_moves(record, notes)) text += move ? namer(move) : "--";
    return text + '\n';
}

}  // namespace gomoku::records
