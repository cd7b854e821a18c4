#pragma once

#include <optional>
#include <vector>

#include "gomoku/analysis/service.hpp"
#include "gomoku/bots/search_job.hpp"
#include "gomoku/coach/reason.hpp"
#include "gomoku/coach/threats.hpp"
#include "gomoku/play/cursor.hpp"
#include "gomoku/play/game_session.hpp"
#include "gomoku/play/help_gate.hpp"
#include "gomoku/storage/settings.hpp"

namespace gomoku::coach {

/// The help that a player can have at the board: hints, analysis, threats, and a warning before a losing
/// move. All of it comes from here, so that none can be had in a game that stays rated. Its searches are
/// jobs.
class Assistant {
  public:
    enum class Aim : std::uint8_t { Best, Even };

    struct Warning {
        Point point;
        Reason reason;
    };

    /// All five must outlive it.
    Assistant(play::GameSession& game, play::Cursor& cursor, const storage::Settings& settings,
              play::HelpGate& gate, analysis::Service& analysis)
        : game_(game), cursor_(cursor), settings_(settings), gate_(gate), analysis_(analysis) {}

    /// Follows the game and the cursor, and takes in what its searches have found.
    void update();
    /// Stops them until the next `update`.
    void pause();

    /// A stone on the position on show: a variation at an earlier move, and otherwise a move. If warnings are
    /// on, the move waits for its check; placing it again overrules the warning.
    std::optional<Refusal> place(Point point);
    /// Goes to the end of a line of the analysis, as a variation from the position on show.
    void try_line(const std::vector<Move>& line);
    bool is_checking() const { return recalled_ || check_.is_active(); }
    const std::optional<Warning>& warning() const { return warning_; }
    void dismiss_warning() { warning_.reset(); }

    /// The hint lasts until the position changes.
    void ask_for_hint();
    Move hint() const;
    /// In an opening, a hint need not be a stone.
    const std::optional<Action>& advice() const { return advice_; }
    void toggle_analysis();
    bool is_analysing() const { return analysing_; }
    Aim aim() const { return aim_; }
    void set_aim(Aim aim) { aim_ = aim; }
    /// Whether the analysis lists Renju's different fifth moves.
    bool lists_fifths() const;
    bool is_searching() const { return analysis_.is_running() || advising_.is_active(); }
    const analysis::Findings& findings() const { return analysis_.findings(); }
    /// Why the analysis stopped, if it failed.
    const std::string& failure() const { return analysis_.failure(); }

    /// Whether a hint or an analysis has been refused since the last call.
    bool take_refusal() { return std::exchange(has_refused_, false); }

    /// Both sides', if the player has asked to see them.
    std::vector<Threat> threats() const;

  private:
    bool may_help();
    analysis::Question question() const;
    void collect_advice();
    void collect_check();

    play::GameSession& game_;
    play::Cursor& cursor_;
    const storage::Settings& settings_;
    play::HelpGate& gate_;
    analysis::Service& analysis_;
    bool has_refused_ = false;
    bool shows_threats_ = false;

    bool analysing_ = false;
    Aim aim_ = Aim::Best;
    std::optional<Board> hinted_;

    bots::SearchJob<Action> advising_;
    std::optional<Action> advice_;
    std::pair<std::uint64_t, play::GameState::Node> advised_at_;

    analysis::BackgroundStore::Recalled recalled_;
    bots::SearchJob<std::optional<Reason>> check_;
    Point checked_;
    std::uint64_t checked_revision_ = 0;
    std::optional<Warning> warning_;
};

}  // namespace gomoku::coach
