#include "gomoku/records/game_tree.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/rules/error.hpp"

namespace gomoku::records {

GameTree::Node GameTree::add(Node parent, Move move) {
    for (const Node child : children(parent)) {
        if (nodes_[child].move == move) return child;
    }
    if (nodes_.size() > kMostMoves)
        throw Error(fmt::format("the game has more than the limit of {} moves", kMostMoves));
    if (depth(parent) >= kLongestLine)
        throw Error(fmt::format("a line has more than the limit of {} moves", kLongestLine));
    nodes_.push_back({move, parent, depth(parent) + 1});
    nodes_[parent].children.push_back(nodes_.size() - 1);
    return nodes_.size() - 1;
}

void GameTree::remove(Node node) {
    if (is_on_main_line(node)) main_end_ = parent(node);
    std::erase(nodes_[parent(node)].children, node);
}

void GameTree::set_main_line(Node node) {
    for (const Node step : path_to(node)) {
        auto& siblings = nodes_[parent(step)].children;
        const auto place = std::find(siblings.begin(), siblings.end(), step);
        std::rotate(siblings.begin(), place, place + 1);
    }
    main_end_ = node;
}

bool GameTree::is_on_main_line(Node node) const {
    if (main_end_ && depth(node) > depth(*main_end_)) return false;
    while (node != kRoot && children(parent(node)).front() == node) node = parent(node);
    return node == kRoot;
}

bool GameTree::contains(Node node) const {
    for (; node != kRoot; node = parent(node)) {
        const auto& siblings = children(parent(node));
        if (std::find(siblings.begin(), siblings.end(), node) == siblings.end()) return false;
    }
    return true;
}

void GameTree::annotate(Node node, std::string_view text) {
    std::string& comment = nodes_[node].comment;
    if (!comment.empty() && !text.empty()) comment += '\n';
    comment += text;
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
    for (const Node step : path_to(node)) moves.push_back(move(step));
    return moves;
}

bool GameTree::has_variations(Node from) const {
    while (children(from).size() == 1) from = children(from).front();
    return !children(from).empty();
}

bool GameTree::has_comments(Node from) const {
    return !comment(from).empty() || std::any_of(children(from).begin(), children(from).end(),
                                                 [this](Node child) { return has_comments(child); });
}

}  // namespace gomoku::records
