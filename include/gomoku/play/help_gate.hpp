#pragma once

#include <functional>

#include "gomoku/play/game_session.hpp"
#include "gomoku/play/recent.hpp"

namespace gomoku::play {

/// Whether `position` is one of `game`'s latest, after its opening, however it is turned, with at most a few
/// stones added.
bool comes_from(const Board& position, const Game& game, std::size_t opening_stones);

/// Whatever gives help on a position asks here first, wherever the position came from.
class HelpGate {
  public:
    /// Each takes a game's id.
    struct Hooks {
        /// Whether it may still be running in a room.
        std::function<bool(const std::string&)> is_with_a_friend;
        /// Its file stays as it is, since another window may be playing it.
        std::function<void(const std::string&)> unrate;
        std::function<bool(const std::string&)> is_unrated{};
    };

    /// `open_game` is the window's, whenever it has one. It must outlive the gate.
    HelpGate(std::filesystem::path recent, std::optional<GameSession>& open_game, Hooks hooks)
        : recent_(std::move(recent)), open_game_(open_game), hooks_(std::move(hooks)) {}

    /// False if the position is from a running game with a friend. Otherwise any unfinished rated game that
    /// it is from is no longer rated.
    bool admits(const Board& position);
    /// For help on every position of `game`.
    bool admits_all_of(const Game& game);
    /// For help that nobody has asked for: whether it would touch no unfinished game. It changes nothing.
    bool is_harmless(const Board& position);

  private:
    bool admits(std::span<const Board> positions);
    bool has_friend(const UnfinishedGame& game) const;
    void refresh();

    std::filesystem::path recent_;
    std::optional<GameSession>& open_game_;
    Hooks hooks_;
    std::vector<UnfinishedGame> games_;
    /// The folder's time when they were listed.
    std::optional<std::filesystem::file_time_type> listed_at_;
};

/// Why the gate has refused, as a sentence.
std::string refusal_of_help();

}  // namespace gomoku::play
