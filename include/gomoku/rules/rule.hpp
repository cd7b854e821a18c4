#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "gomoku/rules/point.hpp"

namespace gomoku {

enum class Rule : std::uint8_t { Freestyle, Standard, Renju };

inline constexpr std::array<Rule, 3> kRules{Rule::Freestyle, Rule::Standard, Rule::Renju};

/// Whether six or more in a row wins for `colour`.
constexpr bool overline_wins(Rule rule, Colour colour) {
    return rule == Rule::Freestyle || (rule == Rule::Renju && colour == Colour::White);
}

constexpr bool has_fouls(Rule rule, Colour colour) {
    return rule == Rule::Renju && colour == Colour::Black;
}

std::string_view name_of(Rule rule);

/// Reads a rule's name in any letter case.
std::optional<Rule> rule_named(std::string_view name);

/// The rule's number in the Gomocup protocol, which SGF files use too.
int protocol_number(Rule rule);

/// The nearest rule to a protocol number.
Rule rule_numbered(long long number);

}  // namespace gomoku
