#include "gomoku/gui/scenes/comment_scene.hpp"

#include "gomoku/gui/board_view.hpp"

namespace gomoku::gui {

CommentScene::CommentScene(Context& context, play::GameState::Node node)
    : Scene(context),
      game_(context.game.value()),
      node_(node),
      position_(game_.state().match_at(node).game()),
      field_(game_.state().tree().comment(node), ui::TextField::Lines::Many),
      kept_(field_.text()) {}

std::optional<Dialog> CommentScene::question_before_leaving() const {
    if (field_.text() == kept_) return std::nullopt;
    return Dialog{tr("Drop what you wrote?"), {}, {}};
}

Node CommentScene::build(const Viewport& viewport) {
    const Stage stage(viewport);
    const auto done = [this] {
        if (field_.text() != kept_) game_.set_comment(node_, field_.text());
        kept_ = field_.text();
        pop();
    };
    const std::string limit = tr("A comment is limited to {count} plain letters, so the rest was left out.",
                                 {{"count", ui::TextField::kLongestText}});
    Node foot = ui::column(
        4, ui::text(field_.is_full() ? limit : "", {13, Tone::Bad, true}),
        ui::button({"done", tr("Done"), done, Icon::Check, Emphasis::Primary, with_ctrl(tr("Enter"))}));
    return stage.assemble(
        BoardView::still(context(), BoardPicture::of(position_, context().settings->notation)),
        stage.form(going_back(), tr("Comment"), field_.node("comment", tr("About this position")).grown(),
                   std::move(foot)));
}

}  // namespace gomoku::gui
