#pragma once

#include "gomoku/records/sgf.hpp"
#include "gomoku/study/editor.hpp"
#include "support/boards.hpp"

namespace gomoku::study {

inline edit::AddLine line_of(std::string_view names) {
    edit::AddLine line;
    for (const std::string_view name : split(names)) line.moves.emplace_back(at(name));
    return line;
}

/// Goes to the end of these moves, which the tree must have.
inline void visit(records::TreeCursor& cursor, std::string_view names) {
    records::GameTree::Node node = records::GameTree::kRoot;
    for (const Move& move : line_of(names).moves) node = cursor.tree().reply_with(node, move).value();
    cursor.look_at(node);
}

/// Any edit, after a move of the cursor to anywhere near the root.
inline Edit random_edit(Random& random, records::TreeCursor& cursor, const Board& board) {
    cursor.look_at(records::GameTree::kRoot);
    while (!cursor.tree().children(cursor.node()).empty() && random.chance(75))
        cursor.look_at(random.pick(cursor.tree().children(cursor.node()).all()));
    const auto point = [&] { return board.centre() + Point{random.between(-1, 1), random.between(-1, 1)}; };
    const std::string text = random.pick(std::array{"", "A", "a:b]\\", "五\nsix"});
    switch (random.between(0, 14)) {
        case 0: return edit::Delete{};
        case 1: return edit::Promote{};
        case 2: return edit::Shift{random.between(-1, 1)};
        case 3: return edit::Comment{text};
        case 4:
            return edit::Mark{point(), random.chance(70)
                                           ? std::optional(static_cast<records::Symbol>(random.between(0, 3)))
                                           : std::nullopt};
        case 5: return edit::Label{point(), text};
        case 6:
            return edit::Describe{
                {{text, "Mei"}},
                text,
                "2026",
                random.pick(kRules),
                board.size(),
                random.chance(50) ? std::optional(Outcome{Colour::White, Ending::Time}) : std::nullopt};
        case 7: return edit::AddLine{{Move(), point()}};
        case 8: return edit::Condemn{random.chance(70)};
        case 9: {
            Board stones(board.size());
            stones.set(point(), Colour::White);
            return edit::SetUp{stones, random.pick(kColours)};
        }
        case 10: {
            records::Record other{.start = Board(board.size())};
            other.tree.set_comment(other.tree.add(records::GameTree::kRoot, point()), text);
            return edit::Merge::of(std::move(other));
        }
        default: return edit::AddLine{{point()}};
    }
}

}  // namespace gomoku::study
