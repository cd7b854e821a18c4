#include "gomoku/gui/scenes/set_up_scene.hpp"

#include "gomoku/gui/thumbnail.hpp"

namespace gomoku::gui {

void SetUpScene::start() {
    if (find_five(board_, Colour::Black, options_.rule) && find_five(board_, Colour::White, options_.rule))
        throw Error(tr("Both sides have five in a row. Remove one of them first."));
    kept_ = board_;
    if (study_) {
        study_->take(board_, to_move_);
        return pop();
    }
    if (context().game) context().game->note_help();  // Its position can now be tried out freely.
    options_.opening = Opening::Free;
    start_game({play::GameState(options_, board_, to_move_)});
}

std::optional<Dialog> SetUpScene::question_before_leaving() const {
    if (board_ == kept_ || board_.stone_count() == 0) return std::nullopt;
    return Dialog{
        tr("Drop this position?"), study_ ? "" : tr("Play from here would keep it under Load, Recent."), {}};
}

Node SetUpScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.is_brief = true});
    Node board = view_.node({.board = board_,
                             .notation = study_ ? study_->notation : context().settings->notation,
                             .in_hand = in_hand_,
                             .turn = study_ ? study_->turn : Symmetry()},
                            [this](Point point) {
                                board_.set(point, board_.at(point) ? std::nullopt : std::optional(in_hand_));
                            });
    const auto colour_choice = [](const std::string& id, Colour& colour) {
        return ui::choice(id, {{"black", label_of(Colour::Black)}, {"white", label_of(Colour::White)}},
                          static_cast<std::size_t>(colour),
                          [&colour](std::size_t index) { colour = static_cast<Colour>(index); });
    };
    Node tally = ui::row(6, ui::text(label_of(options_.rule), ui::kSmall).grown());
    for (const Colour colour : kColours) {
        tally.add(stone_icon(colour, 16));
        tally.add(ui::text(std::to_string(board_.points_with(colour).size()), ui::kSmall).at_least(24, 0));
    }
    Node form = ui::column(
        2 * stage.gap(),
        ui::text(tr("Choose a point to place a stone, and a stone to take it away."), {14, Tone::Muted}),
        ui::group(stage.is_wide() ? ui::Flow::Column : ui::Flow::Wrap, 12,
                  captioned(tr("Stones to place"), colour_choice("stones", in_hand_)).grown(),
                  captioned(tr("Side to move"), colour_choice("to-move", to_move_)).grown()),
        std::move(tally));
    Node foot = ui::buttons(
        {{"clear", tr("Clear"),
          ui::only_if(board_.stone_count() > 0, [this] { board_ = Board(board_.size()); })},
         {"start", study_ ? tr("Done") : tr("Play from here"), [this] { start(); }, {}, Emphasis::Primary}});
    return stage.assemble(std::move(board),
                          stage.form(going_back(), tr("Set up a position"),
                                     ui::scrolling("form", std::move(form)), std::move(foot)));
}

}  // namespace gomoku::gui
