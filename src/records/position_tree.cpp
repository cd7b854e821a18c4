#include "gomoku/records/position_tree.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "gomoku/rules/position_key.hpp"

namespace gomoku::records {

namespace {

class Joiner {
  public:
    Joiner(const LoosePositions& positions, GameTree& tree,
           const std::function<void(const PlacedPosition&)>& place)
        : positions_(positions), tree_(tree), place_(place) {}

    std::size_t join(const OnProgress& progress) {
        tree_.check_room(positions_.count);
        ProgressMeter meter(progress, 3 * positions_.count);
        index_.reserve(positions_.count);
        for (std::size_t index = 0; index < positions_.count; ++index) {
            meter.tell(3 * positions_.count - index);
            const PositionKey key = key_of(positions_.moves(index));
            to_normal_.push_back(key.to_normal());
            is_repeat_.push_back(!index_.emplace(key.hash(), index).second);
        }
        const PositionKey empty(positions_.size);
        const std::size_t root = index_.try_emplace(empty.hash(), next_index_++).first->second;
        for (std::size_t index = 0; index < positions_.count; ++index) {
            meter.tell(2 * (positions_.count - index));
            if (index != root && !is_repeat_[index]) link(index, positions_.moves(index));
        }
        std::ranges::sort(edges_, {},
                          [](const Edge& edge) { return std::tuple(edge.parent, -edge.merit, edge.move); });
        if (root < positions_.count) place_({GameTree::kRoot, root, {}, true});
        grow(GameTree::kRoot, root, empty);
        return static_cast<std::size_t>(std::count(is_repeat_.begin(), is_repeat_.end(), true));
    }

  private:
    struct Edge {
        std::size_t parent;
        std::size_t child;
        /// In the parent's normal form.
        Move move;
        int merit;
        bool is_main;
    };

    PositionKey key_of(std::span<const Move> moves) const {
        PositionKey key(positions_.size);
        for (const Move move : moves) key.play(move);
        return key;
    }

    /// Calls `visit` with the place of each move that may have been the last of `count`, and the key before
    /// it.
    template <class Visit>
    static void for_last_moves(const std::vector<Move>& moves, std::size_t count, const PositionKey& key,
                               Visit visit) {
        for (std::size_t place = (count + 1) % 2; place < count; place += 2) {
            PositionKey before = key;
            before.undo(moves[place]);
            visit(place, before);
        }
    }

    /// Whether the move at `place` would be forbidden as the last.
    bool is_foul(const std::vector<Move>& moves, std::size_t place) const {
        const Colour mover = kColours.at(place % 2);
        if (!moves[place] || !has_fouls(positions_.rule, mover)) return false;
        Board board(positions_.size);
        for (std::size_t other = 0; other < moves.size(); ++other) {
            if (moves[other] && other != place) board.set(*moves[other], kColours.at(other % 2));
        }
        return foul_at(board, *moves[place], mover, positions_.rule).has_value();
    }

    /// A legal one after which the position before is known, or else the stone that is farthest out.
    std::size_t likeliest_last(const std::vector<Move>& moves, const PositionKey& key,
                               bool looks_further) const {
        const Point centre = Board(positions_.size).centre();
        std::tuple<bool, bool, int, std::size_t> best{false, false, -1, 0};
        for_last_moves(moves, moves.size(), key, [&](std::size_t place, const PositionKey& before) {
            bool leads_back = false;
            if (looks_further)
                for_last_moves(moves, moves.size() - 1, before, [&](std::size_t, const PositionKey& earlier) {
                    leads_back = leads_back || index_.contains(earlier.hash());
                });
            best = std::max(best, {!is_foul(moves, place), leads_back,
                                   moves[place] ? distance(*moves[place], centre) : kLargestSize, place});
        });
        return std::get<3>(best);
    }

    void link(std::size_t child, std::vector<Move> moves) {
        for (PositionKey key = key_of(moves);;) {
            const int merit = child < positions_.count ? positions_.merit(child) : 0;
            const std::size_t first = edges_.size();
            const auto add = [&](std::size_t parent, Move move, const PositionKey& before) {
                move = before.normal(move);
                const auto is_same = [&](const Edge& edge) {
                    return edge.parent == parent && edge.move == move;
                };
                if (std::ranges::none_of(std::span(edges_).subspan(first), is_same))
                    edges_.push_back({parent, child, move, merit, edges_.size() == first});
                tree_.check_room(edges_.size());
            };
            for_last_moves(moves, moves.size(), key, [&](std::size_t place, const PositionKey& before) {
                const auto parent = index_.find(before.hash());
                // A position that is only a stepping stone needs one way in and one way out.
                if (parent == index_.end() ||
                    (edges_.size() > first && std::max(parent->second, child) >= positions_.count))
                    return;
                if (!is_foul(moves, place)) add(parent->second, moves[place], before);
            });
            if (edges_.size() > first) return;
            std::swap(moves[likeliest_last(moves, key, child < positions_.count)], moves.back());
            key.undo(moves.back());
            const auto [parent, is_new] = index_.try_emplace(key.hash(), next_index_);
            add(parent->second, moves.back(), key);
            if (!is_new) return;  // Only a foul leads here.
            moves.pop_back();
            child = next_index_++;
        }
    }

    void grow(GameTree::Node node, std::size_t index, const PositionKey& key) {
        for (const Edge& edge : std::ranges::equal_range(edges_, index, {}, &Edge::parent)) {
            const Move move = edge.move ? Move(key.from_normal(*edge.move)) : Move();
            const PositionKey next = key.after(move);
            const GameTree::Node child = tree_.append(node, move);
            if (edge.child < positions_.count)
                place_({child, edge.child, to_normal_[edge.child].then(next.to_normal().inverse()),
                        edge.is_main});
            if (edge.is_main) grow(child, edge.child, next);
        }
    }

    const LoosePositions& positions_;
    GameTree& tree_;
    const std::function<void(const PlacedPosition&)>& place_;
    std::unordered_map<std::uint64_t, std::size_t> index_;
    /// For the positions that have to be added on the way to others.
    std::size_t next_index_ = positions_.count;
    std::vector<Symmetry> to_normal_;
    std::vector<bool> is_repeat_;
    std::vector<Edge> edges_;
};

}  // namespace

std::size_t join_positions(const LoosePositions& positions, GameTree& tree,
                           const std::function<void(const PlacedPosition&)>& place,
                           const OnProgress& progress) {
    return Joiner(positions, tree, place).join(progress);
}

}  // namespace gomoku::records
