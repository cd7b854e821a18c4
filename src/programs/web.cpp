#include <sstream>

#include <emscripten/bind.h>
#include <emscripten/em_macros.h>

#include "gomoku/terminal/bench.hpp"
#include "gomoku/web/tab.hpp"

namespace {

std::string bench(int depth) {
    std::ostringstream out;
    gomoku::terminal::run_bench(out, depth, 1);
    return out.str();
}

}  // namespace

// SDL's sound uses these and does not say so.
EM_JS_DEPS(sdl_audio, "$autoResumeAudioContext,$dynCall")

// In place of a `main`. src/web/site/gomoku.d.ts declares these for JavaScript.
EMSCRIPTEN_BINDINGS(gomoku) {
    using gomoku::web::Tab;
    emscripten::class_<Tab>("Tab")
        .constructor<std::string>()
        .function("step", &Tab::step)
        .function("press", &Tab::press)
        .function("cancelTouch", &Tab::cancel_touch)
        .function("followStorage", &Tab::follow_storage)
        .function("choose", &Tab::choose)
        .function("chooseCell", &Tab::choose_cell)
        .function("setText", &Tab::set_text)
        .function("paste", &Tab::paste)
        .function("admits", &Tab::admits)
        .function("drop", &Tab::drop)
        .function("followLink", &Tab::follow_link)
        .function("followInvitation", &Tab::follow_invitation)
        .function("followSet", &Tab::follow_set)
        .function("setFullScreen", &Tab::set_full_screen)
        .function("reopenFonts", &Tab::reopen_fonts)
        .function("flush", &Tab::flush)
        .function("wouldLoseWork", &Tab::would_lose_work)
        .function("reportUnreadable", &Tab::report_unreadable)
        .function("reportNoStorage", &Tab::report_no_storage)
        .function("reportFullStorage", &Tab::report_full_storage);
    emscripten::function("bench", &bench);
}
