#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/ui/node.hpp"

namespace gomoku::ui {

/// Absent if it is empty.
Node text(std::string words, const TextStyle& style = kBody);
Node icon(Icon icon, Tone tone = Tone::Text, double side = 20);
Node picture(Vec size, std::function<void(Canvas&, Box, WidgetState)> draw);

enum class Emphasis : std::uint8_t { Plain, Primary, Quiet, Selected };

/// Something that can be done. The same command can be shown in any of the shapes below.
struct Command {
    std::string id;
    std::string label;
    /// Disabled without one.
    Callback action;
    std::optional<Icon> icon{};
    /// Enter presses a primary one.
    Emphasis emphasis = Emphasis::Plain;
    /// As the player reads it, such as "Ctrl+Z".
    std::string shortcut{};
    /// For a menu: the caption of the group that this command begins, and a line below its label.
    std::string heading{};
    std::string remark{};
};

inline Callback only_if(bool enabled, Callback action) {
    return enabled ? std::move(action) : Callback();
}

Node button(Command command, const TextStyle& style = kStrong);
/// With small texts below its label.
Node large_button(Command command, std::vector<Node> remarks);
/// Equally wide if they fit so, and on several lines if they must be.
Node buttons(std::vector<Command> commands);
/// Its label is its tooltip.
Node icon_button(Command command);
/// An icon above its label.
Node tool_button(Command command);
/// A line of a menu or a list.
Node menu_item(Command command, double height = kTarget);
/// Makes a button open a menu.
Node with_menu(Node button, std::vector<Command> commands, double item_height);

/// One of a few options, all in view. Each has the id `id.key`.
struct Option {
    std::string key;
    std::string label;
    /// A drop-down list shows these too.
    std::optional<Icon> icon{};
    std::string remark{};
};
Node choice(const std::string& id, const std::vector<Option>& options, std::size_t chosen,
            const std::function<void(std::size_t)>& choose);
/// One of many, which a press lists.
Node drop_down(const std::string& id, std::vector<Option> options, std::size_t chosen,
               const std::function<void(std::size_t)>& choose, double item_height);
/// A value between two icon buttons.
Node stepper(Command previous, std::string value, Command next);
Node toggle(std::string id, const std::string& label, bool on, Callback flip);
/// Its label is only spoken.
Node bare_toggle(std::string id, std::string label, bool on, Callback flip);
/// `share` is from 0 to 1.
Node progress_bar(double share);

/// These grow, and need kGap of padding on their right, their own or their parent's, for a scroll bar.
Node list(std::string id, Rows rows, double gap = 0);
Node scrolling(std::string id, Node content);
/// A text of any length, below `lead` if that is not absent.
Node scrolling_text(std::string id, std::string_view words, const TextStyle& style = kBody, Node lead = {});

}  // namespace gomoku::ui
