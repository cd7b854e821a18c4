#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gomoku/ui/canvas.hpp"
#include "gomoku/ui/key.hpp"

namespace gomoku::ui {

class TextField;
struct Node;

using Callback = std::function<void()>;

enum class Role : std::uint8_t {
    Absent,  ///< Stands for "nothing here", and is left out of its parent.
    Group,
    Text,
    Picture,
    Button,
    Switch,
    Option,
    DropDown,
    Field,
    List,
    ScrollBar,
    Dialog,
};

enum class Flow : std::uint8_t {
    Column,
    Row,
    Wrap,  ///< A row that goes on below when it is full.
};

/// How the pointer and the keyboard stand to a node.
struct WidgetState {
    bool hovered = false;
    bool pressed = false;
    bool focused = false;
};

struct Pointer {
    enum class Phase : std::uint8_t { Down, Move, Up };

    Phase phase;
    Vec place;
    bool is_finger = false;
};

/// Where a node is, and the pixels to a unit.
struct Placement {
    Box box;
    double scale;
};

/// The squares of a picture that takes input, row by row, for a screen reader to name and press.
struct Cells {
    Box box;
    int columns;
    std::vector<std::string> labels{};
    std::vector<Callback> presses{};
};

/// The content of a list that scrolls. Only the rows in view are made, and each may have any height.
struct Rows {
    int count = 0;
    std::function<Node(int)> make{};
    /// Brought into view whenever it or `reveal_stamp` changes.
    std::optional<int> reveal{};
    std::size_t reveal_stamp = 0;
    /// `make` also gives blank rows past `count`, which fill the view as the lines of a form do.
    bool has_blanks = false;
};

/// One thing on a page. A page is described afresh, as a tree of these, whenever something has happened.
struct Node {
    /// Its identity from one frame to the next, and the tests' handle. Whatever takes input has one.
    std::string id{};
    Role role = Role::Absent;
    /// What it says, or what it is called if it has no words.
    std::string label{};
    std::string tooltip{};
    /// What a screen reader says whenever this changes.
    std::string announcement{};
    bool selected = false;
    bool disabled = false;

    // How it is measured, and places its children.
    Flow flow = Flow::Column;
    double gap = 0;
    Vec padding{};
    Vec least{};
    double widest = std::numeric_limits<double>::infinity();
    /// Its share of the room that is left over along its parent's flow.
    double grow = 0;
    /// In a column, children that would scroll get the room that the others leave empty.
    bool shares_by_need = false;
    /// Across the flow. Without it, children are stretched.
    std::optional<Align> align{};
    /// Along the flow, if no child grows.
    Align justify = Align::Start;
    std::vector<Node> children{};
    Rows rows{};

    // How it looks.
    std::optional<Tone> fill{};
    std::optional<Tone> outline{};
    double radius = kRadius;
    TextStyle style{};
    /// For a user's own text, which may be of any length: one line, with the whole as its tooltip.
    bool elides = false;
    std::function<void(Canvas&, Box, WidgetState)> draw{};

    // What it does.
    /// A click, or Enter or Space with the focus.
    Callback press{};
    /// From the press on it until the release.
    std::function<void(const Pointer&, const Placement&)> drag{};
    /// In place of that release.
    Callback cancel{};
    /// Where the mouse is over it, if it is. Returns whether that changes the page.
    std::function<bool(std::optional<Vec>, const Placement&)> hover{};
    /// With the focus. Returns whether it used the key.
    std::function<bool(Key)> key{};
    /// What a press opens beside it, given the height that there is room for.
    std::function<Node(double)> popup{};
    std::function<Cells(const Placement&)> cells{};
    TextField* field = nullptr;
    bool focusable = false;
    /// It gets the focus as soon as the page is laid out.
    bool claims_focus = false;
    /// While nothing has the focus, Enter presses it, or for a field, typing goes into it.
    bool is_default = false;
    /// Dialogs, popups and tooltips stay within it, and so leave the rest of the page in view.
    bool hosts_dialogs = false;

    // What the layout found. The same boxes serve drawing and hit-testing.
    Box box{};
    Box clip{};
    std::vector<std::string> lines{};
    /// The id of the list that scrolls it, if one does.
    std::string list{};

    explicit operator bool() const { return role != Role::Absent; }
    bool takes_pointer() const { return press || drag || hover || popup; }

    void add(Node child) {
        if (child) children.push_back(std::move(child));
    }

    // For describing a page in one expression.
    Node named(std::string name) && { return with(id, std::move(name)); }
    Node announcing(std::string words) && { return with(announcement, std::move(words)); }
    Node grown(double share = 1) && { return with(grow, share); }
    Node padded(double sides, double ends) && { return with(padding, {sides, ends}); }
    Node at_least(double width, double height) && { return with(least, {width, height}); }
    Node at_most(double width) && { return with(widest, width); }
    Node aligned(std::optional<Align> across) && { return with(align, across); }
    Node justified(Align along) && { return with(justify, along); }
    Node filled(Tone tone) && { return with(fill, std::optional(tone)); }
    Node elided() && { return with(elides, true); }

  private:
    template <class Value>
    Node with(Value& member, Value value) {
        member = std::move(value);
        return std::move(*this);
    }
};

template <class... Children>
Node group(Flow flow, double gap, Children... children) {
    Node node{.role = Role::Group, .flow = flow, .gap = gap};
    if (flow == Flow::Row) node.align = Align::Centre;
    (node.add(std::move(children)), ...);
    return node;
}

template <class... Children>
Node column(double gap, Children... children) {
    return group(Flow::Column, gap, std::move(children)...);
}

template <class... Children>
Node row(double gap, Children... children) {
    return group(Flow::Row, gap, std::move(children)...);
}

/// Takes the room that is left over.
inline Node spacer() {
    return {.role = Role::Group, .grow = 1};
}

}  // namespace gomoku::ui
