#include "gomoku/records/sgf_details.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/base/text.hpp"
#include "gomoku/records/rule_names.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_syntax.hpp"

namespace gomoku::records {

namespace {

constexpr GameTree::Node kRoot = GameTree::kRoot;

void read_rule(Record& record, Notes& notes) {
    GameTree& tree = record.tree;
    const std::string stated(trimmed(tree.text_of(kRoot, "RU").value_or("")));
    const auto rule = rule_called(stated);
    // A game of ours goes on under the rule that it was played under, whatever we now make of the name.
    auto in_force = rule_named(tree.text_of(kRoot, "XR").value_or(""));
    if (in_force) tree.erase_property(kRoot, "XR");
    if (!in_force && !rule)
        in_force =
            rule_named(resumption_field(tree.text_of(kRoot, kResumptionProperty).value_or(""), "rule"));
    if (in_force && (!rule || can_shut_in(*rule))) {
        record.rule = *in_force;
    } else {
        settle_rule(record, stated, notes);
    }
    if (stated.empty() || stated == name_of(record.rule)) tree.erase_property(kRoot, "RU");
}

/// A player has one name, so any other that the file gives becomes a comment.
std::string take_name(GameTree& tree, const std::string& property_name) {
    std::vector<std::string> names;
    for (const Property& property : tree.properties(kRoot)) {
        if (property.name != property_name) continue;
        for (const std::string& value : property.values) {
            const std::string name = on_one_line(sgf_text(value));
            if (!name.empty() && std::find(names.begin(), names.end(), name) == names.end())
                names.push_back(name);
        }
    }
    tree.erase_property(kRoot, property_name);
    for (std::size_t index = 1; index < names.size(); ++index)
        tree.annotate(kRoot, property_name + ": " + names[index]);
    return names.empty() ? "" : names.front();
}

}  // namespace

std::optional<Outcome> result_in(std::string_view value) {
    const std::string text = lower_case(trimmed(value));
    if (text == "0" || text == "draw" || text == "jigo") return Outcome{std::nullopt, Ending::Agreement};
    if (!text.starts_with("b+") && !text.starts_with("w+")) return std::nullopt;
    const std::string_view how = trimmed(std::string_view(text).substr(2));
    Ending ending = Ending::Unstated;
    if (how.starts_with('r')) ending = Ending::Resignation;
    if (how.starts_with('t')) ending = Ending::Time;
    if (how == "f" || how.starts_with("forf")) ending = Ending::Forfeit;
    return Outcome{text[0] == 'b' ? Colour::Black : Colour::White, ending};
}

std::string result_text(const std::optional<Outcome>& outcome) {
    if (!outcome) return {};
    if (!outcome->winner) return "0";
    const std::string winner = sgf_letter(*outcome->winner);
    switch (outcome->ending) {
        case Ending::Resignation: return winner + "+R";
        case Ending::Time: return winner + "+T";
        case Ending::Foul:
        case Ending::Forfeit: return winner + "+F";
        case Ending::Five:
        case Ending::FullBoard:
        case Ending::Agreement:
        case Ending::Passes:
        case Ending::Unstated: break;
    }
    return winner + '+';
}

bool is_game_detail(std::string_view name) {
    const auto names =
        split("AN AP BR BT CP DT EV GC GN HA KM ON OT PB PC PW RE RO RU SO ST TM US WR WT XC XN XP XQ XR XS");
    return std::find(names.begin(), names.end(), name) != names.end();
}

std::string_view resumption_field(std::string_view json, std::string_view key) {
    const std::size_t place = json.find(fmt::format("\"{}\"", key));
    if (place == std::string_view::npos) return {};
    json.remove_prefix(std::min(json.find_first_not_of("\": \t\r\n", place + 1 + key.size()), json.size()));
    return json.substr(0, json.find_first_of("\",} \t\r\n"));
}

void read_details(Record& record, Notes& notes) {
    GameTree& tree = record.tree;
    const std::string computers = tree.text_of(kRoot, "XC").value_or("");
    const bool is_ours = computers == "B" || computers == "W" || computers == "BW";
    if (is_ours) tree.erase_property(kRoot, "XC");
    for (const Colour colour : kColours) {
        record.names[colour] = take_name(tree, "P" + sgf_letter(colour));
        record.computer[colour] = is_ours && computers.find(sgf_letter(colour)) != std::string::npos;
    }
    read_rule(record, notes);
    if (!record.game().outcome()) record.declared = result_in(tree.text_of(kRoot, "RE").value_or(""));
    if (tree.text_of(kRoot, "RE") == result_text(record.result())) forget_stated_result(record);
}

std::string details_text(const Record& record) {
    std::string text;
    const auto add = [&](const std::string& name, std::string_view value) {
        if (!value.empty() && !record.tree.text_of(kRoot, name))
            text += sgf_property({name, {sgf_value(value)}});
    };
    add("RU", name_of(record.rule));
    if (const auto stated = record.tree.text_of(kRoot, "RU"); stated && rule_called(*stated) != record.rule)
        add("XR", rule_set(record.rule).key);
    std::string computers;
    for (const Colour colour : kColours) {
        add("P" + sgf_letter(colour), on_one_line(record.names[colour]));
        if (record.computer[colour]) computers += sgf_letter(colour);
    }
    add("RE", result_text(record.result()));
    add("XC", computers);
    return text;
}

void forget_stated_result(Record& record) {
    record.tree.erase_property(kRoot, "RE");
}

void set_rule(Record& record, Rule rule) {
    if (rule != record.rule) record.tree.erase_property(kRoot, "RU");
    record.rule = rule;
}

}  // namespace gomoku::records
