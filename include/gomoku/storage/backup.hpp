#pragma once

#include <stop_token>

#include "gomoku/records/record.hpp"
#include "gomoku/storage/folders.hpp"

namespace gomoku::storage {

/// All that a player would take to another device. It holds no seat's token. docs/formats.md has its file.
struct Backup {
    static constexpr int kVersion = 1;
    static constexpr std::size_t kMostBytes = std::size_t{512} << 20U;
    static constexpr std::string_view kExtension = ".gomoku-backup";

    struct Item {
        std::string name;
        /// Since 1970.
        std::chrono::milliseconds time{};
        std::string bytes{};
        /// A save's companion, or the original of a draft's journal.
        std::string beside{};

        friend bool operator==(const Item&, const Item&) = default;
    };

    /// As the JSON of their files.
    std::string settings{};
    std::string progress{};
    std::vector<Item> saves{};
    std::vector<Item> recent{};
    std::vector<Item> drafts{};

    friend bool operator==(const Backup&, const Backup&) = default;
};

/// The games and drafts. A note names each that cannot be read. Throws Error.
Backup collect_files(const Folders& folders, records::Notes& notes);

/// Throws Error if it is too large.
std::string write_backup(const Backup& backup);
/// Throws Error unless all of it is sound.
Backup read_backup(std::string_view bytes);

/// Adds those that are not there yet, and returns how many. Throws Error, and can then be called again.
std::size_t restore_files(const Backup& backup, const Folders& folders, const std::stop_token& stop = {});

}  // namespace gomoku::storage
