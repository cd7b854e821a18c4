#pragma once

#include <array>
#include <string>
#include <string_view>

#include "gomoku/records/listed_game.hpp"

namespace gomoku::records {

// The `.db` of Yixin-Board and Rapfi. It holds positions, which become a tree for each rule and size.

/// By their numbers in a key.
inline constexpr std::array kYixinRules{Rule::Freestyle, Rule::Standard, Rule::Renju};
/// The text of a record for a board of size 0.
inline constexpr std::string_view kYixinSaysUtf8 = "charset=\"UTF-8\"";
/// A record's text may begin with this, and with lines of labels that end at a backspace.
inline constexpr std::string_view kYixinLabels = "@BTXT@";
/// A label's line begins with two of these, for its column and its row.
inline constexpr std::string_view kYixinDigits = "0123456789ABCDEFGHIJKL";

bool looks_yixin_database(std::string_view bytes, std::optional<Format> hint);

// These three throw Error. The largest tree is the first.
Document read_yixin_database(std::string_view bytes, const ReadOptions& options);
Listing list_yixin_database(std::string&& bytes, const ReadOptions& options);
std::string write_yixin_database(const Record& record, Notes& left_out);

}  // namespace gomoku::records
