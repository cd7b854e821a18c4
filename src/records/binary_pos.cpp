#include "gomoku/records/binary_pos.hpp"

#include <set>

#include "gomoku/records/plain_text.hpp"
#include "gomoku/records/pos.hpp"

namespace gomoku::records {

bool looks_binary_pos(std::string_view bytes, std::optional<Format> hint) {
    if (hint ? hint != Format::Pos : !looks_binary(bytes)) return false;
    if (bytes.empty() || bytes.size() != std::size_t{1} + static_cast<unsigned char>(bytes[0])) return false;
    const std::set<unsigned char> points(bytes.begin() + 1, bytes.end());
    return points.size() + 1 == bytes.size() &&
           points.lower_bound(kClassicSize * kClassicSize) == points.end() && !looks_pos(to_utf8(bytes));
}

Document read_binary_pos(std::string_view bytes, const ReadOptions& /*options*/) {
    std::vector<Move> moves;
    for (const char byte : bytes.substr(1)) {
        const int number = static_cast<unsigned char>(byte);
        moves.emplace_back(Point{number / kClassicSize, number % kClassicSize});
    }
    Document document{{.rule = Rule::Renju}};
    add_line(document, moves);
    return document;
}

}  // namespace gomoku::records
