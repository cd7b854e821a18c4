#include "gomoku/gui/scenes/set_up_scene.hpp"

#include <fmt/format.h>

namespace gomoku::gui {

void SetUpScene::start() {
    if (find_five(board_, Colour::Black, options_.rule) && find_five(board_, Colour::White, options_.rule))
        throw Error("Both sides have five in a row. Remove one of them first.");
    if (context().game) context().game->note_help();  // Its position can now be tried out freely.
    options_.opening = Opening::Free;
    start_game({play::GameState(options_, board_, to_move_)});
}

void SetUpScene::cancel() {
    if (board_ == first_board_ || board_.stone_count() == 0) return pop();
    ask({"Drop this position?",
         "Play from here would keep it under Load, Recent.",
         {{"Stay", {}, Emphasis::Primary}, {"Drop it", [this] { pop(); }}}});
}

bool SetUpScene::on_key(Key key) {
    if (key.code == SDLK_ESCAPE) cancel();
    return key.code == SDLK_ESCAPE;
}

void SetUpScene::build(Page& page) {
    auto [board, panel] = add_stage(page);
    view_.add_to(page, board,
                 {.board = board_, .notation = context().settings->notation, .in_hand = in_hand_},
                 [this](Point point) {
                     board_.set(point, board_.at(point) ? std::nullopt : std::optional(in_hand_));
                 });

    add_label(page, panel.cut_top(36), "Set up a position", style::kHeading);
    add_paragraph(page, panel, "Click a point to place a stone, and a stone to take it away.",
                  style::kBody.in(palette::kMuted));
    panel.cut_top(10);
    add_label(page, panel.cut_top(22, 4), "Stones to place", style::kSmall);
    add_choice(page, panel.cut_top(kButtonHeight, 20), {"Black", "White"}, static_cast<int>(in_hand_),
               [this](int index) { in_hand_ = static_cast<Colour>(index); });
    add_label(page, panel.cut_top(22, 4), "Side to move", style::kSmall);
    add_choice(page, panel.cut_top(kButtonHeight, 20), {"Black moves", "White moves"},
               static_cast<int>(to_move_), [this](int index) { to_move_ = static_cast<Colour>(index); });
    add_label(page, panel.cut_top(22),
              fmt::format("{} · {} black, {} white", name_of(options_.rule),
                          board_.points_with(Colour::Black).size(), board_.points_with(Colour::White).size()),
              style::kSmall);

    const Box last_row = panel.cut_bottom(kButtonHeight);
    add_button(page, panel.cut_bottom(52), {"Play from here", [this] { start(); }, Emphasis::Primary});
    add_buttons(page, last_row,
                {{"Clear", only_if(board_.stone_count() > 0, [this] { board_ = Board(board_.size()); })},
                 {"Cancel", [this] { cancel(); }}});
}

}  // namespace gomoku::gui
