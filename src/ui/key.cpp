#include "gomoku/ui/key.hpp"

namespace gomoku::ui {

Key Key::of(const SDL_Keysym& pressed) {
    // AltGr, which types letters, arrives on some systems as Ctrl with Alt.
    Key key{pressed.sym, (pressed.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (pressed.mod & KMOD_ALT) == 0,
            (pressed.mod & KMOD_SHIFT) != 0};
    const bool is_foreign =
        key.code == SDLK_UNKNOWN || (key.code > 0x7F && (key.code & SDLK_SCANCODE_MASK) == 0);
    if (is_foreign && pressed.scancode >= SDL_SCANCODE_A && pressed.scancode <= SDL_SCANCODE_Z)
        key.code = SDLK_a + (static_cast<int>(pressed.scancode) - SDL_SCANCODE_A);
    // SDL names the unshifted sign. These hold "?" in English, German, French and Russian layouts.
    const bool holds_question_mark = key.code == SDLK_SLASH || key.code == 0xDF || key.code == SDLK_COMMA ||
                                     key.code == SDLK_7 || pressed.scancode == SDL_SCANCODE_SLASH;
    if (key.code == SDLK_QUESTION || (key.shift && holds_question_mark)) return {SDLK_QUESTION, key.control};
    return key;
}

}  // namespace gomoku::ui
