#include "gomoku/rules/rule.hpp"

#include "gomoku/base/text.hpp"

namespace gomoku {

std::optional<Rule> rule_named(std::string_view key) {
    for (const Rule rule : kRules) {
        if (rule_set(rule).key == lower_case(trimmed(key))) return rule;
    }
    return std::nullopt;
}

Rule rule_numbered(long long number) {
    // Yixin-Board sends 2 for Renju.
    if (number == 2 || (number & 4) != 0) return Rule::Renju;
    if ((number & 8) != 0) return (number & 1) != 0 ? Rule::Caro : Rule::LongCaro;
    return (number & 1) != 0 ? Rule::Standard : Rule::Freestyle;
}

}  // namespace gomoku
