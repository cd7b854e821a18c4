#include "gomoku/web/tab.hpp"

#include <fstream>
#include <random>

#include "gomoku/os/files.hpp"
#include "gomoku/os/system_reason.hpp"
#include "gomoku/os/web/page.hpp"
#include "gomoku/web/mirror.hpp"

namespace gomoku::web {

namespace {

// src/web/site/files.js knows these two as well.
constexpr const char* kStorage = "/storage";
constexpr const char* kDownloads = "/downloads";

gui::Assets started_with_assets() {
    // SDL would swallow the browser's own keys, and knows no input methods.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#no-keys");
    gui::start_video();
    gui::Assets assets = gui::Assets::load("/");
    assets.may_come_later = true;
    return assets;
}

gui::Platform browser_at(const std::string& address) {
    const emscripten::val page = os::page_part("page");
    return {.site = address,
            .downloads = kDownloads,
            .pick_file = [page] { page.call<void>("pickFile"); },
            .ask_for_paste = [page] { page.call<void>("askForPaste", tr("Paste it here")); },
            .print =
                [page](const std::vector<std::string>& pages, const std::string& paper) {
                    page.call<void>("print", emscripten::val::array(pages), paper);
                },
            .can_host = false,
            .can_run_programs = false,
            .can_quit = false,
            .can_fill_screen = page["canFillScreen"].as<bool>(),
            .can_limit_window = false,
            .can_reopen_sound = false,
            .new_game_key = {SDLK_n, false, true},
            .largest_index = std::size_t{8} << 20U,
            .has_storage_apart = page["hasStorageApart"].as<bool>()};
}

}  // namespace

Tab::Tab(const std::string& address)
    : window_(started_with_assets(), {kStorage, kStorage}, std::random_device()(), browser_at(address)) {}

int Tab::step() {
    window_.step();
    // SDL's clipboard is its own here, so whatever is copied is handed on.
    if (SDL_HasClipboardText() == SDL_TRUE) {
        os::page_part("page").call<void>("copy", std::string(ui::Owned<char>(SDL_GetClipboardText()).get()));
        SDL_SetClipboardText("");
    }
    if (window_.draw())
        os::page_part("page").call<void>("show", mirror_of(window_.scenes(), window_.context()));
    return static_cast<int>(std::min<gui::Wake>(window_.scenes().wake(), std::chrono::minutes(1)).count());
}

bool Tab::press(const std::string& key, bool control, bool shift, bool is_repeat) {
    const auto modifiers = static_cast<Uint16>((control ? KMOD_CTRL : 0) | (shift ? KMOD_SHIFT : 0));
    SDL_Event event{.key = {.type = SDL_KEYDOWN,
                            .repeat = static_cast<Uint8>(is_repeat),
                            .keysym = {.sym = SDL_GetKeyFromName(key.c_str()), .mod = modifiers}}};
    window_.step(&event);
    return window_.scenes().has_used_key();
}

void Tab::cancel_touch() {
    window_.step();
    window_.scenes().cancel_touch();
}

void Tab::follow_storage(bool may_be_cleared) {
    window_.context().platform.may_clear_storage = may_be_cleared;
    window_.scenes().follow_storage();
    redraw();
}

void Tab::choose(const std::string& id) {
    window_.step();
    window_.scenes().choose(id);
}

void Tab::set_text(const std::string& id, const std::string& text) {
    window_.scenes().set_text(id, text);
}

void Tab::paste(const std::string& text) {
    if (text.empty()) return;
    SDL_SetClipboardText(text.c_str());
    press("V", true, false, false);
    SDL_SetClipboardText("");
}

bool Tab::admits(const std::string& name, double bytes) {
    constexpr std::size_t kLimit = records::kLibraryLimits.bytes;
    if (bytes <= kLimit) return true;
    window_.scenes().top().report(name, Error(tr("the file is larger than the limit of {megabytes} MB",
                                                 {{"megabytes", kLimit >> 20U}})));
    return false;
}

void Tab::drop(const std::string& file) {
    SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}};
    window_.step(&event);
}

void Tab::follow_link(const std::string& game) {
    try {
        play::Opened opened = play::open_document(records::read_game(game), window_.context().open_options());
        if (opened.is_study || opened.source.games > 1) {
            // As a picked file, so that saving it is a download. `write_file` would download it now.
            const auto file = std::filesystem::path(kDownloads) / "link.sgf";
            os::make_folder(kDownloads);
            std::ofstream(file, std::ios::binary) << game;
            return window_.scenes().open(file);
        }
        // With no file of its own it goes into Recent at once, and so outlives a reload.
        window_.scenes().top().start_game(std::move(opened));
        redraw();
    } catch (const Error& error) {
        window_.context().problems.push_back(tr(
            "This link cannot be opened: {cause}. It may have been cut short.", {{"cause", error.what()}}));
        redraw();
    }
}

void Tab::set_full_screen(bool is_on) {
    window_.context().full_screen = is_on;
    redraw();
}

void Tab::reopen_fonts() {
    window_.scenes().page().canvas().reopen_fonts();
    redraw();
}

void Tab::redraw() {
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}};
    window_.step(&event);
}

void Tab::flush() {
    if (auto& game = window_.context().game) game->flush();
    window_.context().analysis.store().update(std::chrono::hours(1));
}

void Tab::report_unreadable(const std::string& name) {
    window_.scenes().top().report(name, Error(os::system_reason(EIO)));
}

void Tab::report_no_storage() {
    window_.context().problems.push_back(
        tr("This browser lets the game store nothing, so games and settings are gone once the tab is closed. "
           "To keep a game, choose Save and then Download."));
}

void Tab::report_full_storage() {
    window_.context().problems.push_back(
        tr("The browser has no more room for this game's files. What it could not store is gone once the tab "
           "is closed, so download it, or delete "
           "some games under Load."));
}

}  // namespace gomoku::web
