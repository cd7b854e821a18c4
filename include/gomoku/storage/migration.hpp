#pragma once

#include <nlohmann/json_fwd.hpp>

#include "gomoku/records/record.hpp"

namespace gomoku::storage {

// Each rewrites version 1 of a stored format as version 2, and throws for content that makes no sense.

void migrate_settings(nlohmann::json& settings);

/// Version 1 kept the opening's phase and the number of undone moves here. Both go into the record's tree.
void migrate_resumption(nlohmann::json& resumption, records::Record& record);

}  // namespace gomoku::storage
