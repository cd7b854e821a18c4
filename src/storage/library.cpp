#include "gomoku/storage/library.hpp"

#include <algorithm>

#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/records/companion.hpp"

namespace gomoku::storage {

namespace fs = std::filesystem;
using records::Format;

std::vector<SaveFile> list_saves(const fs::path& folder,
                                 const std::function<bool(const std::string&)>& skips) {
    std::vector<SaveFile> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const fs::path& path = entry->path();
        const std::string name = path.filename().string();
        if (skips && skips(name)) continue;
        std::error_code ignored;
        const bool hidden = name.starts_with('.') || path.extension().string().starts_with(".damaged") ||
                            records::is_companion(path);
        if (!hidden && !entry->is_directory(ignored)) files.push_back({path, os::time_of(path)});
    }
    if (const os::Unreadable failure(error); error && !failure.is_missing()) throw os::Unreadable(error);
    std::sort(files.begin(), files.end(), [](const SaveFile& a, const SaveFile& b) {
        return a.time != b.time ? a.time > b.time : a.path > b.path;
    });
    return files;
}

std::string checked_name(std::string_view typed) {
    std::string name(trimmed(typed));
    if (name.empty()) throw Error(tr("Type a name first."));
    if (name.find_first_of("/\\") != std::string::npos) throw Error(tr("A name cannot hold / or \\."));
    if (name.starts_with('.')) throw Error(tr("A name cannot start with a dot."));
    if (printable(name) != name) throw Error(tr("A name cannot hold control characters."));
    if (name.size() > kLongestName)
        throw Error(tr_n("That name is too long: the limit is {count} plain letter.",
                         "That name is too long: the limit is {count} plain letters.", kLongestName));
    if (const std::string objection = os::objection_to_name(name); !objection.empty()) throw Error(objection);
    return name;
}

SaveName save_name(std::string_view typed, Format usual) {
    const std::string name = checked_name(typed);
    const auto format = records::format_of(name);
    if (format == Format::Classic && usual != Format::Classic)
        return {fs::path(name).replace_extension(".sgf").string(), usual};
    if (format) return {name, *format};
    return {name + (usual == Format::Classic ? ".txt" : ".sgf"), usual};
}

}  // namespace gomoku::storage
