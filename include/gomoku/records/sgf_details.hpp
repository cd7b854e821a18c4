#pragma once

#include <string>

#include "gomoku/records/record.hpp"

namespace gomoku::records {

// The SGF properties on the game as a whole, which a Record also holds as fields: PB, PW, RU, RE, XC and XR.
// One that says more than its field does, such as RU[Soosyrv-8] or RE[W+1], stays on the root as well.

/// To and from the value of RE, which is empty while the game goes on.
std::optional<Outcome> result_in(std::string_view value);
std::string result_text(const std::optional<Outcome>& outcome);

/// Whether the property speaks of the whole game, and so belongs on the root.
bool is_game_detail(std::string_view name);

/// A word or number in the JSON of XS, which may be cut short or of a later version; empty if there is none.
std::string_view resumption_field(std::string_view json, std::string_view key);

/// Fills the fields, once the tree is read.
void read_details(Record& record, Notes& notes);

/// The fields as properties, but for those that the root still holds.
std::string details_text(const Record& record);

/// For when the game or its rule has changed, and the file's own words may no longer hold.
void forget_stated_result(Record& record);
void set_rule(Record& record, Rule rule);

}  // namespace gomoku::records
