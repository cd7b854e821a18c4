#pragma once

#include <functional>
#include <set>

#include "gomoku/base/random.hpp"
#include "gomoku/study/repertoire.hpp"

namespace gomoku::study {

/// Practice of a study from one of its nodes. The computer plays the study's replies, and the player must
/// find each of their own moves that is new or due. One that is missed comes back until it is found.
class Drill {
  public:
    using Node = records::GameTree::Node;

    enum class State : std::uint8_t { PlayersTurn, ComputersTurn, LineEnded, AllLearnt };

    struct Setting {
        Node start;
        Colour player;
        /// How the board is shown.
        Symmetry turn{};
        coach::Day today{};
        /// Every move is asked, whether it is due or not.
        bool asks_all = false;
        std::uint64_t seed = 0;
    };

    /// Told of each card's first answer.
    using OnAnswer = std::function<void(const std::vector<std::string>& cards, bool is_right)>;

    /// `editor` must outlive the drill, unchanged.
    Drill(const Editor& editor, const Setting& setting, const coach::Progress& progress, OnAnswer on_answer);

    State state() const;
    Colour player() const { return setting_.player; }
    Node node() const { return node_; }
    Symmetry turn() const { return turn_; }
    bool is_whole() const { return repertoire_.is_whole(); }

    /// The last try at this position, if it was wrong.
    Move miss() const { return miss_; }
    bool is_miss_marked_bad() const { return is_miss_marked_bad_; }
    /// The last try at this position, if it was right, but another of the player's moves is wanted.
    Move other() const { return other_; }
    /// The moves that are wanted here, once the player has asked for them.
    const std::vector<Point>& told() const { return told_; }
    /// The study's words on the player's last move.
    const std::string& comment() const { return comment_; }
    bool has_just_answered() const { return has_just_answered_; }
    bool is_flawless() const { return is_flawless_; }
    std::size_t moves_left() const { return due_.size() + new_.size(); }
    std::size_t slips() const { return slips_; }
    /// The first day after today on which one of its moves was due, when the drill began.
    std::optional<coach::Day> next_due() const { return next_due_; }

    /// A mirror image or a transposition is right too, and the board is turned to suit it.
    void attempt(Point point);
    void tell();
    void reply();
    void next_line();

  private:
    using Step = Repertoire::Step;

    const std::vector<Step>& steps() const { return repertoire_.positions()[place_].steps; }
    bool is_asked(const Step& step) const { return due_.contains(step.card) || new_.contains(step.card); }
    /// 2 if it is due or leads to what is, 1 likewise for what is new, and otherwise 0.
    int urgency_of(const Step& step) const;
    int rate(std::size_t place);
    void rate_all();
    std::vector<Step> most_urgent() const;
    std::string comments_at(Node node) const;
    void slip();
    void advance(const Twin& next, std::size_t place);

    const Editor& editor_;
    Setting setting_;
    Repertoire repertoire_;
    OnAnswer on_answer_;
    Random random_;
    /// The cards that are still to be found.
    std::set<std::string> due_;
    std::set<std::string> new_;
    std::set<std::string> answered_;
    std::optional<coach::Day> next_due_;
    /// For each position, the highest of its steps.
    std::vector<int> urgencies_;

    Node node_;
    std::size_t place_ = 0;
    Symmetry turn_;
    Move miss_;
    bool is_miss_marked_bad_ = false;
    Move other_;
    std::vector<Point> told_;
    bool has_slipped_here_ = false;
    bool has_just_answered_ = false;
    std::string comment_;
    bool is_flawless_ = true;
    std::size_t slips_ = 0;
};

}  // namespace gomoku::study
