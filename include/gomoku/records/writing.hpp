#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "gomoku/records/formats.hpp"

namespace gomoku::records {

/// Adds a note on what the format cannot hold. Throws Error if it cannot hold the game at all, or if
/// `read_game` would refuse the result.
std::string write_game(const Record& record, Format format, Notes& left_out);

/// Where a game goes in a file of many, whose other games stay.
struct PlaceInFile {
    /// From 1.
    std::size_t number;
    /// It replaces none.
    bool is_new;

    friend bool operator==(const PlaceInFile&, const PlaceInFile&) = default;
};

/// What a write would cost, in sentences for the user.
struct Verdict {
    /// What the target holds that would be gone, beyond one game that is plainly being replaced.
    Notes lost{};
    /// That one game, unless it is an earlier state of the document.
    Notes replaced{};
    /// What the document has, and the format cannot hold.
    Notes left_out{};
    std::optional<PlaceInFile> place{};
    /// Of the target, so that a consent is to this content alone.
    Digest held = 0;
    /// All that is lost is a file which shows no sign of being a game.
    bool is_no_game = false;

    bool spares_the_target() const { return lost.empty() && replaced.empty(); }
    bool is_safe() const { return spares_the_target() && left_out.empty(); }
    /// Whether having agreed to `accepted` is to have agreed to this.
    bool is_covered_by(const Verdict& accepted) const {
        return is_safe() || *this == accepted || (spares_the_target() && left_out == accepted.left_out);
    }
    friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// A sentence on which part of the existing `file` the verdict speaks of.
std::string subject_of(const Verdict& verdict, const std::filesystem::path& file);

struct Write {
    const Record& record;
    /// Where the record came from.
    const Source& source;
    std::filesystem::path file;
    Format format = Format::Sgf;
    /// The whole game, to be kept beside a classic save.
    const Record* companion = nullptr;
    /// SGF to follow the record, unless that goes back into its own file.
    std::string later_games{};
    /// The file only passes through, as a browser's download does, so what it held is not lost.
    bool is_download = false;
    /// Any moves of its own file that the record lacks were deleted on purpose, and not merely played over.
    bool is_edited = false;
};

struct WriteResult {
    Verdict verdict;
    /// The record's source from now on; nothing if it was not written.
    std::optional<Source> written{};
    /// What else the user should know of the file.
    Notes advice{};
};

using Consent = std::function<bool(const Verdict&)>;

/// The one way in which a game reaches a file of the user's. It judges the write by the document and by what
/// the target holds now, and writes if `consent` agrees. A game from an SGF file goes back into its place
/// there. Throws Error with the reason if the write is refused or fails, and then changes nothing.
WriteResult write_document(const Write& write, const Consent& consent);

/// Tells a PDF of ours, which can be made again, from any other.
inline constexpr const char* kWorksheetCreator = "Gomoku worksheet";

/// What a diagram, a worksheet or a table would cost, which hold no game. Throw Error.
Verdict weigh_picture(const std::filesystem::path& file);
Verdict weigh_worksheet(const std::filesystem::path& file);
Verdict weigh_table(const std::filesystem::path& file);

/// Likewise for a proof, which replaces only one that nobody has annotated.
Verdict weigh_proof(const std::filesystem::path& file);

/// Whether an SGF or RenLib file no longer holds what was read from it, or cannot be read.
bool has_changed(const Source& source);

}  // namespace gomoku::records
