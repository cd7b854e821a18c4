#include "gomoku/gui/scene_manager.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gomoku/gui/scenes/menu_scene.hpp"
#include "gomoku/gui/scenes/play_scene.hpp"

namespace gomoku::gui {

using Kind = Transition::Kind;

SceneManager::SceneManager(Context& context, Canvas& canvas)
    : context_(context), canvas_(canvas), scenes_{std::make_shared<MenuScene>(context)}, page_(canvas) {
    SDL_StopTextInput();
    top().on_show();
    rebuild();
}

void SceneManager::open(const std::filesystem::path& file, const std::string& encoding) {
    top().open_file(file, encoding);
    request(top().take_transition());
    wake_ = {};
    update({});
}

void SceneManager::handle(const SDL_Event& event) {
    try {
        if (!dispatch(event)) return;
    } catch (const Error& error) {
        context_.toast = error.what();
    }
    if (confirmed_) apply(*confirmed_);
    confirmed_.reset();
    request(top().take_transition());
    wake_ = {};
    update({});
}

bool SceneManager::dispatch(const SDL_Event& event) {
    TextField* field = top().dialog() ? nullptr : top().text_field();
    switch (event.type) {
        case SDL_MOUSEMOTION:
            return input_.move_pointer(page_, canvas_.from_window(event.motion.x, event.motion.y));
        case SDL_MOUSEBUTTONDOWN:
            if (event.button.button == SDL_BUTTON_LEFT)
                input_.button_down(page_, canvas_.from_window(event.button.x, event.button.y));
            return true;
        case SDL_MOUSEBUTTONUP:
            if (event.button.button == SDL_BUTTON_LEFT)
                input_.button_up(page_, canvas_.from_window(event.button.x, event.button.y));
            return true;
        case SDL_MOUSEWHEEL:
            if (!top().dialog()) top().on_wheel(-event.wheel.y);
            return true;
        case SDL_KEYDOWN: press(event.key); return true;
        case SDL_TEXTINPUT:
            if (field != nullptr) field->insert(event.text.text);
            return true;
        case SDL_TEXTEDITING:
            if (field != nullptr) field->compose(event.edit.text);
            return true;
        case SDL_DROPFILE:
            if (const Owned<char> file(event.drop.file); !top().on_drop(file.get())) open(file.get());
            return true;
        case SDL_DROPTEXT: SDL_free(event.drop.file); return false;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) input_.move_pointer(page_, std::nullopt);
            canvas_.measure();
            return true;
        case SDL_RENDER_TARGETS_RESET:
        case SDL_RENDER_DEVICE_RESET: canvas_.forget(); return true;
        case SDL_QUIT:
            // A second request is obeyed even with the question open, so that the system can always end us.
            if (asked_before_quitting_ && top().dialog()) running_ = false;
            asked_before_quitting_ = true;
            request({Kind::Quit});
            return true;
        default: return false;
    }
}

void SceneManager::press(const SDL_KeyboardEvent& event) {
    // AltGr, which types letters, arrives on some systems as Ctrl with Alt.
    const Uint16 held = event.keysym.mod;
    const Key key{event.keysym.sym, (held & (KMOD_CTRL | KMOD_GUI)) != 0 && (held & KMOD_ALT) == 0,
                  (held & KMOD_SHIFT) != 0};
    if (event.repeat != 0 && (key.is_enter() || key.code == SDLK_ESCAPE)) return;
    Scene& scene = top();
    if (!scene.dialog() && scene.text_field() != nullptr && scene.text_field()->press(key)) return;
    if (input_.key_for_focus(page_, key) || (!scene.dialog() && scene.on_key(key))) return;
    if (key.code != SDLK_ESCAPE) return input_.navigate(page_, key);
    if (scene.dialog()) {
        scene.dialog().reset();
    } else {
        request({Kind::Pop});
    }
}

void SceneManager::request(Transition transition) {
    const bool leaves_game = transition.kind == Kind::Play || transition.kind == Kind::Quit ||
                             (transition.kind == Kind::Pop && is_game_on_top());
    if (!leaves_game || !context_.game || context_.game->flush()) return apply(transition);
    top().dialog() = {
        "Leave this game?",
        "It could not be kept automatically, so it will be lost unless you save it first.",
        {{"Stay", {}, Emphasis::Primary},
         {"Leave anyway", [this, transition = std::move(transition)] { confirmed_ = transition; }}}};
}

void SceneManager::apply(const Transition& transition) {
    if (transition.kind == Kind::Stay || (transition.kind == Kind::Pop && scenes_.size() == 1)) return;
    top().on_hide();
    if (transition.kind == Kind::Quit) {
        running_ = false;
        return;
    }
    if (transition.kind == Kind::Pop) scenes_.pop_back();
    if (transition.kind == Kind::Push) scenes_.push_back(transition.scene);
    if (transition.kind == Kind::Play) {
        scenes_.resize(1);
        play::Opened& opened = *transition.game;
        const records::Notes notes = opened.notes;
        const auto assumed = opened.assumed;
        const std::filesystem::path file = opened.file;
        context_.begin_game(std::move(opened));
        scenes_.push_back(std::make_shared<PlayScene>(context_));
        top().tell(notes, file, assumed);
    }
    if (scenes_.size() == 1) context_.game.reset();
    input_.clear_focus();
    toast_.clear();
    wake_ = {};
    top().on_show();
}

void SceneManager::update(Milliseconds elapsed) {
    if (!running_) return;
    // A scene that is waiting for something may get it in any update, not only in the one that it asked for.
    const bool due = wake_ != kNever;
    try {
        if (context_.game) context_.game->update(elapsed);
        wake_ = top().update(elapsed);
    } catch (const Error& error) {
        context_.toast = error.what();
    }
    toast_left_ = std::max(toast_left_ - elapsed, Milliseconds(0));
    if (due || !context_.problems.empty() || !context_.toast.empty()) {
        rebuild();
        wake_ = std::min(wake_, top().update({}));  // Building may have started an animation.
    }
    if (context_.game) {
        context_.game->hold_clocks(!is_game_on_top() || top().dialog());
        wake_ = std::min(wake_, context_.game->next_update());
    }
    if (!toast_.empty()) wake_ = std::min(wake_, toast_left_);
}

void SceneManager::rebuild() {
    auto& dialog = top().dialog();
    if (!dialog && !context_.problems.empty()) {
        dialog = {"Please note",
                  fmt::format("{}", fmt::join(context_.problems, "\n\n")),
                  {{"OK", {}, Emphasis::Primary}}};
        context_.problems.clear();
    }
    if (had_dialog_ != dialog.has_value()) input_.clear_focus();
    had_dialog_ = dialog.has_value();
    if (!context_.toast.empty()) {
        toast_ = std::exchange(context_.toast, {});
        toast_left_ = Milliseconds(2'500 + 35 * toast_.size());
    }
    if (toast_left_ == Milliseconds(0)) toast_.clear();
    // What lies under the pointer can change what a scene shows, so that may take a second pass.
    for (int pass = 0; pass == 0 || (pass == 1 && input_.refresh(page_)); ++pass) {
        page_ = Page(canvas_);
        top().build(page_);
        if (dialog) add_dialog(page_, *dialog, [&dialog] { dialog.reset(); });
        if (!toast_.empty()) add_toast(page_, toast_);
    }
    needs_frame_ = true;
}

void SceneManager::draw() {
    canvas_.begin_frame();
    for (const Element& element : page_.elements()) {
        if (element.draw) element.draw(canvas_, input_.state_of(page_, element));
    }
    needs_frame_ = false;
}

}  // namespace gomoku::gui
