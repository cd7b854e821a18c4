#include "gomoku/gui/section_list.hpp"

namespace gomoku::gui {

void SectionList::add(const std::string& caption, std::size_t count,
                      const std::function<Node(std::size_t)>& make) {
    if (count > 0 && !caption.empty()) add_caption(caption);
    for (std::size_t index = 0; index < count; ++index)
        rows_.emplace_back([make, index] { return make(index); });
}

void SectionList::add_caption(const std::string& caption) {
    add([caption] { return ui::text(caption, {13, Tone::Muted, true}).padded(0, 4); });
}

Node SectionList::node(std::string id, double gap) const {
    const auto make = [rows = rows_](int row) { return rows[static_cast<std::size_t>(row)](); };
    return ui::list(std::move(id), {static_cast<int>(rows_.size()), make}, gap);
}

}  // namespace gomoku::gui
