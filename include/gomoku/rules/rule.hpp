#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "gomoku/rules/point.hpp"
#include "gomoku/rules/translation.hpp"

namespace gomoku {

/// Identifies a RuleSet. A switch over it has no default, so the compiler lists what a new one needs.
enum class Rule : std::uint8_t { Freestyle, Standard, Renju };

inline constexpr std::array<Rule, 3> kRules{Rule::Freestyle, Rule::Standard, Rule::Renju};

/// What wins and what is forbidden under one rule, and what the rule is called.
struct RuleSet {
    /// In our own files and in flags.
    std::string_view key;
    /// For people, and for other programs' files.
    std::string_view name;
    std::string_view summary;
    /// In the Gomocup protocol, and in some SGF files.
    int protocol_number = 0;
    /// Whether six or more in a row wins.
    PerColour<bool> overline_wins{};
    /// Whether double threes, double fours and overlines are forbidden.
    PerColour<bool> has_fouls{};
};

constexpr RuleSet rule_set(Rule rule) {
    switch (rule) {
        case Rule::Freestyle:
            return {.key = "freestyle",
                    .name = translatable("Freestyle"),
                    .summary = translatable("Five or more in a row wins."),
                    .protocol_number = 0,
                    .overline_wins = {{true, true}}};
        case Rule::Standard:
            return {.key = "standard",
                    .name = translatable("Standard"),
                    .summary = translatable("Exactly five wins; six or more does not."),
                    .protocol_number = 1};
        case Rule::Renju:
            return {.key = "renju",
                    .name = translatable("Renju"),
                    .summary = translatable("Black may not make two threes, two fours or six."),
                    .protocol_number = 4,
                    .overline_wins = {{false, true}},
                    .has_fouls = {{true, false}}};
    }
    throw std::logic_error("no such rule");
}

constexpr bool overline_wins(Rule rule, Colour colour) {
    return rule_set(rule).overline_wins[colour];
}

constexpr bool has_fouls(Rule rule, Colour colour) {
    return rule_set(rule).has_fouls[colour];
}

constexpr std::string_view name_of(Rule rule) {
    return rule_set(rule).name;
}

/// The name in the language in use.
inline std::string label_of(Rule rule) {
    return tr(name_of(rule));
}

/// The rule with this key, in any letter case.
std::optional<Rule> rule_named(std::string_view key);

/// The nearest rule to a protocol number.
Rule rule_numbered(long long number);

}  // namespace gomoku
