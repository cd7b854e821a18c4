#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "gomoku/records/record.hpp"

namespace gomoku::records {

enum class Format : std::uint8_t { Classic, Sgf, Psq, Pos, RenLib };

/// The format that a file name's extension stands for, in any letter case.
std::optional<Format> format_of(const std::filesystem::path& path);

struct Reading {
    Record record;
    Notes notes{};
    Format format = Format::Sgf;
};

struct ReadOptions {
    /// The board for a move string, which names none.
    std::optional<int> pos_size{};
    /// Decides only where the content does not.
    std::optional<Format> hint{};
};

/// Reads a game in any format, told by its content. Throws Error.
Reading read_game(std::string_view bytes, const ReadOptions& options = {});

/// The same for a file; an Error's message does not repeat the file's name.
Reading load_game(const std::filesystem::path& path, std::optional<int> pos_size = {});

/// Adds a note on what the format cannot hold. Throws Error if it cannot hold the game at all, or if
/// `read_game` would refuse the result.
std::string write_game(const Record& record, Format format, Notes& notes);

}  // namespace gomoku::records
