#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "gomoku/base/translation.hpp"
#include "gomoku/rules/point.hpp"

namespace gomoku {

/// Identifies a RuleSet. A switch over it has no default, so the compiler lists what a new one needs.
enum class Rule : std::uint8_t { Freestyle, Standard, Renju, Caro, LongCaro, Omok };

inline constexpr std::array<Rule, 6> kRules{Rule::Freestyle, Rule::Standard, Rule::Renju,
                                            Rule::Caro,      Rule::LongCaro, Rule::Omok};

/// What a side may not make with one stone, unless that stone makes five.
enum class Forbidden : std::uint8_t {
    Nothing,
    DoubleThree,
    AsInRenju,  ///< A double three, a double four or an overline.
};

/// What wins and what is forbidden under one rule, and what the rule is called.
struct RuleSet {
    /// In our own files and in flags.
    std::string_view key;
    /// For people, and for other programs' files.
    std::string_view name;
    std::string_view summary;
    /// What a player must know beyond the summary.
    std::string_view help;
    /// In the Gomocup protocol, and in some SGF files.
    std::optional<int> protocol_number{};
    /// Whether six or more in a row wins.
    PerColour<bool> overline_wins{};
    PerColour<Forbidden> forbidden{};
    /// Whether a five with the opponent's stones at both ends fails to win.
    bool can_shut_in = false;
    bool allows_passes = false;
};

constexpr RuleSet rule_set(Rule rule) {
    constexpr std::string_view kCaroHelp = translatable(
        "Only the opponent's stones shut a row in; the edge does not. So a four that is "
        "blocked at one end can also be stopped just beyond its fifth point.");
    switch (rule) {
        case Rule::Freestyle:
            return {.key = "freestyle",
                    .name = translatable("Freestyle"),
                    .summary = translatable("Five or more in a row wins."),
                    .help = translatable(
                        "A row, a column or a diagonal counts, and any free point may be played."),
                    .protocol_number = 0,
                    .overline_wins = {{true, true}}};
        case Rule::Standard:
            return {.key = "standard",
                    .name = translatable("Standard"),
                    .summary = translatable("Exactly five wins; six or more does not."),
                    .help = translatable("A longer row may be played, and the game simply goes on. Gomoku "
                                         "tournaments use this rule."),
                    .protocol_number = 1};
        case Rule::Renju:
            return {.key = "renju",
                    .name = translatable("Renju"),
                    .summary = translatable("Black may not make two threes, two fours or six."),
                    .help = translatable("Those points are crossed out, unless they make five. White has no "
                                         "such limits, and also wins with six. From the seventh stone on a "
                                         "player may pass, and two passes in a row are a draw."),
                    .protocol_number = 4,
                    .overline_wins = {{false, true}},
                    .forbidden = {{Forbidden::AsInRenju, Forbidden::Nothing}},
                    .allows_passes = true};
        case Rule::Caro:
            return {.key = "caro",
                    .name = translatable("Caro"),
                    .summary = translatable("Exactly five wins, unless it is shut in at both ends."),
                    .help = kCaroHelp,
                    .protocol_number = 9,
                    .can_shut_in = true};
        case Rule::LongCaro:
            return {.key = "long-caro",
                    .name = translatable("Caro with overlines"),
                    .summary = translatable("Five wins unless it is shut in at both ends; six always wins."),
                    .help = kCaroHelp,
                    .protocol_number = 8,
                    .overline_wins = {{true, true}},
                    .can_shut_in = true};
        case Rule::Omok:
            return {.key = "omok",
                    .name = translatable("Omok"),
                    .summary = translatable("Exactly five wins, and nobody may make two open threes."),
                    .help = translatable(
                        "Those points are crossed out, unless they make five. A three with a gap counts too. "
                        "Two fours are allowed, and so is six, which does not win."),
                    .forbidden = {{Forbidden::DoubleThree, Forbidden::DoubleThree}}};
    }
    throw std::logic_error("no such rule");
}

constexpr bool overline_wins(Rule rule, Colour colour) {
    return rule_set(rule).overline_wins[colour];
}

constexpr Forbidden forbidden_to(Rule rule, Colour colour) {
    return rule_set(rule).forbidden[colour];
}

constexpr bool has_fouls(Rule rule, Colour colour) {
    return forbidden_to(rule, colour) != Forbidden::Nothing;
}

constexpr bool can_shut_in(Rule rule) {
    return rule_set(rule).can_shut_in;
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
