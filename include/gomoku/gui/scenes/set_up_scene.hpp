#pragma once

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// Places stones freely and chooses the side to move, for a new game from that position or for a study.
class SetUpScene : public Scene {
  public:
    struct ForStudy {
        Notation notation;
        Symmetry turn;
        std::function<void(const Board&, Colour to_move)> take;
    };

    SetUpScene(Context& context, Options options, Board board, Colour to_move,
               std::optional<ForStudy> study = {})
        : Scene(context),
          options_(std::move(options)),
          board_(std::move(board)),
          to_move_(to_move),
          study_(std::move(study)),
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
    std::optional<ForStudy> study_;
    BoardView view_;
};

}  // namespace gomoku::gui
