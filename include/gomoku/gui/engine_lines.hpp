#pragma once

#include <functional>
#include <optional>

#include "gomoku/analysis/findings.hpp"
#include "gomoku/gui/board_picture.hpp"
#include "gomoku/gui/context.hpp"
#include "gomoku/gui/stage.hpp"

namespace gomoku::gui {

/// How soon to look at a running analysis again. Its first lines should not keep the player waiting.
inline Wake wake_for(const analysis::Findings& findings) {
    return findings.candidates.empty() && !findings.progress ? 2 * kNextFrame : 2 * kSoon;
}

/// An engine's lines for one position, as rows of numbered moves and as signs on the board. A game and a
/// study show them alike.
class EngineLines {
  public:
    /// Takes the moves up to the one that was clicked.
    using Go = std::function<void(const std::vector<Move>&)>;

    struct RowShape {
        double width = 0;
        /// Of moves: how many it always has room for, and how many more a long line may take.
        int lines = 1;
        int spare_lines = 0;

        double height(const Viewport& viewport) const;
    };

    struct Reading {
        // These two differ where one side offers moves and the other picks.
        std::size_t expected = 0;  ///< The line that would be played.
        std::size_t best = 0;      ///< The one to advise.
        /// Whose wins and losses the signs show, if not the mover's.
        std::optional<Colour> side{};
        /// The lines are not the best of all, so the verdict is theirs and not the position's.
        bool is_restricted = false;
    };

    void update(const Game& game, analysis::Findings findings, bool is_running, Milliseconds elapsed,
                const Reading& reading);
    /// For another question about the same position.
    void restart();

    const std::vector<analysis::Candidate>& candidates() const { return findings_.candidates; }

    /// Whether any sign is a chance of winning.
    bool shows_chances() const;
    /// Whether the engine is running, how deep it is, and for how long; or else why it failed.
    Node status(const std::string& failure) const;
    /// These two keep their last values until the next position has some, so that they do not flicker.
    Node chances() const;
    Node bar() const;
    /// `remark` follows a lone move. `go` may be empty.
    Node row(std::size_t index, const Viewport& viewport, const RowShape& shape, const Namer& namer,
             const Go& go, Node remark = {});

    /// Shows the line that is pointed at, in a row or on the board, and returns whether there is one.
    bool preview(BoardPicture& picture, Move pointed) const;
    /// With no other marks but the move numbers and the forbidden points.
    void show_alone(BoardPicture& picture, std::span<const Move> line) const;
    /// Shows each line's first move.
    void mark(BoardPicture& picture) const;

  private:
    /// The first `length` moves of a line.
    struct Stretch {
        std::size_t index;
        std::size_t length;

        friend bool operator==(const Stretch&, const Stretch&) = default;
    };

    Sign sign_at(std::size_t index) const;
    void preview_on_hover(Node& node, Stretch stretch);
    Node move_button(Stretch stretch, const Namer& namer, const Go& go);

    Game game_;
    analysis::Findings findings_;
    std::size_t best_ = 0;
    Colour side_ = Colour::Black;
    std::optional<analysis::Candidate> last_expected_;
    Colour last_mover_ = Colour::Black;
    bool is_running_ = false;
    Milliseconds time_{};

    std::optional<Stretch> hovered_;
    /// The first move of a line that a press keeps on the board, since a finger cannot point.
    Move pinned_;
    /// After a click other lines come under the mouse, and it points at none until it moves.
    std::optional<Vec> mouse_;
    std::optional<Vec> clicked_at_;
};

}  // namespace gomoku::gui
