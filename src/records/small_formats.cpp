#include "gomoku/records/small_formats.hpp"

#include <algorithm>
#include <charconv>

#include "gomoku/records/pos.hpp"
#include "gomoku/records/rule_names.hpp"
#include "gomoku/records/sgf_syntax.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/text.hpp"
#include "gomoku/rules/translation.hpp"

namespace gomoku::records {

namespace {

/// Longer texts are something else.
constexpr std::size_t kLongestSmallFile = 20'000;

std::string without_percent_escapes(std::string_view link) {
    std::string plain;
    for (std::size_t at = 0; at < link.size(); ++at) {
        const std::string_view digits = link.substr(at + 1, 2);
        unsigned char byte = 0;
        const bool is_escape =
            link[at] == '%' && digits.size() == 2 &&
            std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2;
        plain += is_escape && byte < 0x80 ? static_cast<char>(byte) : link[at];
        if (is_escape) at += 2;
    }
    return plain;
}

/// What follows `mark`, up to any of `ends`.
std::optional<std::string_view> part_after(std::string_view link, std::string_view mark,
                                           std::string_view ends) {
    const std::size_t start = link.find(mark);
    if (start == std::string_view::npos) return std::nullopt;
    link.remove_prefix(start + mark.size());
    return link.substr(0, link.find_first_of(ends));
}

Record read_renju_note(std::string_view fragment, Notes& notes) {
    Record record{.rule = Rule::Renju};
    GameTree::Node node = GameTree::kRoot;
    for (const std::string_view part : split(fragment, ",")) {
        if (part == "o:i") record.first = Colour::White;
        if (!part.starts_with("g:") && !part.starts_with("b:") && !part.starts_with("w:")) continue;
        for (const Move move : read_pos(part.substr(2), kClassicSize, notes).tree.main_line()) {
            if (part[0] == 'g') node = record.tree.add(node, move);
            if (part[0] != 'g' && move)
                record.start.set(*move, part[0] == 'b' ? Colour::Black : Colour::White);
        }
    }
    stop_at_impossible_moves(record, Unplayable::Remove, notes);
    return record;
}

}  // namespace

std::optional<Record> read_yixin_save(std::string_view text, Notes& notes) {
    const auto read = text.size() < kLongestSmallFile ? to_integers(text, " \t\r\n") : std::nullopt;
    const std::vector<int> numbers = read.value_or(std::vector<int>());
    if (numbers.size() < 3 || numbers[0] < kSmallestSize || numbers[1] < kSmallestSize || numbers[2] < 0)
        return std::nullopt;
    const std::size_t moves = (numbers.size() - 3) / 2;
    // Yixin gives the height a line of its own, which a mere list of points would not.
    if (moves != static_cast<std::size_t>(numbers[2]) && !to_integer(split(text, "\r\n").front()))
        return std::nullopt;
    if (numbers[0] != numbers[1]) throw Error(tr("only square boards are supported"));
    if (moves != static_cast<std::size_t>(numbers[2]))
        notes.push_back(tr_n("The file announces {count} move, but holds {held}.",
                             "The file announces {count} moves, but holds {held}.",
                             static_cast<std::size_t>(numbers[2]), {{"held", moves}}));
    Record record{.start = Board(numbers[0])};
    GameTree::Node node = GameTree::kRoot;
    for (std::size_t move = 0; move < moves; ++move)
        node = record.tree.add(node, Point{numbers[3 + 2 * move], numbers[4 + 2 * move]});
    stop_at_impossible_moves(record, Unplayable::Remove, notes);
    settle_rule(record, {}, notes);
    return record;
}

std::optional<Record> read_binary_pos(std::string_view bytes) {
    if (bytes.empty() || bytes.size() != std::size_t{1} + static_cast<unsigned char>(bytes[0]))
        return std::nullopt;
    Record record{.rule = Rule::Renju};
    Board board;
    GameTree::Node node = GameTree::kRoot;
    for (const char byte : bytes.substr(1)) {
        const int number = static_cast<unsigned char>(byte);
        const Point point{number / kClassicSize, number % kClassicSize};
        if (!board.is_free(point)) return std::nullopt;
        board.set(point, Colour::Black);
        node = record.tree.add(node, point);
    }
    return record;
}

std::optional<Record> read_link(std::string_view text, std::optional<int> size, Notes& notes) {
    if (text.size() > kLongestSmallFile || SgfScanner::find_game(text) != std::string_view::npos)
        return std::nullopt;
    for (const std::string_view word : split(text, " \t\r\n<>()[]\"")) {
        const std::string link = lower_case(without_percent_escapes(word));
        const auto is_at = [&](std::string_view site) { return link.find(site) != std::string::npos; };
        if (const auto fragment = part_after(link, "#", "&"); fragment && is_at("renju-note"))
            return read_renju_note(*fragment, notes);
        const auto moves = is_at("gomocalc.") ? part_after(link, "#/", "?&#/")
                           : is_at("playok.") ? part_after(link, "g=gm", "&#")
                                              : std::nullopt;
        if (!moves) continue;
        // A number alone names a game on the server.
        if (to_integer(moves->substr(0, moves->find('.'))))
            throw Error(tr("this link holds no moves; download the game from the site"));
        return read_pos(replaced(*moves, "+", " "), size, notes);
    }
    return std::nullopt;
}

}  // namespace gomoku::records
