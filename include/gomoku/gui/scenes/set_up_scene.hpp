#pragma once

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// Places stones freely and chooses the side to move, for a new game from that position.
class SetUpScene : public Scene {
  public:
    SetUpScene(Context& context, Options options, Board board, Colour to_move)
        : Scene(context),
          options_(std::move(options)),
          board_(std::move(board)),
          to_move_(to_move),
          view_(context) {}

    Node build(const Viewport& viewport) override;
    std::optional<Dialog> question_before_leaving() const override;
    Wake update(Milliseconds elapsed) override { return view_.update(elapsed); }

  private:
    void start();

    Options options_;
    Board board_;
    Board kept_ = board_;
    Colour to_move_;
    Colour in_hand_ = Colour::Black;
    BoardView view_;
};

}  // namespace gomoku::gui
