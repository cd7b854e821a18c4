#include "gomoku/study/text_search.hpp"

#include <algorithm>

#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/records/markup.hpp"

namespace gomoku::study {

void TextSearch::look_for(std::string_view words) {
    if (folded(trimmed(words)) == words_) return;
    words_ = folded(trimmed(words));
    matches_.clear();
    next_ = split(words_).empty() ? nodes_.size() : 0;
}

void TextSearch::go_on(Milliseconds time) {
    const auto end = std::chrono::steady_clock::now() + time;
    const std::vector<std::string_view> words = split(words_);
    const records::GameTree& tree = record_.tree;
    for (; !is_done() && std::chrono::steady_clock::now() < end; ++next_) {
        const records::GameTree::Node node = nodes_[next_];
        std::string text = tree.comment(node) + '\n';
        for (const auto& [point, label] : records::markup_in(tree.properties(node), record_.start).labels)
            text += label + ' ';
        if (!contains_all(folded(text), words) || !tree.contains(node)) continue;
        const std::vector<std::string_view> lines = split(text, "\n");
        const auto line = std::ranges::find_if(
            lines, [&](std::string_view each) { return contains_all(folded(each), {words.front()}); });
        matches_.push_back({node, std::string(trimmed(line != lines.end() ? *line : text))});
    }
}

}  // namespace gomoku::study
