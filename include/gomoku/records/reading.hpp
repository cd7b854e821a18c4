#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "gomoku/records/formats.hpp"

namespace gomoku::records {

// Each throws Error, whose message does not repeat the file's name.

/// Reads a game in any format, told by its content.
Document read_game(std::string_view bytes, const ReadOptions& options = {});

/// The same for the bytes of a file, whose extension is the hint. A classic save is read from its companion,
/// if it has one that counts.
Document read_game_of(const std::filesystem::path& file, std::string_view bytes, ReadOptions options = {});
Document load_game(const std::filesystem::path& file, const ReadOptions& options = {});

/// Every game in a file of many; none if its format holds just one. The second has the limits for a library.
Listing list_games(std::string_view bytes, const ReadOptions& options);
Listing load_games(const std::filesystem::path& file, const std::string& encoding = {},
                   const OnProgress& progress = {});

/// What follows the first game of an SGF file, for a copy of the whole.
std::string load_later_games(const std::filesystem::path& file, const std::string& encoding);

/// Whether the start of the file shows that it may hold many games.
bool starts_as_collection(const std::filesystem::path& file);

/// Likewise for a RenLib file, a Yixin database, or an SGF file that is too long to be one game.
bool starts_as_library(const std::filesystem::path& file);

std::string note_on(const AssumedEncoding& assumed);
std::string note_on_first_of(std::size_t games);

/// Runs `work`, and puts a lack of memory in words.
template <class Work>
auto within_memory(Work work) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        throw Error(tr("it is too large for the memory at hand"));
    }
}

}  // namespace gomoku::records
