#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gomoku/base/random.hpp"
#include "gomoku/bots/computer.hpp"
#include "gomoku/play/autosave.hpp"
#include "gomoku/play/saving.hpp"

namespace gomoku::play {

struct RatingChange {
    double before = 0;
    double after = 0;
};

/// What an application gives a session.
struct SessionConfig {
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

/// A game in progress, here or through a referee, and the only thing that changes its state. It asks the
/// computers, runs the clocks, keeps the game in Recent and has it rated. It belongs to one thread, and
/// blocks only where it says so.
class GameSession {
  public:
    using Node = GameState::Node;

    GameSession(Opened opened, SessionConfig config);

    const GameState& state() const { return state_; }
    const Series& series() const { return series_; }

    /// Lets `elapsed` pass, and takes in what the computers and the referee have done.
    void update(Milliseconds elapsed);
    /// How soon `update` is due; Milliseconds::max() if nothing is under way.
    Milliseconds next_update() const;
    /// For while the board cannot be seen. All else goes on.
    void hold_clocks(bool held) { clocks_held_ = held; }
    /// Whether they would run, were they not held.
    bool is_paused() const { return clocks_held_ && !is_refereed_ && state_.clock().runs_in(state_.match()); }
    /// Blocks until a human is to act, the game is over or the computer has failed. `lap` gives the time
    /// since its last call.
    void wait_for_computer(const std::function<Milliseconds()>& lap = [] { return Milliseconds(); });
    /// Blocks until the game is written, clocks included. Returns false if leaving now would lose it.
    bool flush();
    bool is_in_recent() const { return in_recent_; }
    /// Another window has opened the game. Here it stands still from then on.
    bool has_moved_away() const { return has_moved_away_; }

    /// While it is, the game changes only by the referee's rulings, and no help may be given.
    bool is_refereed() const { return is_refereed_; }
    ConnectionState connection() const {
        return referee() != nullptr ? referee_->connection() : ConnectionState();
    }
    /// Whether the clock of a player here would run on if they left.
    bool keeps_running() const { return is_refereed_ && you() && referee_->clock_runs(); }
    /// It goes on as another game, for two at this machine, which no later ruling can touch.
    /// If the refereed game may still run, that stays in Recent too.
    void dismiss_referee();

    /// The one person at this machine, if there is just one.
    std::optional<Player> you() const {
        return referee() != nullptr ? referee_->local_player() : state_.lone_human();
    }
    bool is_here(Player player) const {
        return referee() != nullptr ? you() == player : state_.seat_of(player).is_human();
    }
    /// Whether an answer to the match's prompt could be given here now.
    bool is_asked() const;
    /// Whom `act` speaks for: the only human, the one of two who is asked, or the one who is here.
    std::optional<Player> local_player() const;
    std::optional<Refusal> act(const Action& action);
    /// Whether `act` would accept it.
    bool allows(const Action& action) const;

    // At one board, only a draw needs an answer.
    bool may_offer(OfferKind kind) const;
    void offer(OfferKind kind);
    /// One that a person has yet to answer.
    std::optional<Proposal> open_offer() const;
    /// The same, if it came from elsewhere.
    std::optional<OfferKind> friends_offer() const;
    /// A "no" to one's own offer withdraws it.
    void answer(bool accepts);
    std::optional<OfferNews> take_news() { return std::exchange(news_, {}); }
    /// Once, when a rematch has been agreed.
    std::optional<Opened> take_next_game();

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
    /// Null for a game that has been taken up again here since it ended.
    Referee* referee() const { return is_refereed_ || state_.outcome() ? referee_.get() : nullptr; }
    bots::Computer* considering_draw() const;
    void agree(OfferKind kind);
    void collect_draw_answer();
    void finish_change();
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
    SessionConfig config_;
    bool was_refereed_;  ///< With no folder it is then a spectator's, who has nothing to lose.
    std::shared_ptr<Referee> referee_;
    bool is_refereed_;
    Series series_;
    Offers offers_;
    std::optional<OfferNews> news_;
    bool has_next_game_ = false;
    std::string last_ruled_;  ///< The id of that game.
    Random random_;
    PerPlayer<std::unique_ptr<bots::Computer>> computers_;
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
