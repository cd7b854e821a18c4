#include "gomoku/study/book.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "gomoku/base/text.hpp"
#include "gomoku/records/pos.hpp"
#include "gomoku/rules/position_key.hpp"

namespace gomoku::study {

std::string_view built_in_book_text();

namespace {

using Book = std::unordered_map<std::uint64_t, std::optional<int>>;

Book read_book() {
    Book book;
    for (const std::string_view line : split(built_in_book_text(), "\n")) {
        const auto words = split(line);
        const records::Listing listed =
            records::list_pos(std::string(words.at(0)), {.pos_size = kClassicSize, .pos_rule = Rule::Renju});
        PositionKey key(kClassicSize);
        for (const Move& move : listed.games.at(0).moves) {
            key.play(move);
            book.try_emplace(key.hash());
        }
        book[key.hash()] = static_cast<int>(to_integer(words.at(1)).value());
    }
    return book;
}

}  // namespace

std::vector<BookMove> book_moves(const Game& game) {
    static const Book book = read_book();
    const PositionKey here(game);
    std::vector<BookMove> moves;
    std::set<std::uint64_t> reached;
    for (const Point point : game.board().free_points()) {
        const PositionKey next = here.after(point);
        const auto entry = book.find(next.hash());
        if (entry == book.end()) continue;
        if (reached.insert(entry->first).second) moves.push_back({here.usual(point), entry->second});
    }
    std::stable_sort(moves.begin(), moves.end(), [&](const BookMove& one, const BookMove& other) {
        return game.to_move() == Colour::Black ? one.chance > other.chance : one.chance < other.chance;
    });
    return moves;
}

}  // namespace gomoku::study
