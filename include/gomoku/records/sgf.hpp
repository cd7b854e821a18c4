#pragma once

#include <string>
#include <string_view>

#include "gomoku/records/document.hpp"

namespace gomoku::records {

/// The private property in which this program keeps a game's players, clocks and opening choices.
inline constexpr std::string_view kResumptionProperty = "XS";

/// The private property that says in which notation a study's comments name points.
inline constexpr std::string_view kNotationProperty = "XN";

/// The version of the former's JSON that we write.
inline constexpr int kResumptionVersion = 3;

/// Whether a newer version of the program wrote any of the games, even if we cannot read them.
bool is_from_newer_version(std::string_view sgf);

bool looks_sgf(std::string_view text);

/// The first game in the UTF-8 text, with all its properties. Throws Error.
Document read_sgf(std::string_view text, const ReadOptions& options = {});

/// Its first node alone, for which the start of a file is enough. Throws Error.
Record read_sgf_root(std::string_view text);

std::string write_sgf(const Record& record);

}  // namespace gomoku::records
