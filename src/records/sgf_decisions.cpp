#include "gomoku/records/sgf_decisions.hpp"

#include <algorithm>

#include "gomoku/base/text.hpp"
#include "gomoku/records/sgf_syntax.hpp"

namespace gomoku::records {

namespace {

constexpr int kMostDecisions = 20;

std::optional<Decision> decision_called(std::string_view value) {
    for (const Choice choice : kChoices) {
        if (value == key_of(choice)) return action::Choose{choice};
    }
    if (const auto count = to_integer(value).value_or(0); count > 0 && count <= kMostDecisions)
        return action::Declare{static_cast<int>(count)};
    const auto is_line = [](char letter) { return letter >= 'a' && letter < 'a' + kLargestSize; };
    if (value.size() != 2 || !std::all_of(value.begin(), value.end(), is_line)) return std::nullopt;
    return action::Offer{{value[1] - 'a', value[0] - 'a'}};
}

std::string value_for(const Decision& decision) {
    if (const auto* choose = std::get_if<action::Choose>(&decision))
        return std::string(key_of(choose->choice));
    if (const auto* declare = std::get_if<action::Declare>(&decision)) return std::to_string(declare->count);
    return sgf_point_text(std::get<action::Offer>(decision).point);
}

}  // namespace

std::optional<std::vector<Decision>> decisions_in(const Property& property) {
    if (property.name != "XO" || property.values.size() > kMostDecisions) return std::nullopt;
    std::vector<Decision> decisions;
    for (const std::string& value : property.values) {
        const auto decision = decision_called(value);
        if (!decision) return std::nullopt;
        decisions.push_back(*decision);
    }
    return decisions;
}

Property property_for(const std::vector<Decision>& decisions) {
    Property property{"XO", {}};
    for (const Decision& decision : decisions) property.values.push_back(value_for(decision));
    return property;
}

}  // namespace gomoku::records
