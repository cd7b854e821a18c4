#include "gomoku/ui/page.hpp"

#include <algorithm>

#include "gomoku/ui/painting.hpp"
#include "gomoku/ui/widgets.hpp"

namespace gomoku::ui {

namespace {

void collect(const Node& node, std::vector<const Node*>& nodes) {
    nodes.push_back(&node);
    for (const Node& child : node.children) collect(child, nodes);
}

Box moved_into(Box box, Box room) {
    box.x = std::max(std::min(box.x, room.right() - box.width), room.x);
    box.y = std::max(std::min(box.y, room.bottom() - box.height), room.y);
    return box;
}

}  // namespace

std::vector<const Node*> flatten(const Node& root) {
    std::vector<const Node*> nodes;
    collect(root, nodes);
    return nodes;
}

void Page::lay_out(Node content, Node dialog, Scrolling& scrolling) {
    scrolling_ = &scrolling;
    content_ = std::move(content);
    dialog_ = std::move(dialog);
    popup_ = tooltip_ = {};
    Layout layout(canvas_, scrolling);
    layout.place(content_, bounds());
    active_ = flatten(content_);
    const auto host =
        std::find_if(active_.begin(), active_.end(), [](const Node* node) { return node->hosts_dialogs; });
    host_ = host != active_.end() ? (*host)->box : bounds();
    if (dialog_) place_dialog(layout);
    if (const Node* owner = find(popup_owner_); owner != nullptr && owner->popup) place_popup(layout, *owner);
    if (!popup_) popup_owner_.clear();
    if (const Node* owner = find(tooltip_owner_); owner != nullptr && !owner->tooltip.empty())
        place_tooltip(layout, *owner);
    layout.forget_other_lists();
}

void Page::place_dialog(Layout& layout) {
    const Box room = host_.inset(kGap);
    const double width = std::min(room.width, dialog_.widest);
    const double height = layout.measure().full_height_of(dialog_, width, room.height);
    layout.place(dialog_, Box::around(room.centre(), width, height));
    active_ = flatten(dialog_);
}

/// Below its owner if it fits there, or else above, or else wherever it shows the most.
void Page::place_popup(Layout& layout, const Node& owner) {
    constexpr double kEnds = 6;
    const Box room = host_.inset(4);
    Node items = owner.popup(room.height - 2 * kEnds);
    const double width =
        std::min(std::max(layout.measure().natural_width(items) + 2 * kGap, owner.box.width), room.width);
    popup_ = scrolling(owner.id + ".popup", std::move(items)).padded(kGap, kEnds).filled(Tone::Panel);
    popup_.outline = Tone::Edge;
    const double height = layout.measure().full_height_of(popup_, width, room.height);
    Box box{owner.box.right() - width, owner.box.bottom() + 4, width, height};
    if (box.bottom() > room.bottom() && owner.box.y - 4 - height >= room.y) box.y = owner.box.y - 4 - height;
    layout.place(popup_, moved_into(box, room));
    active_ = flatten(popup_);
    const auto chosen = std::ranges::find_if(active_, &Node::selected);
    if (!is_popup_new_ || chosen == active_.end()) return;
    is_popup_new_ = false;
    reveal(**chosen);
    place_popup(layout, owner);
}

void Page::place_tooltip(Layout& layout, const Node& owner) {
    tooltip_ = column(0, text(owner.tooltip, kSmall.in(Tone::Text))).padded(10, 6).filled(Tone::Table);
    tooltip_.outline = Tone::Edge;
    const double width = std::min(layout.measure().natural_width(tooltip_), host_.width);
    const double height = layout.measure().height_of(tooltip_, width);
    Box box{owner.box.centre().x - width / 2, owner.box.y - 4 - height, width, height};
    if (box.y < host_.y) box.y = owner.box.bottom() + 4;
    layout.place(tooltip_, moved_into(box, host_));
}

std::vector<const Node*> Page::layers() const {
    std::vector<const Node*> roots{&content_, &dialog_, &popup_, &tooltip_};
    std::erase_if(roots, [](const Node* root) { return !*root; });
    return roots;
}

const Node* Page::find(std::string_view id) const {
    const auto found =
        std::find_if(active_.begin(), active_.end(), [&](const Node* node) { return node->id == id; });
    return id.empty() || found == active_.end() ? nullptr : *found;
}

const Node* Page::at(Vec place, const std::function<bool(const Node&)>& wanted) const {
    const auto found = std::find_if(active_.rbegin(), active_.rend(), [&](const Node* node) {
        return node->box.contains(place) && node->clip.contains(place) && wanted(*node);
    });
    return found == active_.rend() ? nullptr : *found;
}

void Page::scroll(const std::string& list, double distance) {
    if (const auto position = scrolling_->find(list); position != scrolling_->end())
        position->second.scroll(distance);
}

void Page::reveal(const Node& node) {
    const Node* list = find(node.list);
    if (list == nullptr) return;
    const Box view = list->box.inset(0, list->padding.y);
    scroll(node.list, std::min(node.box.y - view.y, std::max(node.box.bottom() - view.bottom(), 0.0)));
}

void Page::draw(const std::function<WidgetState(const Node&)>& state_of) const {
    canvas_.begin_frame();
    for (const Node* root : layers()) {
        canvas_.clip(bounds());
        if (root == &dialog_)
            canvas_.rounded(host_, host_.x > 0 ? kRadius : 0, canvas_[Tone::Table].faded(0.8));
        if (root == &dialog_ || root == &popup_) canvas_.shadow(root->box, 7, kBlack.faded(0.4));
        paint(canvas_, *root, state_of);
    }
}

}  // namespace gomoku::ui
