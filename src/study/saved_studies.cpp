#include "gomoku/study/saved_studies.hpp"

#include <algorithm>
#include "gomoku/play/saving.hpp"

namespace gomoku::study {

namespace {

bool is_study(const std::filesystem::path& file) {
    try {
        const std::optional<records::Format> format = records::format_of(file);
        if (format != records::Format::Sgf) return format && records::is_for_libraries(*format);
        return !records::starts_as_collection(file) &&
               (records::starts_as_library(file) || play::open_game(file, {}).is_study);
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

std::string name_in_progress(const std::filesystem::path& file, const std::filesystem::path& saves) {
    if (file.empty() || os::is_same_file(file, saves / file.filename())) return file.filename().string();
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(file, error);
    return (error ? file : real).string();
}

std::vector<SavedStudy> saved_studies(const std::filesystem::path& saves,
                                      const std::vector<std::string>& elsewhere) {
    std::vector<storage::SaveFile> files;
    try {
        files = storage::list_saves(saves);
    } catch (const Error&) {  // Load says why.
    }
    std::erase_if(files, [](const storage::SaveFile& file) { return !is_study(file.path); });
    for (const std::filesystem::path file : elsewhere) {
        const auto is_it = [&](const storage::SaveFile& listed) {
            return os::is_same_file(listed.path, file);
        };
        if (os::is_present(file) && std::ranges::none_of(files, is_it))
            files.push_back({file, os::time_of(file)});
    }
    std::ranges::stable_sort(files, std::greater(), &storage::SaveFile::time);
    std::vector<SavedStudy> studies;
    studies.reserve(files.size());
    for (const storage::SaveFile& file : files) studies.push_back({file, name_in_progress(file.path, saves)});
    return studies;
}

}  // namespace gomoku::study
