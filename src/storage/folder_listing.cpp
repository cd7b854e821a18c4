#include "gomoku/storage/folder_listing.hpp"

#include <algorithm>
#include <tuple>

#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/os/environment.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/records/companion.hpp"

namespace gomoku::storage {

namespace fs = std::filesystem;

namespace {

bool may_be(Sought sought, const fs::path& file) {
    switch (sought) {
        case Sought::Game:
            return !records::is_companion(file);  // A game is told by its content, and may have any name.
        case Sought::Program: return os::is_program(file);
        case Sought::Folder: break;
    }
    return false;
}

}  // namespace

std::vector<FolderEntry> list_folder(const fs::path& folder, Sought sought, const std::stop_token& stop) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end && !stop.stop_requested();
         entry.increment(error)) {
        std::error_code ignored;
        const bool is_folder = entry->is_directory(ignored);
        const std::string name = entry->path().filename().string();
        if (is_folder || may_be(sought, entry->path())) entries.push_back({is_folder, name, folded(name)});
    }
    if (error) throw os::Unreadable(error);
    std::sort(entries.begin(), entries.end(), [](const FolderEntry& a, const FolderEntry& b) {
        return std::tie(b.is_folder, a.folded_name, a.name) < std::tie(a.is_folder, b.folded_name, b.name);
    });
    return entries;
}

fs::path typed_path(const fs::path& folder, std::string_view typed) {
    typed = trimmed(typed);
    if (typed.size() > 1 && typed.front() == typed.back() && (typed.front() == '"' || typed.front() == '\''))
        typed = typed.substr(1, typed.size() - 2);
    if (typed == "~" || typed.starts_with("~/"))
        return home_folder() / typed.substr(std::min<std::size_t>(2, typed.size()));
    return folder / typed;
}

fs::path home_folder() {
    return os::home_folder().empty() ? "/" : os::home_folder();
}

}  // namespace gomoku::storage
