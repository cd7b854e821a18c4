#include "gomoku/web/mirror.hpp"

#include <fmt/format.h>

#include "gomoku/storage/json.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::web {

using nlohmann::json;
using ui::Node;
using ui::Role;

namespace {

/// ARIA's name for it; null for what only holds or adorns other things.
const char* role_of(const Node& node) {
    switch (node.role) {
        case Role::Text: return "paragraph";
        case Role::Picture: return "img";
        case Role::Button:
        case Role::DropDown: return "button";
        case Role::Switch: return "switch";
        case Role::Option: return "radio";
        case Role::Field: return "textbox";
        case Role::Absent:
        case Role::Group:
        case Role::List:
        case Role::ScrollBar:
        case Role::Dialog: break;
    }
    return nullptr;
}

/// The words inside a control, apart from its label.
std::string details_of(const Node& control) {
    std::string details;
    for (const Node* node : ui::flatten(control)) {
        if (node->role == Role::Text && node->label != control.label) details += node->label + '\n';
    }
    return details;
}

void describe(const Node& node, const gui::SceneManager& scenes, json& nodes) {
    const char* role = role_of(node);
    if (role == nullptr) {
        for (const Node& child : node.children) describe(child, scenes, nodes);
        return;
    }
    const SDL_Rect box = scenes.page().canvas().to_window(node.box.within(node.clip));
    if (node.label.empty() && node.field == nullptr) return;
    json& out = nodes.emplace_back(json{{"id", node.id},
                                        {"role", role},
                                        {"label", node.label},
                                        {"details", details_of(node)},
                                        {"box", {box.x, box.y, box.w, box.h}},
                                        {"selected", node.selected},
                                        {"disabled", node.disabled},
                                        {"focused", scenes.input().state_of(node).focused}});
    if (node.cells) {
        const ui::Cells cells = node.cells(scenes.page().placement_of(node));
        const SDL_Rect grid = scenes.page().canvas().to_window(cells.box);
        out["role"] = "group";
        out["cells"] = {{"box", {grid.x - box.x, grid.y - box.y, grid.w, grid.h}},
                        {"columns", cells.columns},
                        {"labels", cells.labels}};
    }
    if (node.field == nullptr) return;
    out["text"] = node.field->text();
    out["hasLines"] = node.field->kind() == ui::TextField::Lines::Many;
}

json announcements(const ui::Page& page) {
    json spoken = json::array();
    for (const Node* root : page.layers()) {
        for (const Node* node : ui::flatten(*root)) {
            if (!node->announcement.empty()) spoken.push_back(node->announcement);
        }
    }
    return spoken;
}

json colours_of(const ui::Theme& theme) {
    const auto css = [&](ui::Tone tone) {
        return fmt::format("#{:02x}{:02x}{:02x}", theme[tone].red, theme[tone].green, theme[tone].blue);
    };
    return {{"table", css(ui::Tone::Table)},   {"well", css(ui::Tone::Well)},
            {"text", css(ui::Tone::Text)},     {"muted", css(ui::Tone::Muted)},
            {"accent", css(ui::Tone::Accent)}, {"edge", css(ui::Tone::Edge)}};
}

}  // namespace

std::string mirror_of(const gui::SceneManager& scenes, const gui::Context& context) {
    const ui::Page& page = scenes.page();
    json nodes = json::array();
    describe(*page.active().front(), scenes, nodes);
    return storage::json_text({{"nodes", nodes},
                               {"announcements", announcements(page)},
                               {"colours", colours_of(page.canvas().theme())},
                               {"unit", page.canvas().to_window({0, 0, 1000, 0}).w / 1000.0},
                               {"language", context.language.code()},
                               {"title", tr("Gomoku")},
                               {"room", context.online.way_back()},
                               {"canGoBack", scenes.can_go_back()},
                               {"fullScreen", context.full_screen}});
}

}  // namespace gomoku::web
