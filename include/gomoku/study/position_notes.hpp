#pragma once

#include <string>

#include "gomoku/study/editor.hpp"

namespace gomoku::study {

/// SGF's mark for a bad move.
inline constexpr std::string_view kBadMoveProperty = "BM";

bool is_marked_bad(const records::GameTree& tree, records::GameTree::Node node);
/// By whatever move it was reached.
bool is_marked_bad(const Editor& editor, const PositionKey& position);

/// A move that a study has from some position, at that node or at a twin of it.
struct KnownMove {
    Move move;
    /// The node that it leads to, and the way from that node's points to the position's.
    Twin next;
};

/// All that a study says of the position at one node, in that node's points.
struct PositionNotes {
    PositionNotes(const Editor& editor, records::GameTree::Node node);

    /// One of the known moves, if need be as its mirror image.
    std::optional<KnownMove> move_like(Point point) const;

    PositionKey key;
    /// The other nodes with this position that have anything to add: a move, a comment or a mark.
    std::vector<Twin> elsewhere{};
    /// The node's own first, and one of each set that mirror each other. A pass counts.
    std::vector<KnownMove> moves{};
    /// The node's own goes before any other on a point.
    records::Markup markup{};
    /// Those of the other nodes, each once.
    std::string other_comments{};

  private:
    bool add_moves(const records::GameTree& tree, const Twin& twin, bool is_own);
    int size_;
};

}  // namespace gomoku::study
