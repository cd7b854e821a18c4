#pragma once

#include <memory>
#include <string>

#include "gomoku/gui/board_picture.hpp"
#include "gomoku/gui/context.hpp"
#include "gomoku/gui/stage.hpp"
#include "gomoku/study/position_notes.hpp"
#include "gomoku/study/study.hpp"

namespace gomoku::gui {

struct Shown {
    bool numbers = false;
    bool markup = true;
    bool replies = false;
};

/// What the parts of the study scene share.
struct StudyView {
    const study::Editor& editor() const { return study->editor(); }
    Notation notation() const { return study->notation(); }
    Namer namer() const { return {notation(), editor().record().start.size()}; }
    /// As the study's own board shows it.
    BoardPicture picture() const {
        return picture({.numbers = context.settings->move_numbers, .replies = true});
    }
    BoardPicture picture(const Shown& shown) const { return picture_at(editor().node(), shown); }
    BoardPicture picture_at(records::GameTree::Node node, const Shown& shown) const;

    /// What the store has on that position, without a line; nothing where that would help in a game.
    analysis::Fact known_at(records::GameTree::Node node) const;
    /// If that node's move is a forbidden one.
    std::optional<Foul> foul_at(records::GameTree::Node node) const;
    /// The last moves before that node, with their numbers.
    std::string way_to(records::GameTree::Node node) const;
    /// How the game ended, if it has ended at the cursor.
    std::string ending() const;

    /// Says so if it is, where the study itself would wait.
    bool is_being_saved();
    /// These do nothing while it is.
    void apply(const study::Edit& edit, std::string confirmation = {});
    Callback applying(study::Edit edit, std::string confirmation = {});
    /// Goes there, and turns the board so that it looks as before.
    void go_to(const study::Twin& twin);
    /// Goes to the move, wherever the study has it and however turned, and adds it if it is new.
    void play(Move move);
    /// Null unless the line ends here, and a transposition goes on.
    Callback way_on_elsewhere();
    /// Notes which drilled moves are in its file, for the list of what is due.
    void claim_drilled_moves() const;
    /// So that Study lists its file, even from outside the saves.
    void add_to_study_list() const;
    /// Empty until the study has a file.
    std::string name_in_progress() const;
    /// For a few seconds, or until the next edit.
    void tell(std::string sentence);
    Wake age_notice(Milliseconds elapsed);

    Context& context;
    std::unique_ptr<study::Study> study;
    Symmetry turn{};
    /// The words that were last looked for.
    std::string searched{};
    std::string notice{};
    std::uint64_t notice_revision = 0;
    Milliseconds notice_left{};
};

/// One of the things that a study's panel can show.
class Pane {
  public:
    Pane() = default;
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;
    virtual ~Pane() = default;

    virtual double least_height(const Viewport& viewport) const = 0;
    virtual Node build(const Viewport& viewport, const Stage& stage, double width) = 0;
    /// Only while it is on show, and always before `build`.
    virtual Wake update(Milliseconds /*elapsed*/) { return kNever; }
    /// It is no longer on show.
    virtual void pause() {}
    virtual void mark(BoardPicture& /*picture*/, Move /*pointed*/) const {}
    /// Returns whether it used a click on the board, which otherwise plays there.
    virtual bool choose(Point /*point*/) { return false; }
};

}  // namespace gomoku::gui
