#pragma once

#include <filesystem>

namespace gomoku::storage {

/// Where the user's files live. The folders are made when first written to.
struct Folders {
    std::filesystem::path data;    ///< Empty if the user has no home.
    std::filesystem::path config;  ///< Likewise.

    static Folders of_user();

    /// Closes those that exist to other users. Earlier releases left them open.
    void make_private() const;

    std::filesystem::path saves() const { return under(data, "saves"); }
    std::filesystem::path recent() const { return under(data, "recent"); }
    std::filesystem::path drafts() const { return under(data, "drafts"); }
    std::filesystem::path hosted() const { return under(data, "hosted"); }
    std::filesystem::path positions() const { return under(data, "positions"); }
    std::filesystem::path databases() const { return under(data, "databases"); }
    std::filesystem::path friends() const { return under(data, "friends.json"); }
    std::filesystem::path progress() const { return under(data, "progress.json"); }
    std::filesystem::path settings() const { return under(config, "settings.json"); }

  private:
    static std::filesystem::path under(const std::filesystem::path& folder, const char* name) {
        return folder.empty() ? folder : folder / name;
    }
};

/// What the folder of a draft holds.
inline constexpr const char* kJournalFile = "journal.json";
inline constexpr const char* kOriginalFile = "original";

/// Makes one of the folders above ready for writing. Throws Error.
void prepare(const std::filesystem::path& folder);

/// Renames a damaged file so that nothing overwrites it, and returns a sentence that says so.
/// Throws Error if it cannot be moved.
std::string set_aside(const std::filesystem::path& file, std::string_view cause);

}  // namespace gomoku::storage
