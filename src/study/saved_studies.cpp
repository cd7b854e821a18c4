#include "gomoku/study/saved_studies.hpp"

#include <algorithm>

#include "gomoku/records/sgf.hpp"

namespace gomoku::study {

namespace {

bool starts_as_study(const std::filesystem::path& file) {
    const std::optional<records::Format> format = records::format_of(file);
    if (format != records::Format::Sgf) return format && records::is_for_libraries(*format);
    try {
        const std::string start = os::read_start(file, 8'192);
        const auto has = [&](std::string_view name) {
            return start.find(std::string(name) + '[') != std::string::npos;
        };
        return !has(records::kResumptionProperty) &&
               (has(records::kNotationProperty) || start.find("(;", start.find(';')) != std::string::npos) &&
               !records::starts_as_collection(file);
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

std::vector<storage::SaveFile> saved_studies(const std::filesystem::path& saves,
                                             const std::vector<std::string>& elsewhere) {
    std::vector<storage::SaveFile> files;
    try {
        files = storage::list_saves(saves);
    } catch (const Error&) {  // Load says why.
    }
    std::erase_if(files, [](const storage::SaveFile& file) { return !starts_as_study(file.path); });
    for (const std::filesystem::path file : elsewhere) {
        const auto is_it = [&](const storage::SaveFile& listed) {
            return os::is_same_file(listed.path, file);
        };
        if (os::is_present(file) && std::ranges::none_of(files, is_it))
            files.push_back({file, os::time_of(file)});
    }
    std::ranges::stable_sort(files, std::greater(), &storage::SaveFile::time);
    return files;
}

}  // namespace gomoku::study
