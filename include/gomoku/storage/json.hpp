#pragma once

#include <nlohmann/json.hpp>

#include "gomoku/rules/options.hpp"

namespace gomoku::storage {

/// A whole number from `low` to `high` under `key`, or `otherwise` if there is none. Throws for anything
/// else.
long long number_in(const nlohmann::json& object, const char* key, long long low, long long high,
                    long long otherwise);

inline int small_number_in(const nlohmann::json& object, const char* key, int low, int high, int otherwise) {
    return static_cast<int>(number_in(object, key, low, high, otherwise));
}

/// Never throws, whatever bytes the strings hold.
std::string json_text(const nlohmann::json& value, int indent = -1);

/// Throws Error if it is nested more deeply, or a json exception.
nlohmann::json parse_json(std::string_view text, int deepest, bool skips_comments = false);

/// Throws Error or a json exception if `text` is no object with a version.
nlohmann::json parse_versioned(std::string_view text);

}  // namespace gomoku::storage

namespace gomoku {

void to_json(nlohmann::json& out, const Options& options);
void from_json(const nlohmann::json& in, Options& options);

}  // namespace gomoku
