#pragma once

#include "gomoku/coach/assistant.hpp"
#include "gomoku/gui/context.hpp"

namespace gomoku::gui {

/// The application's game as the play scene sees it. The scene's components share this.
struct GameView {
    explicit GameView(Context& owner)
        : context(owner),
          game(owner.game.value()),
          cursor(game.state()),
          assistant(game, cursor, *owner.settings, owner.help) {}

    const play::GameState& state() const { return game.state(); }
    bool asks_to_resign() const { return resigning == state().revision(); }
    /// Null unless this is the game of a room, and has not been taken up again here since it ended.
    net::Client* room() const {
        return game.is_refereed() || state().outcome() ? context.online.client() : nullptr;
    }
    /// The one person at this machine, if there is just one.
    std::optional<Player> you() const {
        return room() != nullptr ? room()->local_player() : state().lone_human();
    }
    /// Whether an answer to the game's prompt could be given here now.
    bool is_asked() const {
        if (room() == nullptr) return state().awaits_human();
        return !state().outcome() && state().match().on_turn() == you() && !room()->is_sending();
    }
    Namer namer() const { return context.namer(cursor.game().board()); }

    Context& context;
    play::GameController& game;
    play::Cursor cursor;
    coach::Assistant assistant;
    /// A passing remark, while it is shown.
    std::string notice;
    /// The revision of the game at which the player asked to resign. The question lapses with it.
    std::optional<std::uint64_t> resigning;
};

}  // namespace gomoku::gui
