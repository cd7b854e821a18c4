#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gomoku/records/record.hpp"

namespace gomoku::records {

// Other programs name a rule in English, Chinese, Japanese, Korean or Russian, by an opening rule that
// implies it, or by its protocol number. A name counts only if every word of it is known, whatever its case
// and punctuation, so that "not Renju" is not Renju.

std::optional<Rule> rule_called(std::string_view name);
std::optional<Opening> opening_called(std::string_view name);

/// Gives a whole record the rule that its file `states`. Where that is no known name, or empty, it is the one
/// that the moves need, and a note says what was assumed.
void settle_rule(Record& record, std::string_view stated, Notes& notes);

/// Tells the user that `used` stands in for a rule that we lack.
std::string unknown_rule_note(std::string_view stated, Rule used);

}  // namespace gomoku::records
