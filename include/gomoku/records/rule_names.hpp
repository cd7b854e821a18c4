#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gomoku/rules/rule.hpp"

namespace gomoku::records {

/// The rule that free text in another program's file stands for: a name in English, Chinese, Japanese, Korean
/// or Russian, an opening rule that implies it, or its protocol number. Nothing for one that we lack.
std::optional<Rule> rule_called(std::string_view text);

/// Tells the user that `used` stands in for a rule that we lack.
std::string unknown_rule_note(std::string_view stated, Rule used);

}  // namespace gomoku::records
