#pragma once

#include <string>
#include <vector>

#include "gomoku/records/record.hpp"
#include "gomoku/rules/clock.hpp"

namespace gomoku::study {

/// Looks for words in a tree's comments and labels, a little at a time, whatever their case and accents.
class TextSearch {
  public:
    struct Match {
        records::GameTree::Node node;
        /// The comment's line that has the first word, or the labels.
        std::string text;
    };

    /// `record` must outlive it, unchanged.
    explicit TextSearch(const records::Record& record) : record_(record), nodes_(record.tree.annotated()) {}

    /// Starts afresh, unless these are the words in hand.
    void look_for(std::string_view words);
    /// Works for about that long.
    void go_on(Milliseconds time);
    bool is_done() const { return next_ == nodes_.size(); }
    const std::vector<Match>& matches() const { return matches_; }

  private:
    const records::Record& record_;
    std::vector<records::GameTree::Node> nodes_;
    std::size_t next_ = nodes_.size();
    std::string words_;
    std::vector<Match> matches_;
};

}  // namespace gomoku::study
