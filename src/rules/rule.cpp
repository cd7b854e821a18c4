#include "gomoku/rules/rule.hpp"

#include "gomoku/rules/text.hpp"

namespace gomoku {

std::string_view name_of(Rule rule) {
    constexpr std::array<std::string_view, 3> kNames{"Freestyle", "Standard", "Renju"};
    return kNames.at(static_cast<std::size_t>(rule));
}

std::optional<Rule> rule_named(std::string_view name) {
    for (const Rule rule : kRules) {
        if (lower_case(name_of(rule)) == lower_case(trimmed(name))) return rule;
    }
    return std::nullopt;
}

int protocol_number(Rule rule) {
    constexpr std::array<int, 3> kNumbers{0, 1, 4};
    return kNumbers.at(static_cast<std::size_t>(rule));
}

Rule rule_numbered(long long number) {
    // Yixin-Board sends 2 for Renju.
    if (number == 2 || (number & 4) != 0) return Rule::Renju;
    return (number & 1) != 0 ? Rule::Standard : Rule::Freestyle;
}

}  // namespace gomoku
