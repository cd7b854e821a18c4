#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "gomoku/os/files.hpp"
#include "gomoku/records/encoding.hpp"
#include "gomoku/records/progress.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku::records {

/// Identifies a FormatInfo. Those after YixinDatabase are only read.
enum class Format : std::uint8_t {
    Classic,
    Sgf,
    Psq,
    Pos,
    RenLib,
    YixinDatabase,
    BinaryPos,
    YixinSave,
    Rec,
    Offsets,
    Link,
    PlayOk,
    RenjuNet
};

/// Tells bytes from other bytes, and is the same on every system.
using Digest = std::uint64_t;
Digest digest_of(std::string_view bytes);

/// What a file holds that its record does not, so that writing the record over the file would lose it.
enum class Unread : std::uint8_t {
    Rest,      ///< What follows a fault.
    Prose,     ///< Text before or after the game.
    Remarks,   ///< Words and signs among the moves.
    Times,     ///< How long each move took.
    Details,   ///< Anything else that the format has a place for.
    Settings,  ///< The levels, engines and clocks of a game of ours.
    Bytes,     ///< Those of text that is not Unicode.
};

/// Where a record was read from, or last written to.
struct Source {
    /// Absolute; empty if there is none.
    std::filesystem::path file{};
    Format format = Format::Sgf;
    /// Of the game's own part of an SGF file, and otherwise of the whole file.
    Digest digest = 0;
    /// Which game of how many, from 0.
    std::size_t game = 0;
    std::size_t games = 1;
    bool is_packed = false;
    std::optional<AssumedEncoding> encoding{};
    std::set<Unread> unread{};
};

/// A record with its source.
struct Document {
    Record record;
    Notes notes{};
    Source source{};
    /// It breaks off, or its main line does. The notes say so, among things that do no harm.
    bool is_damaged = false;
};

struct FileLimits {
    std::size_t bytes;
    std::size_t moves;
};

/// For a game that is to be played, and so is copied and written again after every move.
inline constexpr FileLimits kGameLimits{os::kLargestFile, GameTree::kUsualMostMoves};
inline constexpr FileLimits kLibraryLimits{std::size_t{256} << 20U, 32'000'000};

struct ReadOptions {
    /// The board for moves that name none.
    std::optional<int> pos_size{};
    /// Decides only where the content does not.
    std::optional<Format> hint{};
    /// The user's choice, by a name that iconv knows; or empty.
    std::string encoding{};
    FileLimits limits = kGameLimits;
    /// Which game of a file of many, from 0. Otherwise it is the first, with a note.
    std::optional<std::size_t> game{};
    /// Told while a large file is read.
    OnProgress progress{};
    /// The rule for moves that name none. Otherwise it is the one that they need.
    std::optional<Rule> pos_rule{};
};

/// For a format that holds one line: adds the moves to a document's start, and sets aside any that cannot be
/// played.
void add_line(Document& document, const std::vector<Move>& moves);

}  // namespace gomoku::records
