#include "gomoku/records/offsets.hpp"

#include <algorithm>

#include "gomoku/base/text.hpp"
#include "gomoku/records/plain_text.hpp"

namespace gomoku::records {

namespace {

/// Empty unless the line is pairs of numbers.
std::vector<Point> offsets_in(std::string_view line) {
    const auto numbers = to_integers(line, ",; \t\"").value_or(std::vector<int>());
    std::vector<Point> offsets;
    const auto near = [](int offset) { return std::clamp(offset, -kLargestSize, kLargestSize); };
    for (std::size_t at = 0; at < numbers.size() && numbers.size() % 2 == 0; at += 2)
        offsets.push_back({near(numbers[at + 1]), near(numbers[at])});
    return offsets;
}

}  // namespace

/// A list of plain coordinates has no minus, and seldom starts in a corner.
bool looks_offsets(std::string_view text) {
    const auto lines = split(text.substr(0, 2'000), "\r\n");
    return std::any_of(lines.begin(), lines.end(), [](std::string_view line) {
        const std::vector<Point> offsets = offsets_in(line);
        return offsets.size() > 1 && line.find(',') != std::string_view::npos &&
               (line.find('-') != std::string_view::npos || offsets.front() == Point{0, 0});
    });
}

Listing list_offsets(std::string&& text, const ReadOptions& options) {
    const Board board(options.pos_size.value_or(kClassicSize));
    Listing listing;
    std::vector<std::string> prose;
    for (std::string& line : plain_lines(text)) {
        const std::vector<Point> offsets = offsets_in(line);
        if (offsets.empty()) {
            if (!line.empty()) prose.push_back(std::move(line));
            continue;
        }
        ListedGame& game = listing.games.emplace_back();
        game.rule = options.pos_rule.value_or(Rule::Freestyle);
        game.size = board.size();
        for (const Point offset : offsets) game.moves.emplace_back(board.centre() + offset);
    }
    listing.notes.push_back(tr("The numbers are read as distances from the centre of a {size}x{size} board.",
                               {{"size", board.size()}}));
    if (!prose.empty()) {
        listing.notes.push_back(prose_note(prose.size(), prose.front()));
        listing.source.unread.insert(Unread::Prose);
    }
    return listing;
}

}  // namespace gomoku::records
