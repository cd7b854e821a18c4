#pragma once

#include "gomoku/coach/assistant.hpp"
#include "gomoku/gui/context.hpp"
#include "gomoku/gui/engine_lines.hpp"

namespace gomoku::gui {

/// The application's game as the play scene sees it. The scene's components share this.
struct GameView {
    explicit GameView(Context& owner)
        : context(owner),
          game(owner.game.value()),
          cursor(game.state()),
          assistant(game, cursor, *owner.settings, owner.help, owner.analysis) {}

    const play::GameState& state() const { return game.state(); }
    bool asks_to_resign() const { return resigning == state().revision(); }
    Namer namer() const { return context.namer(cursor.game().board()); }

    Context& context;
    play::GameSession& game;
    play::Cursor cursor;
    coach::Assistant assistant;
    EngineLines lines;
    /// A passing remark, while it is shown.
    std::string notice;
    /// The revision of the game at which the player asked to resign. The question lapses with it.
    std::optional<std::uint64_t> resigning;
};

}  // namespace gomoku::gui
