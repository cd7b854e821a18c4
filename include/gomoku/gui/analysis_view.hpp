#pragma once

#include "gomoku/gui/board_picture.hpp"
#include "gomoku/gui/context.hpp"
#include "gomoku/gui/page.hpp"
#include "gomoku/play/analysis.hpp"

namespace gomoku::gui {

/// The hint and the live analysis of the position on show.
class AnalysisView {
  public:
    bool is_live() const { return live_; }
    void toggle_live();
    /// The hint lasts until the position changes.
    void ask_for_hint(const Game& game) { hinted_ = game; }
    void pause() { analysis_.stop(); }

    Wake update(const Game& game);

    /// The best moves with their win chances, or the whole line of the one that is `hovered`.
    void mark(BoardPicture& picture, const Game& game, Move hovered) const;
    /// The evaluation bar and the best line, from the top of `panel`.
    void add_to(Page& page, Box& panel, const Game& game, const Namer& namer) const;

  private:
    play::Analysis analysis_;
    bool live_ = false;
    std::optional<Game> hinted_;
};

/// "73%", or "Win" or "Loss" once that is seen.
std::string chance_text(engine::Score score);

}  // namespace gomoku::gui
