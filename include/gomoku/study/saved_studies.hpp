#pragma once

#include "gomoku/storage/library.hpp"

namespace gomoku::study {

/// The studies among the saves, with those of the files `elsewhere` that are still there. The newest first.
std::vector<storage::SaveFile> saved_studies(const std::filesystem::path& saves,
                                             const std::vector<std::string>& elsewhere);

}  // namespace gomoku::study
