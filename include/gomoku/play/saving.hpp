#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gomoku/play/game_state.hpp"
#include "gomoku/records/formats.hpp"

namespace gomoku::play {

/// Who takes the computer's side of a game that is opened.
struct OpenOptions {
    /// For a file that names no level.
    int level = kDefaultLevel;
    /// A file may only start an outside engine that the player has added.
    std::vector<std::string> trusted_programs{};
    /// For a game that is only described, and never played.
    bool trusts_all = false;
};

/// A game that is ready to be played.
struct Opened {
    GameState state;
    records::Notes notes{};
    /// Otherwise it exists nowhere else yet.
    bool from_file = false;
    /// The recent game that it goes on as, if any.
    std::filesystem::path recent{};
};

Opened open_reading(records::Reading reading, const OpenOptions& options);
/// Throws Error.
Opened open_game(const std::filesystem::path& path, const OpenOptions& options);

/// What the classic file cannot hold of this game, the move order aside; empty if it holds it.
std::string beyond_classic(const GameState& state);

/// Classic where that holds the game, otherwise SGF.
records::Format usual_format(const GameState& state);

/// Throws Error if `path` is a game that a newer version saved, which must not be overwritten.
void refuse_newer_file(const std::filesystem::path& path);

/// Returns notes on what the format left out. Throws Error, and then leaves an older file whole.
records::Notes save_game(const GameState& state, const std::filesystem::path& path, records::Format format);

}  // namespace gomoku::play
