#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/play/game_state.hpp"
#include "gomoku/records/reading.hpp"
#include "gomoku/records/writing.hpp"

namespace gomoku::play {

/// How a game is opened.
struct OpenOptions {
    /// Plays the computer's side in a file that names no level.
    int level = kDefaultLevel;
    /// A file may only start an outside engine that the player has added.
    std::vector<std::string> trusted_programs{};
    /// For a game that is only described, and never played.
    bool trusts_all = false;
    std::string encoding{};
};

/// A game that is ready to be played.
struct Opened {
    GameState state;
    records::Notes notes{};
    /// Its file is empty if it exists nowhere else yet.
    records::Source source{};
    /// All of the file was understood, so that what we write of the game can take its place.
    bool is_whole = true;
    /// The recent game that it goes on as, if any.
    std::filesystem::path recent{};
    /// That file's time, from before it was read.
    std::filesystem::file_time_type recent_time{};
    /// It was saved as a study or has variations, comments or marks, and is not a game that was being played
    /// here.
    bool is_study = false;
    /// It begins here and now, and came from no file, link or clipboard.
    bool is_new = true;
    /// For a game with a friend elsewhere.
    std::shared_ptr<Referee> referee{};
    Series series{};
};

Opened open_document(records::Document document, const OpenOptions& options);
/// Throws Error.
Opened open_game(const std::filesystem::path& path, const OpenOptions& options);

/// Whether a classic save gets a companion file. It does in the saves folder.
enum class Companion : std::uint8_t {
    With,
    Without,
    /// It is the game's own save, so names and comments go into the companion, and not into a second save.
    Own
};

/// Whether `file` is where the game came from, or is a save of it by its id.
bool is_save_of(const GameState& state, const records::Source& source, const std::filesystem::path& file);

Companion companion_for(const GameState& state, const records::Source& source,
                        const std::filesystem::path& file, const std::filesystem::path& saves);

/// What a classic save cannot hold.
enum class BeyondClassic : std::uint8_t {
    Size,
    Rule,
    ComputerAsBlack,
    OutsideEngine,
    Opening,
    Clocks,
    Result,
    Variations,
    NamesOrComments
};

/// The first such thing in this game, if any.
std::optional<BeyondClassic> beyond_classic(const GameState& state, Companion companion = Companion::With);

/// A sentence on why this game is saved as SGF; empty if it is not.
std::string why_not_classic(const GameState& state, Companion companion = Companion::With);

/// Classic where that will do, otherwise SGF.
records::Format usual_format(const GameState& state, Companion companion = Companion::With);

struct SaveTarget {
    std::filesystem::path file;
    records::Format format = records::Format::Sgf;
    Companion companion = Companion::With;
    bool is_download = false;
};

/// As `records::write_document`, for a game that came from `source`.
records::WriteResult save_game(const GameState& state, const records::Source& source,
                               const SaveTarget& target, const records::Consent& consent);

/// With its companion. Throws Error.
void delete_game(const std::filesystem::path& path);

}  // namespace gomoku::play
