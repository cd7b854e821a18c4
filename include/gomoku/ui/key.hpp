#pragma once

#include <SDL.h>

namespace gomoku::ui {

struct Key {
    SDL_Keycode code = SDLK_UNKNOWN;
    bool control = false;
    bool shift = false;

    /// A letter of another script counts as the Latin one in its place, so that shortcuts work in any layout.
    static Key of(const SDL_Keysym& pressed);

    bool is_enter() const { return code == SDLK_RETURN || code == SDLK_KP_ENTER; }
    friend bool operator==(const Key&, const Key&) = default;
};

}  // namespace gomoku::ui
