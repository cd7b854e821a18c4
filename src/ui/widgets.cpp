#include "gomoku/ui/widgets.hpp"

#include <algorithm>
#include <span>

#include "gomoku/base/unicode.hpp"

namespace gomoku::ui {

namespace {

Tone ink_of(const Command& command) {
    if (!command.action) return Tone::Disabled;
    switch (command.emphasis) {
        case Emphasis::Primary: return Tone::OnPrimary;
        case Emphasis::Selected: return Tone::Accent;
        case Emphasis::Plain:
        case Emphasis::Quiet: break;
    }
    return Tone::Text;
}

Node icon_of(const Command& command, double side = 20) {
    return command.icon ? icon(*command.icon, ink_of(command), side) : Node();
}

/// Gives `face` the command's identity, surface and action.
Node pressable(Node face, Command command) {
    face.id = std::move(command.id);
    face.role = Role::Button;
    face.label = std::move(command.label);
    face.least = {kTarget, kTarget};
    face.disabled = !command.action;
    face.focusable = !face.disabled;
    face.selected = command.emphasis == Emphasis::Selected;
    face.is_default = command.emphasis == Emphasis::Primary;
    if (command.emphasis != Emphasis::Quiet)
        face.fill = face.disabled     ? Tone::Well
                    : face.is_default ? Tone::Primary
                    : face.selected   ? Tone::Chosen
                                      : Tone::Raised;
    if (face.selected) face.outline = Tone::Accent;
    face.press = std::move(command.action);
    return face;
}

std::string tooltip_of(const Command& command) {
    return command.shortcut.empty() ? command.label : command.label + "  ·  " + command.shortcut;
}

Command quiet(Command command) {
    if (command.emphasis == Emphasis::Plain) command.emphasis = Emphasis::Quiet;
    return command;
}

constexpr double kHeadingHeight = 26;

double menu_height(std::span<const Command> commands, double item_height) {
    double height = 0;
    for (const Command& command : commands)
        height += item_height + (command.heading.empty() ? 0 : kHeadingHeight);
    return height;
}

Node one_column(std::span<const Command> commands, double item_height) {
    Node items = column(0);
    for (const Command& command : commands) {
        if (!command.heading.empty())
            items.add(column(0, text(command.heading, {kSmallestText, Tone::Muted, true}))
                          .padded(10, 2)
                          .at_least(0, kHeadingHeight)
                          .justified(Align::End));
        items.add(menu_item(command, item_height));
    }
    return items;
}

/// Read downwards, and divided between two groups if it has groups. There is no room for shortcuts.
Node two_columns(std::vector<Command> commands, double item_height) {
    for (Command& command : commands) command.shortcut.clear();
    const std::span<const Command> all = commands;
    const auto taller = [&](std::size_t left) {
        return std::max(menu_height(all.first(left), item_height),
                        menu_height(all.subspan(left), item_height));
    };
    std::size_t left = all.size();
    for (std::size_t place = 1; place < all.size(); ++place) {
        const bool may_divide = all.front().heading.empty() || !all[place].heading.empty();
        if (may_divide && taller(place) <= taller(left)) left = place;
    }
    return row(0, one_column(all.first(left), item_height).grown(),
               one_column(all.subspan(left), item_height).grown())
        .aligned(Align::Start);
}

/// Remarks need the whole width, so a menu that has some scrolls instead.
Node menu_of(const std::vector<Command>& commands, double item_height, double room) {
    const bool has_remarks =
        std::ranges::any_of(commands, [](const Command& command) { return !command.remark.empty(); });
    if (has_remarks || menu_height(commands, item_height) <= room) return one_column(commands, item_height);
    return two_columns(commands, item_height);
}

/// Pieces that are quick to lay out: the lines of a text, and very long ones in parts.
std::vector<std::string> paragraphs_of(std::string_view words) {
    constexpr std::size_t kLongestParagraph = 4'000;
    std::vector<std::string> paragraphs;
    while (!words.empty()) {
        const std::string_view start = words.substr(0, kLongestParagraph);
        std::size_t end = start.find('\n');
        if (end == std::string_view::npos && start.size() < words.size()) end = start.rfind(' ');
        const bool at_separator = end != std::string_view::npos;
        if (!at_separator)
            end = start.size() < words.size() ? previous_character(words, start.size() + 1) : start.size();
        paragraphs.emplace_back(words.substr(0, end));
        words.remove_prefix(end + (at_separator ? 1 : 0));
    }
    return paragraphs;
}

}  // namespace

Node text(std::string words, const TextStyle& style) {
    if (words.empty()) return {};
    return {.role = Role::Text, .label = std::move(words), .style = style};
}

Node picture(Vec size, std::function<void(Canvas&, Box, WidgetState)> draw) {
    return {.role = Role::Picture, .least = size, .draw = std::move(draw)};
}

Node icon(Icon icon, Tone tone, double side) {
    Node node = picture({side, side}, [=](Canvas& canvas, Box box, WidgetState) {
        canvas.icon(icon, Box::around(box.centre(), side, side), canvas[tone]);
    });
    node.style.tone = tone;
    return node;
}

Node button(Command command, const TextStyle& style) {
    Node face =
        row(kGap, icon_of(command, style.size + 5), text(command.label, style.in(ink_of(command)).centred()));
    if (!command.shortcut.empty()) face.tooltip = tooltip_of(command);
    return pressable(std::move(face).padded(12, 2).justified(Align::Centre), std::move(command));
}

Node large_button(Command command, std::vector<Node> remarks) {
    Node words = column(0, text(command.label, {16, ink_of(command), true}));
    for (Node& remark : remarks) {
        remark.style = kSmall.in(command.emphasis == Emphasis::Primary ? Tone::OnPrimary : Tone::Text);
        words.add(std::move(remark));
    }
    Node face = row(12, icon_of(command, 26), std::move(words).grown());
    return pressable(std::move(face).padded(14, 7), std::move(command));
}

Node buttons(std::vector<Command> commands) {
    if (commands.empty()) return {};
    Node all = group(Flow::Wrap, kGap);
    for (Command& command : commands) all.add(button(std::move(command)).grown());
    return all;
}

Node icon_button(Command command) {
    Node face = row(0, icon_of(command)).justified(Align::Centre);
    face.tooltip = tooltip_of(command);
    return pressable(std::move(face), quiet(std::move(command)));
}

Node tool_button(Command command) {
    Node face = column(2, icon_of(command, 22),
                       text(command.label, {kSmallestText, ink_of(command), false, Align::Centre}));
    face.tooltip = tooltip_of(command);
    return pressable(std::move(face).padded(3, 6).justified(Align::Centre), quiet(std::move(command)));
}

Node menu_item(Command command, double height) {
    Node words = column(0, text(command.label, kBody.in(ink_of(command))), text(command.remark, kSmall));
    Node face = row(10, icon_of(command), std::move(words).padded(0, command.remark.empty() ? 0 : 4).grown(),
                    text(command.shortcut, kSmall.in(command.action ? Tone::Muted : Tone::Disabled)));
    return pressable(std::move(face).padded(10, 1), quiet(std::move(command))).at_least(kTarget, height);
}

Node with_menu(Node button, std::vector<Command> commands, double item_height) {
    button.press = {};
    button.popup = [commands = std::move(commands), item_height](double room) {
        return menu_of(commands, item_height, room);
    };
    return button;
}

Node choice(const std::string& id, const std::vector<Option>& options, std::size_t chosen,
            const std::function<void(std::size_t)>& choose) {
    Node all = group(Flow::Wrap, 0).named(id).filled(Tone::Well);
    for (std::size_t index = 0; index < options.size(); ++index) {
        Node option = button({id + '.' + options[index].key,
                              options[index].label,
                              [choose, index] { choose(index); },
                              {},
                              index == chosen ? Emphasis::Selected : Emphasis::Quiet},
                             {14, Tone::Text, true});
        option.role = Role::Option;
        all.add(std::move(option).padded(kGap, 2).grown());
    }
    return all;
}

Node drop_down(const std::string& id, std::vector<Option> options, std::size_t chosen,
               const std::function<void(std::size_t)>& choose, double item_height) {
    const std::optional<Icon> emblem = options.at(chosen).icon;
    Node face = row(kGap, emblem ? icon(*emblem, Tone::Accent) : Node(),
                    text(options.at(chosen).label, {14, Tone::Text, true}).grown(),
                    icon(Icon::Down, Tone::Muted, 18));
    face = pressable(std::move(face).padded(12, 2), {id, options.at(chosen).label, [] {}}).filled(Tone::Well);
    face.role = Role::DropDown;
    face.outline = Tone::Edge;
    // One copy for all items, since it may hold as many things as they are.
    const auto shared = std::make_shared<std::function<void(std::size_t)>>(choose);
    std::vector<Command> items;
    items.reserve(options.size());
    for (std::size_t index = 0; index < options.size(); ++index) {
        items.push_back({.id = id + '.' + options[index].key,
                         .label = std::move(options[index].label),
                         .action = [shared, index] { (*shared)(index); },
                         .icon = options[index].icon,
                         .emphasis = index == chosen ? Emphasis::Selected : Emphasis::Plain,
                         .remark = std::move(options[index].remark)});
    }
    return with_menu(std::move(face), std::move(items), item_height);
}

Node stepper(Command previous, std::string value, Command next) {
    return row(0, icon_button(std::move(previous)),
               text(std::move(value), {14, Tone::Text, true, Align::Centre}).grown(),
               icon_button(std::move(next)))
        .filled(Tone::Well);
}

Node bare_toggle(std::string id, std::string label, bool on, Callback flip) {
    Node track = picture({44, 26}, [on](Canvas& canvas, Box box, WidgetState) {
        const Vec knob = box.centre() + Vec{on ? 9.0 : -9.0, 0};
        canvas.rounded(box, 13, canvas[on ? Tone::Primary : Tone::Well]);
        canvas.frame(box, 13, 1, canvas[on ? Tone::Accent : Tone::Edge]);
        canvas.disc(knob, on ? 20 : 14, canvas[on ? Tone::OnPrimary : Tone::Edge]);
        if (on) canvas.icon(Icon::Check, Box::around(knob, 14, 14), canvas[Tone::Primary]);
    });
    Node face = pressable(row(12, std::move(track)).padded(6, 2),
                          {std::move(id), std::move(label), std::move(flip), {}, Emphasis::Quiet});
    face.role = Role::Switch;
    face.selected = on;
    return face;
}

Node toggle(std::string id, const std::string& label, bool on, Callback flip) {
    Node face = bare_toggle(std::move(id), label, on, std::move(flip));
    face.children.insert(face.children.begin(), text(label).grown());
    return face;
}

Node progress_bar(double share) {
    return picture({0, 8}, [share](Canvas& canvas, Box box, WidgetState) {
        canvas.rounded(box, 4, canvas[Tone::Raised]);
        canvas.rounded({box.x, box.y, box.width * share, box.height}, 4, canvas[Tone::Primary]);
    });
}

Node list(std::string id, Rows rows, double gap) {
    return {.id = std::move(id), .role = Role::List, .gap = gap, .grow = 1, .rows = std::move(rows)};
}

Node scrolling(std::string id, Node content) {
    return list(std::move(id), {1, [content = std::move(content)](int) { return content; }});
}

Node scrolling_text(std::string id, std::string_view words, const TextStyle& style, Node lead) {
    std::vector<std::string> paragraphs = paragraphs_of(words);
    const int leading = lead ? 1 : 0;
    const int count = static_cast<int>(paragraphs.size()) + leading;
    const auto make = [paragraphs = std::move(paragraphs), style, lead = std::move(lead),
                       leading](int index) {
        if (index < leading) return lead;
        const std::string& paragraph = paragraphs[static_cast<std::size_t>(index - leading)];
        return column(0, text(paragraph, style)).at_least(0, style.size / 2);
    };
    return list(std::move(id), {count, make});
}

}  // namespace gomoku::ui
