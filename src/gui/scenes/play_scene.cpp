#include "gomoku/gui/scenes/play_scene.hpp"

#include "gomoku/gui/game/analysis_view.hpp"
#include "gomoku/gui/game/game_board.hpp"
#include "gomoku/gui/game/game_prompt.hpp"
#include "gomoku/gui/game/player_cards.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

Wake PlayScene::update(Milliseconds elapsed) {
    age_ += elapsed;
    view_.assistant.update();
    for (const Event& event : view_.game.take_events()) {
        if (std::string remark = play::remark_on(event, view_.state()); !remark.empty())
            context().toast = std::move(remark);
    }
    const Wake searches = view_.assistant.is_checking()    ? kNextFrame
                          : view_.assistant.is_searching() ? 2 * kSoon
                                                           : kNever;
    return std::min(board_.update(elapsed), searches);
}

void PlayScene::build(Page& page) {
    auto [board, panel] = add_stage(page);
    add_game_board(page, board, view_, board_);
    add_player_cards(page, panel, view_, age_);
    add_analysis(page, panel, view_);
    add_game_prompt(page, panel, view_, [this] { commands_.review(); });
    commands_.add_to(page, panel);
    moves_.add_to(page, panel, view_.namer());
}

}  // namespace gomoku::gui
