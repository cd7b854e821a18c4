#pragma once

#include "gomoku/storage/library.hpp"

namespace gomoku::study {

/// What progress calls the study in a file. Among the `saves` that is its name alone, which a backup keeps on
/// any machine. Elsewhere it is its path, since two folders may each hold a study of one name.
std::string name_in_progress(const std::filesystem::path& file, const std::filesystem::path& saves);

struct SavedStudy : storage::SaveFile {
    std::string name_in_progress;
};

/// The studies among the saves, with those of the files `elsewhere` that are still there. The newest first.
std::vector<SavedStudy> saved_studies(const std::filesystem::path& saves,
                                      const std::vector<std::string>& elsewhere);

}  // namespace gomoku::study
