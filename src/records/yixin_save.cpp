#include "gomoku/records/yixin_save.hpp"

#include "gomoku/base/text.hpp"
#include "gomoku/records/rule_names.hpp"

namespace gomoku::records {

namespace {

std::vector<int> numbers_in(std::string_view text) {
    constexpr std::size_t kLongestSave = 20'000;
    return text.size() < kLongestSave ? to_integers(text, " \t\r\n").value_or(std::vector<int>())
                                      : std::vector<int>();
}

}  // namespace

bool looks_yixin_save(std::string_view text) {
    const std::vector<int> numbers = numbers_in(text);
    if (numbers.size() < 3 || numbers[0] < kSmallestSize || numbers[1] < kSmallestSize || numbers[2] < 0)
        return false;
    // Yixin gives the height a line of its own, which a mere list of points would not.
    return (std::ssize(numbers) - 3) / 2 == numbers[2] || to_integer(split(text, "\r\n").front());
}

Document read_yixin_save(std::string_view text, const ReadOptions& /*options*/) {
    const std::vector<int> numbers = numbers_in(text);
    if (numbers.at(0) != numbers.at(1)) throw Error(tr("only square boards are supported"));
    std::vector<Move> moves;
    for (std::size_t at = 3; at + 1 < numbers.size(); at += 2)
        moves.emplace_back(Point{numbers[at], numbers[at + 1]});
    Document document{{.start = Board(numbers[0])}};
    if (const auto announced = static_cast<std::size_t>(numbers.at(2)); moves.size() != announced)
        document.notes.push_back(tr_n("The file announces {count} move, but holds {held}.",
                                      "The file announces {count} moves, but holds {held}.", announced,
                                      {{"held", moves.size()}}));
    add_line(document, moves);
    settle_rule(document.record, {}, document.notes);
    return document;
}

}  // namespace gomoku::records
