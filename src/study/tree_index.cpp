#include "gomoku/study/tree_index.hpp"

#include <algorithm>
#include <bit>

namespace gomoku::study {

using records::GameTree;

namespace {

/// The least of eight hashes has small high bits.
std::size_t bucket_of(const PositionKey& position, std::size_t buckets) {
    return static_cast<std::size_t>(position.hash() & (buckets - 1));
}

}  // namespace

PositionKey key_at(const records::Record& record, GameTree::Node node) {
    const records::Line line = record.line_to(node);
    const bool is_empty = line.start.stone_count() == 0 && line.first == Colour::Black;
    PositionKey key =
        is_empty ? PositionKey(line.start.size()) : PositionKey(Game(record.rule, line.start, line.first));
    for (const Move move : line.moves) key.play(move);
    return key;
}

void TreeIndex::catch_up(const records::Record& record) {
    const GameTree& tree = record.tree;
    const bool is_resized = sizes_.empty() || sizes_.rbegin()->second != record.start.size();
    if (is_resized) sizes_[next_.size()] = record.start.size();
    if (is_resized || tree.size() > 2 * first_.size()) {
        first_.assign(std::bit_ceil(tree.size()), GameTree::kRoot);
        next_.assign(1, GameTree::kRoot);
    }
    const GameTree::Node first_new = next_.size();
    next_.resize(tree.size());
    // Most nodes follow their parent or a sibling's branch, so the way to the last one has the parent's key.
    std::vector<std::pair<GameTree::Node, PositionKey>> way;
    for (GameTree::Node node = first_new; node < tree.size(); ++node) {
        if (std::prev(sizes_.upper_bound(node))->second != record.start.size()) continue;
        while (!way.empty() && way.back().first != tree.parent(node)) way.pop_back();
        if (way.empty()) way.emplace_back(tree.parent(node), key_at(record, tree.parent(node)));
        PositionKey key = way.back().second;
        if (tree.has_move(node)) key.play(tree.move(node));
        const bool is_set_up = !tree.has_move(node) && tree.set_up(node);
        if (is_set_up) key = key_at(record, node);
        way.emplace_back(node, key);
        if (tree.has_move(node) || is_set_up)
            next_[node] =
                std::exchange(first_[bucket_of(key, first_.size())], static_cast<std::uint32_t>(node));
    }
}

std::vector<Twin> TreeIndex::find(const records::Record& record, const PositionKey& position) const {
    std::vector<GameTree::Node> chain;
    for (GameTree::Node node = first_[bucket_of(position, first_.size())]; node != GameTree::kRoot;
         node = next_[node])
        chain.push_back(node);
    chain.push_back(GameTree::kRoot);
    std::vector<Twin> twins;
    for (auto node = chain.rbegin(); node != chain.rend() && twins.size() < kMostTwins; ++node) {
        const PositionKey key = key_at(record, *node);
        if (key.hash() == position.hash() && record.tree.contains(*node))
            twins.push_back({*node, key.to_normal().then(position.to_normal().inverse())});
    }
    return twins;
}

}  // namespace gomoku::study
