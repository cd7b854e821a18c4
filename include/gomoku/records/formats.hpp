#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "gomoku/records/encoding.hpp"
#include "gomoku/records/record.hpp"
#include "gomoku/rules/error.hpp"

namespace gomoku::records {

enum class Format : std::uint8_t { Classic, Sgf, Psq, Pos, RenLib };

/// The format that a file name's extension stands for, in any letter case.
std::optional<Format> format_of(const std::filesystem::path& path);

struct Reading {
    Record record;
    Notes notes{};
    Format format = Format::Sgf;
    /// It breaks off, or its main line does. The notes say so, among things that do no harm.
    bool is_damaged = false;
    /// If the game's text rests on one. A note says so too.
    std::optional<AssumedEncoding> assumed{};
};

/// A fault in a file whose encoding was assumed, so that another may cure it.
class DoubtfulText : public Error {
  public:
    DoubtfulText(const std::string& cause, AssumedEncoding encoding)
        : Error(cause), assumed(std::move(encoding)) {}

    AssumedEncoding assumed;
};

struct ReadOptions {
    /// The board for a move string, which names none.
    std::optional<int> pos_size{};
    /// Decides only where the content does not.
    std::optional<Format> hint{};
    EncodingChoice encoding{};
};

/// Reads a game in any format, told by its content. Throws Error.
Reading read_game(std::string_view bytes, const ReadOptions& options = {});

/// The same for a file, whose extension is the hint; an Error's message does not repeat the file's name.
Reading load_game(const std::filesystem::path& path, ReadOptions options = {});

/// Adds a note on what the format cannot hold. Throws Error if it cannot hold the game at all, or if
/// `read_game` would refuse the result.
std::string write_game(const Record& record, Format format, Notes& notes);

}  // namespace gomoku::records
