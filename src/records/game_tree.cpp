#include "gomoku/records/game_tree.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/records/sgf_syntax.hpp"

namespace gomoku::records {

void SetUp::apply_to(Board& board) const {
    for (const auto& [point, stone] : points) board.set(point, stone);
}

GameTree::Node GameTree::add(Node parent, Move move) {
    for (const Node child : children(parent)) {
        if (has_move(child) && this->move(child) == move) return child;
    }
    return append(parent, move);
}

GameTree::Node GameTree::append(Node parent, Move move) {
    return append(parent, move ? Kind::Stone : Kind::Pass, move);
}

GameTree::Node GameTree::append_implied_pass(Node parent) {
    return append(parent, Kind::ImpliedPass, {});
}

GameTree::Node GameTree::append_without_move(Node parent) {
    return append(parent, Kind::NoMove, {});
}

void GameTree::check_room(std::size_t moves) const {
    if (moves > most_moves_)
        throw Error(tr_n("the game has more than the limit of {count} move",
                         "the game has more than the limit of {count} moves", most_moves_));
}

GameTree::Node GameTree::append(Node parent, Kind kind, Move move) {
    check_room(nodes_.size());
    if (depth(parent) >= kLongestLine)
        throw Error(tr_n("a line has more than the limit of {count} move",
                         "a line has more than the limit of {count} moves", kLongestLine));
    // Any point beyond this is simply off the board.
    const auto narrowed = [](int line) { return static_cast<std::int8_t>(std::clamp(line, -1, 99)); };
    const Point point = move.value_or(Point{});
    Entry& entry = nodes_.emplace_back();
    entry.parent = static_cast<std::uint32_t>(parent);
    entry.depth = (depth(parent) + 1) & 0x3FFFU;
    entry.kind = kind;
    entry.row = narrowed(point.row);
    entry.column = narrowed(point.column);
    link_last(nodes_.size() - 1);
    return nodes_.size() - 1;
}

void GameTree::link_last(Node node) {
    const auto id = static_cast<std::uint32_t>(node);
    std::uint32_t& last = nodes_[parent(node)].last_child;
    nodes_[node].next = last == kRoot ? id : std::exchange(nodes_[last].next, id);
    last = id;
}

void GameTree::set_children(Node node, const std::vector<Node>& children) {
    nodes_[node].last_child = kRoot;
    for (const Node child : children) link_last(child);
}

void GameTree::remove(const std::vector<Node>& nodes) {
    const std::unordered_set<Node> doomed(nodes.begin(), nodes.end());
    std::unordered_set<Node> parents;
    for (const Node node : nodes) {
        if (is_on_main_line(node)) main_end_ = parent(node);
        parents.insert(parent(node));
    }
    for (const Node node : parents) {
        std::vector<Node> left = children(node).all();
        std::erase_if(left, [&](Node child) { return doomed.contains(child); });
        set_children(node, left);
    }
}

void GameTree::set_aside(const std::vector<Node>& nodes) {
    remove(nodes);
    for (const Node node : nodes) details_[parent(node)].unplayable.push_back(node);
}

void GameTree::set_main_line(Node node) {
    for (const Node step : path_to(node)) {
        if (children(parent(step)).front() == step) continue;
        std::vector<Node> siblings = children(parent(step)).all();
        const auto place = std::find(siblings.begin(), siblings.end(), step);
        std::rotate(siblings.begin(), place, place + 1);
        set_children(parent(step), siblings);
    }
    main_end_ = node;
}

std::optional<std::size_t> GameTree::rank(Node node) const {
    std::size_t rank = 0;
    for (const Node sibling : children(parent(node))) {
        if (sibling == node) return rank;
        ++rank;
    }
    return std::nullopt;
}

void GameTree::set_rank(Node node, std::optional<std::size_t> rank) {
    std::vector<Node> siblings = children(parent(node)).all();
    std::erase(siblings, node);
    if (rank) siblings.insert(siblings.begin() + static_cast<std::ptrdiff_t>(*rank), node);
    set_children(parent(node), siblings);
}

std::vector<GameTree::Node> GameTree::replies(Node node) const {
    std::vector<Node> found;
    for (const Node child : children(node)) {
        if (move(child)) found.push_back(child);
        if (has_move(child) || set_up(child)) continue;
        for (const Node reply : replies(child)) found.push_back(reply);
    }
    return found;
}

std::optional<GameTree::Node> GameTree::reply_with(Node node, Move move) const {
    for (const Node reply : move ? replies(node) : children(node).all()) {
        if (has_move(reply) && this->move(reply) == move) return reply;
    }
    return std::nullopt;
}

bool GameTree::is_on_main_line(Node node) const {
    if (main_end_ && depth(node) > depth(*main_end_)) return false;
    while (node != kRoot && children(parent(node)).front() == node) node = parent(node);
    return node == kRoot;
}

bool GameTree::contains(Node node) const {
    while (node != kRoot && rank(node)) node = parent(node);
    return node == kRoot;
}

const GameTree::Details& GameTree::details(Node node) const {
    static const Details none;
    const auto found = details_.find(node);
    return found == details_.end() ? none : found->second;
}

void GameTree::annotate(Node node, std::string_view text) {
    if (text.empty()) return;
    std::string& comment = details_[node].comment;
    if (!comment.empty()) comment += '\n';
    comment += text;
}

void GameTree::set_decisions(Node node, std::vector<Decision> decisions) {
    if (decisions != details(node).decisions) details_[node].decisions = std::move(decisions);
}

void GameTree::add_property(Node node, Property property) {
    auto& held = details_[node].properties;
    const auto same = std::find_if(held.begin(), held.end(),
                                   [&](const Property& other) { return other.name == property.name; });
    if (same == held.end() && held.size() == kMostProperties)
        throw Error(tr_n("a node has more than the limit of {count} different property",
                         "a node has more than the limit of {count} different properties", kMostProperties));
    if (same == held.end()) return held.push_back(std::move(property));
    same->values.insert(same->values.end(), property.values.begin(), property.values.end());
}

std::optional<std::string> GameTree::text_of(Node node, std::string_view name) const {
    for (const Property& property : properties(node)) {
        if (property.name == name) return sgf_text(property.values.at(0));
    }
    return std::nullopt;
}

void GameTree::set_text(Node node, std::string_view name, std::string_view text) {
    erase_property(node, name);
    add_property(node, {std::string(name), {sgf_value(text)}});
}

void GameTree::erase_property(Node node, std::string_view name) {
    if (const auto found = details_.find(node); found != details_.end())
        std::erase_if(found->second.properties,
                      [&](const Property& property) { return property.name == name; });
}

GameTree::Node GameTree::last_move_at(Node node) const {
    while (node != kRoot && !has_move(node)) node = parent(node);
    return node;
}

GameTree::Node GameTree::end_of_line(Node node) const {
    while (!children(node).empty()) node = children(node).front();
    return node;
}

std::vector<GameTree::Node> GameTree::path_to(Node node) const {
    std::vector<Node> path(depth(node));
    for (; node != kRoot; node = parent(node)) path[depth(node) - 1] = node;
    return path;
}

std::vector<Move> GameTree::moves_to(Node node) const {
    std::vector<Move> moves;
    for (const Node step : path_to(node)) {
        if (has_move(step)) moves.push_back(move(step));
    }
    return moves;
}

bool GameTree::has_variations(Node from) const {
    while (children(from).size() == 1) from = children(from).front();
    return !children(from).empty();
}

template <class Test>
bool GameTree::any_details(Node from, Test test) const {
    return test(from, details(from)) || std::any_of(children(from).begin(), children(from).end(),
                                                    [&](Node child) { return any_details(child, test); });
}

bool GameTree::has_comments(Node from) const {
    return any_details(from, [](Node, const Details& held) { return !held.comment.empty(); });
}

bool GameTree::has_markup(Node from) const {
    return any_details(
        from, [](Node node, const Details& held) { return node != kRoot && !held.properties.empty(); });
}

bool GameTree::has_unplayable(Node from) const {
    return any_details(from, [](Node, const Details& held) { return !held.unplayable.empty(); });
}

bool GameTree::has_decisions(Node from) const {
    return any_details(from, [](Node, const Details& held) { return !held.decisions.empty(); });
}

std::vector<GameTree::Node> GameTree::annotated() const {
    std::vector<Node> nodes;
    for (const auto& [node, held] : details_) {
        if (!held.comment.empty() || !held.properties.empty()) nodes.push_back(node);
    }
    std::sort(nodes.begin(), nodes.end());
    return nodes;
}

std::optional<GameTree::Node> GameTree::first_with(std::string_view name) const {
    std::optional<Node> first;
    for (const auto& [node, held] : details_) {
        if (node < first.value_or(nodes_.size()) && text_of(node, name) && contains(node)) first = node;
    }
    return first;
}

bool GameTree::covers(const GameTree& other, Node node, Node twin) const {
    const auto is_here = [&](const Property& property) {
        return std::find(properties(node).begin(), properties(node).end(), property) !=
               properties(node).end();
    };
    const auto are_among = [&](const auto& theirs, const auto& ours) {
        return std::all_of(theirs.begin(), theirs.end(), [&](Node branch) {
            return std::any_of(ours.begin(), ours.end(),
                               [&](Node own) { return covers(other, own, branch); });
        });
    };
    return has_move(node) == other.has_move(twin) && move(node) == other.move(twin) &&
           (other.comment(twin).empty() || comment(node) == other.comment(twin)) &&
           std::all_of(other.properties(twin).begin(), other.properties(twin).end(), is_here) &&
           are_among(other.children(twin), children(node)) &&
           are_among(other.unplayable(twin), unplayable(node));
}

bool GameTree::equals(Node node, const GameTree& other, Node twin) const {
    const auto same_branches = [&](const auto& ours, const auto& theirs) {
        return std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(),
                          [&](Node one, Node two) { return equals(one, other, two); });
    };
    return has_move(node) == other.has_move(twin) && move(node) == other.move(twin) &&
           comment(node) == other.comment(twin) && decisions(node) == other.decisions(twin) &&
           set_up(node) == other.set_up(twin) && properties(node) == other.properties(twin) &&
           same_branches(children(node), other.children(twin)) &&
           same_branches(unplayable(node), other.unplayable(twin));
}

}  // namespace gomoku::records
