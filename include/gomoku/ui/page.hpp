#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/ui/layout.hpp"

namespace gomoku::ui {

/// Everything on screen: the content, and above it perhaps a dialog, a popup and a tooltip.
class Page {
  public:
    explicit Page(Canvas& canvas) : canvas_(canvas) {}
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;

    Canvas& canvas() const { return canvas_; }
    Box bounds() const { return {0, 0, canvas_.size().x, canvas_.size().y}; }

    Placement placement_of(const Node& node) const { return {node.box, canvas_.scale()}; }

    /// `dialog` may be absent. `scrolling` must last until the next call.
    void lay_out(Node content, Node dialog, Scrolling& scrolling);
    void draw(const std::function<WidgetState(const Node&)>& state_of) const;

    /// The roots, back to front.
    std::vector<const Node*> layers() const;
    /// The nodes of the layer that takes input, each before its children.
    const std::vector<const Node*>& active() const { return active_; }
    /// Among those.
    const Node* find(std::string_view id) const;
    /// The frontmost of those at `place` that is `wanted`.
    const Node* at(Vec place, const std::function<bool(const Node&)>& wanted) const;

    // These take effect at the next `lay_out`. An empty id stands for none.
    void open_popup_of(std::string id) {
        popup_owner_ = std::move(id);
        is_popup_new_ = true;
    }
    const std::string& popup_owner() const { return popup_owner_; }
    void show_tooltip_of(std::string id) { tooltip_owner_ = std::move(id); }
    void scroll(const std::string& list, double distance);
    /// Scrolls the list that holds `node` until it is in view.
    void reveal(const Node& node);

  private:
    void place_dialog(Layout& layout);
    void place_popup(Layout& layout, const Node& owner);
    void place_tooltip(Layout& layout, const Node& owner);

    Canvas& canvas_;
    Scrolling* scrolling_ = nullptr;
    Node content_;
    Node dialog_;
    Node popup_;
    Node tooltip_;
    Box host_;
    std::vector<const Node*> active_;
    std::string popup_owner_;
    bool is_popup_new_ = false;
    std::string tooltip_owner_;
};

/// `root` and all below it, each before its children.
std::vector<const Node*> flatten(const Node& root);

}  // namespace gomoku::ui
