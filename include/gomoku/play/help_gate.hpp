#pragma once

#include <functional>

#include "gomoku/play/game_controller.hpp"
#include "gomoku/play/recent.hpp"

namespace gomoku::play {

/// Whether `position` is one of `game`'s after its opening, however it is turned, with at most a few stones
/// added.
bool comes_from(const Board& position, const Game& game, std::size_t opening_stones);

/// Whatever gives help on a position asks here first, wherever the position came from.
class HelpGate {
  public:
    /// Whether the game with this id may still be running in a room.
    using IsWithAFriend = std::function<bool(const std::string& id)>;

    /// `open_game` is the window's, whenever it has one. It and `problems` must outlive the gate.
    HelpGate(std::filesystem::path recent, std::optional<GameController>& open_game,
             IsWithAFriend is_with_a_friend, Problems& problems)
        : recent_(std::move(recent)),
          open_game_(open_game),
          is_with_a_friend_(std::move(is_with_a_friend)),
          problems_(problems) {}

    /// False if the position is from a running game with a friend. Otherwise any unfinished rated game that
    /// it is from is no longer rated.
    bool admits(const Board& position);
    /// For help on every position of `game`.
    bool admits_all_of(const Game& game);

  private:
    bool admits(std::span<const Board> positions);
    void refresh();
    void unrate(UnfinishedGame& game);

    std::filesystem::path recent_;
    std::optional<GameController>& open_game_;
    IsWithAFriend is_with_a_friend_;
    Problems& problems_;
    std::vector<UnfinishedGame> games_;
    /// The folder's time when they were listed.
    std::optional<std::filesystem::file_time_type> listed_at_;
};

/// Why the gate has refused, as a sentence.
std::string refusal_of_help();

}  // namespace gomoku::play
