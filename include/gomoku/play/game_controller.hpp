#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gomoku/base/random.hpp"
#include "gomoku/play/autosave.hpp"
#include "gomoku/play/participant.hpp"
#include "gomoku/play/saving.hpp"

namespace gomoku::play {

struct RatingChange {
    double before = 0;
    double after = 0;
};

/// What an application gives its controller.
struct ControllerConfig {
    std::uint64_t seed = 0;
    /// The computer takes at least this long over a move, so that it is noticed.
    Milliseconds shortest_reply{};
    /// What an outside engine gets for its next move, if not the usual time.
    std::function<Milliseconds()> engine_time{};
    /// Whether a strong level may resign; never if this is not given.
    std::function<bool()> may_resign{};
    /// The folder of recent games, for an application that keeps them.
    std::optional<std::filesystem::path> recent{};
    /// Told once for each run of failures to keep the game there.
    std::function<void(std::string)> report{};
    /// Told once when a rated game ends, for an application that rates them. Nothing if it has been rated
    /// before.
    std::function<std::optional<RatingChange>(const GameState&)> rate{};
};

/// A game in motion, and the only thing that changes its state. It asks the participants, runs the clocks,
/// keeps the game in Recent and has it rated. It belongs to one thread, and blocks only where it says so.
class GameController {
  public:
    using Node = GameState::Node;

    GameController(Opened opened, ControllerConfig config);

    const GameState& state() const { return state_; }

    /// Lets `elapsed` pass, and takes in what the participants have done.
    void update(Milliseconds elapsed);
    /// How soon `update` is due; Milliseconds::max() if nothing is under way.
    Milliseconds next_update() const;
    /// For while the board cannot be seen. All else goes on.
    void hold_clocks(bool held) { clocks_held_ = held; }
    /// Blocks until a human is to act, the game is over or the computer has failed.
    void wait_for_computer();
    /// Blocks until the game is written, clocks included. Returns false if leaving now would lose it.
    bool flush();
    bool is_in_recent() const { return in_recent_; }
    /// Another window has opened the game. Here it stands still from then on.
    bool has_moved_away() const { return has_moved_away_; }

    /// While it is, the game changes only by the referee's rulings, and no help may be given.
    bool is_refereed() const { return referee_ != nullptr; }
    /// It goes on as another game, for two at this machine, which no later ruling can touch.
    /// If the refereed game `may_still_run`, that stays in Recent too.
    void dismiss_referee(bool may_still_run);

    /// Whom `act` speaks for: the only human, the one of two who is asked, or the one who is here.
    std::optional<Player> local_player() const;
    std::optional<Refusal> act(const Action& action);
    /// Whether `act` would accept it.
    bool allows(const Action& action) const;

    void undo();
    void redo();
    void play_from(Node node);
    Node add_variation(Node parent, Point point);
    void rename(Player player, std::string_view name);
    void set_comment(Node node, std::string_view text);
    /// A hint or the like has been given, so a game that still goes on is no longer rated.
    void note_help();

    bool is_thinking() const { return state_.awaits_computer() && !failure_; }
    /// Why an outside engine stopped, as a sentence. The game and its clocks wait until it changes or one of
    /// these is called.
    const std::optional<std::string>& failure() const { return failure_; }
    void retry() { ask_anew(); }
    void replace_failed_engine(int level);

    /// The actions accepted since the last call.
    std::vector<Event> take_events() { return std::exchange(events_, {}); }
    /// Set by a rated result.
    const std::optional<RatingChange>& rating_change() const { return rating_change_; }

  private:
    void branch_off();
    void seat(Player player);
    bool clocks_run() const;
    void ask_anew();
    void match_changed();
    void collect_answer();
    void follow_referee();
    std::optional<Refusal> apply(Player player, const Action& action);
    void keep_changes();
    void keep();
    void watch_autosave();

    GameState state_;
    ControllerConfig config_;
    bool was_refereed_;  ///< With no folder it is then a spectator's, who has nothing to lose.
    std::shared_ptr<Referee> referee_;
    Random random_;
    PerPlayer<std::unique_ptr<Participant>> participants_;
    Milliseconds asked_for_{};
    bool clocks_held_ = false;
    std::optional<std::string> failure_;
    std::vector<Event> events_;
    std::optional<RatingChange> rating_change_;

    std::optional<Autosave> autosave_;
    std::uint64_t kept_revision_ = 0;
    Milliseconds clocks_unkept_{};  ///< How far they have run since the last write.
    bool in_recent_ = false;
    bool has_moved_away_ = false;
    Autosave::Status autosave_status_;
};

}  // namespace gomoku::play
