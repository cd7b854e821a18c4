#pragma once

#include "gomoku/gui/vocabulary.hpp"

namespace gomoku::gui {

/// One list that scrolls, made of several. A section with no rows has no caption either.
class SectionList {
  public:
    void add(const std::string& caption, std::size_t count, const std::function<Node(std::size_t)>& make);
    void add(std::function<Node()> row) { rows_.push_back(std::move(row)); }
    void add_caption(const std::string& caption);
    Node node(std::string id, double gap = 6) const;

  private:
    std::vector<std::function<Node()>> rows_;
};

}  // namespace gomoku::gui
