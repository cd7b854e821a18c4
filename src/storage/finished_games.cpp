#include "gomoku/storage/finished_games.hpp"

#include <unordered_set>

#include "gomoku/base/text.hpp"
#include "gomoku/os/files.hpp"

namespace gomoku::storage {

namespace {

constexpr const char* kIndexName = ".finished";

}  // namespace

std::vector<SaveFile> FinishedGames::list_others() {
    std::string index;
    try {
        if (!recent_.empty()) index = os::read_file(recent_ / kIndexName);
    } catch (const Error&) {  // The games are then read again.
    }
    const auto lines = split(index, "\n");
    const std::unordered_set<std::string_view> known(lines.begin(), lines.end());
    return list_saves(recent_, [&](const std::string& name) {
        if (!known.contains(name)) return false;
        names_.append(name).append("\n");
        return true;
    });
}

void FinishedGames::add(const std::filesystem::path& file) {
    names_.append(file.filename().string()).append("\n");
    ++added_;
}

void FinishedGames::keep() const {
    constexpr int kWorthAWrite = 40;
    try {
        if (added_ >= kWorthAWrite) os::write_file(recent_ / kIndexName, names_);
    } catch (const Error&) {  // Likewise.
    }
}

}  // namespace gomoku::storage
