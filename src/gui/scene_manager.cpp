#include "gomoku/gui/scene_manager.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gomoku/gui/game/offer_messages.hpp"
#include "gomoku/gui/scenes/friend_scene.hpp"
#include "gomoku/gui/scenes/menu_scene.hpp"
#include "gomoku/gui/scenes/play_scene.hpp"
#include "gomoku/gui/scenes/sets_scene.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

using Kind = Transition::Kind;

namespace {

const ui::Theme& theme_of(storage::Appearance appearance) {
    switch (appearance) {
        case storage::Appearance::Light: return ui::kLightTheme;
        case storage::Appearance::HighContrast: return ui::kHighContrastTheme;
        case storage::Appearance::Dark: break;
    }
    return ui::kDarkTheme;
}

/// Puts a failure in words. A large file can leave too little memory for the next search or thread.
template <class Work>
void reporting_to(storage::Problems& problems, const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        problems.emplace_back(error.what());
    } catch (const std::bad_alloc&) {
        problems.push_back(tr("There is not enough memory for that."));
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::resource_unavailable_try_again) throw;
        problems.push_back(tr("There is not enough memory for that."));
    }
}

}  // namespace

SceneManager::SceneManager(Context& context, Canvas& canvas)
    : context_(context),
      canvas_(canvas),
      scenes_{std::make_shared<MenuScene>(context)},
      page_(canvas),
      input_(page_) {
    SDL_StopTextInput();
    top().on_show();
    rebuild();
}

void SceneManager::open(const std::filesystem::path& file, const std::string& encoding) {
    top().open_file(file, encoding);
    follow_input();
}

void SceneManager::open_invitation(const std::string& link) {
    top().replace_all<FriendScene>(link);
    follow_input();
}

void SceneManager::open_set(const std::string& link) {
    open_set_link(top(), link);
    follow_input();
}

void SceneManager::handle(const SDL_Event& event) {
    bool has_changed = true;
    reporting_to(context_.problems, [&] { has_changed = dispatch(event); });
    if (has_changed) follow_input();
}

void SceneManager::choose(std::string_view id) {
    reporting_to(context_.problems, [&] { input_.choose(id); });
    follow_input();
}

void SceneManager::choose_cell(std::string_view id, std::size_t index) {
    if (const Node* node = page_.find(id); node != nullptr && node->cells)
        reporting_to(context_.problems, node->cells(page_.placement_of(*node)).presses.at(index));
    follow_input();
}

void SceneManager::set_text(std::string_view id, std::string_view text) {
    if (const Node* node = page_.find(id); node != nullptr && node->field != nullptr)
        node->field->set_text(text);
    follow_input();
}

void SceneManager::cancel_touch() {
    input_.cancel_touch();
    follow_input();
}

void SceneManager::follow_storage() {
    context_.follow_storage();
    top().on_storage_change();
}

void SceneManager::follow_input() {
    if (confirmed_) apply(*confirmed_);
    confirmed_.reset();
    request(top().take_transition());
    wake_ = {};
    update({});
}

bool SceneManager::dispatch(const SDL_Event& event) {
    switch (event.type) {
        case SDL_MOUSEMOTION: return input_.pointer_move(canvas_.from_window(event.motion.x, event.motion.y));
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: point(event.button); return true;
        case SDL_MOUSEWHEEL:
            if (!input_.wheel(-event.wheel.preciseY) && !top().dialog()) top().on_wheel(-event.wheel.y);
            return true;
        case SDL_FINGERDOWN:
            if (SDL_GetNumTouchFingers(event.tfinger.touchId) > 1) input_.cancel_touch();
            return true;
        case SDL_KEYDOWN: has_used_key_ = press(event.key); return true;
        case SDL_TEXTEDITING_EXT:
        case SDL_TEXTINPUT:
        case SDL_TEXTEDITING: type(event); return true;
        case SDL_DROPFILE:
            if (const ui::Owned<char> file(event.drop.file); !top().on_drop(file.get())) open(file.get());
            return true;
        case SDL_DROPTEXT: SDL_free(event.drop.file); return false;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) input_.pointer_move(std::nullopt);
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) follow_storage();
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

/// SDL reports a finger as a mouse too.
void SceneManager::point(const SDL_MouseButtonEvent& event) {
    if (event.button != SDL_BUTTON_LEFT) return;
    const Vec place = canvas_.from_window(event.x, event.y);
    if (event.type == SDL_MOUSEBUTTONUP) return input_.pointer_up(place);
    input_.pointer_down(place, event.which == SDL_TOUCH_MOUSEID, event.clicks == 2);
}

void SceneManager::type(const SDL_Event& event) {
    const ui::Owned<char> long_text(event.type == SDL_TEXTEDITING_EXT ? event.editExt.text : nullptr);
    const Node* node = input_.typing();
    if (node == nullptr) return;
    if (event.type == SDL_TEXTINPUT) return node->field->insert(event.text.text);
    node->field->compose(long_text ? long_text.get() : event.edit.text);
}

/// Returns whether the key means anything here.
bool SceneManager::press(const SDL_KeyboardEvent& event) {
    const Key key = Key::of(event.keysym);
    if (event.repeat != 0 && (key.is_enter() || key.code == SDLK_ESCAPE || key.code == SDLK_F11)) return true;
    if (key.code == SDLK_F11) context_.full_screen = !context_.full_screen;
    Scene& scene = top();
    // A Backspace that is held to empty a field means nothing more.
    if (input_.offer(key) || (event.repeat != 0 && key.code == SDLK_BACKSPACE) ||
        (!scene.dialog() && scene.on_key(key)))
        return true;
    if ((key.code == SDLK_QUESTION || key.code == SDLK_F1) && !scene.dialog()) {
        scene.show_keys();
    } else if (key.code != SDLK_ESCAPE) {
        input_.navigate(key);
    } else if (scene.dialog()) {
        scene.dialog().reset();
    } else {
        request({Kind::Pop});
    }
    return !key.control;
}

bool SceneManager::would_lose_work() const {
    return (context_.game && !context_.game->flush()) ||
           std::any_of(scenes_.begin(), scenes_.end(), [](const auto& scene) {
               const auto question = scene->question_before_leaving();
               return question && question->buttons.empty();
           });
}

std::pair<std::size_t, std::size_t> SceneManager::ended_by(Kind kind) const {
    const std::size_t count = scenes_.size();
    switch (kind) {
        case Kind::Pop: return {count - 1, count};
        case Kind::Return: return {game_place_ + 1, count};
        case Kind::Play: return {context_.game ? game_place_ : 1, count};
        case Kind::PlayOver: return {context_.game ? game_place_ : count - 1, count - 1};
        case Kind::Replace:
        case Kind::Quit: return {1, count};
        case Kind::Stay:
        case Kind::Push: break;
    }
    return {count, count};
}

bool SceneManager::ends_game(Kind kind) const {
    return context_.game && ended_by(kind).first <= game_place_;
}

void SceneManager::request(const Transition& transition) {
    const Command stay{"stay", tr("Stay"), {}, {}, Emphasis::Primary};
    const auto go = [this, transition] { confirmed_ = transition; };
    if (ends_game(transition.kind) && !context_.game->flush())
        return top().ask(
            {tr("Leave this game?"),
             tr("It could not be kept automatically, so it will be lost unless you save it first."),
             {stay, {"leave", tr("Leave anyway"), go}}});
    std::optional<Dialog> question;
    for (auto [first, last] = ended_by(transition.kind); last > first && !question; --last)
        question = scenes_[last - 1]->question_before_leaving();
    if (!question) return apply(transition);
    Command leave =
        question->buttons.empty() ? Command{"drop", tr("Drop it"), {}} : question->buttons.front();
    leave.action = go;
    question->buttons = {stay, leave};
    top().ask(std::move(*question));
}

void SceneManager::apply(const Transition& transition) {
    if (transition.kind == Kind::Stay || (transition.kind == Kind::Pop && scenes_.size() == 1)) return;
    top().on_hide();
    if (transition.kind == Kind::Quit) {
        running_ = false;
        return;
    }
    const bool leaves_game = ends_game(transition.kind);
    const auto [first, last] = ended_by(transition.kind);
    scenes_.erase(scenes_.begin() + static_cast<std::ptrdiff_t>(first),
                  scenes_.begin() + static_cast<std::ptrdiff_t>(last));
    if (transition.game) {
        play::Opened& opened = *transition.game;
        const records::Notes notes = opened.notes;
        const records::Source source = opened.source;
        context_.begin_game(std::move(opened));
        game_place_ = scenes_.size();
        scenes_.push_back(std::make_shared<PlayScene>(context_, game_place_ == 1));
        top().tell(notes, source.file, source.encoding);
    } else if (leaves_game || scenes_.size() == 1) {
        context_.end_game();
        context_.online.leave();
    }
    if (transition.scene) scenes_.push_back(transition.scene);
    if (context_.game) context_.game->hold_clocks(!is_game_on_top());
    input_.reset();
    wake_ = {};
    top().on_show();
}

void SceneManager::update(Milliseconds elapsed) {
    if (!running_) return;
    // A scene that is waiting for something may get it in any update, not only in the one that it asked for.
    bool due = wake_ != kNever;
    reporting_to(context_.problems, [&] { due = context_.online.update(elapsed) || due; });
    due = context_.analysis.store().update(elapsed) || due;
    reporting_to(context_.problems, [&] { context_.career.update(); });
    const auto update_scene = [this](Milliseconds time) {
        Wake wake = kSoon;
        reporting_to(context_.problems, [&] { wake = top().update(time); });
        return wake;
    };
    if (context_.game) reporting_to(context_.problems, [&] { context_.game->update(elapsed); });
    if (is_game_on_top() && context_.game->has_moved_away()) {
        apply({Kind::Pop});
        context_.problems.push_back(tr("This game goes on in another window."));
    }
    wake_ = update_scene(elapsed);
    context_.sound.update(elapsed, context_.platform.can_reopen_sound);
    if (input_.update(elapsed) || due || !context_.problems.empty()) {
        rebuild();
        wake_ = std::min(wake_, update_scene({}));  // Building may have started an animation.
    }
    // What a scene was waiting for may lead on to another.
    if (const Transition next = top().take_transition(); next.kind != Kind::Stay) {
        request(next);
        rebuild();
        wake_ = {};
    }
    if (context_.game) wake_ = std::min(wake_, context_.game->next_update());
}

Wake SceneManager::wake() const {
    return std::min({wake_, input_.next_update(), context_.sound.next_update(), context_.online.next_update(),
                     context_.analysis.store().next_update().value_or(kNever),
                     context_.career.is_busy() ? kSoon : kNever});
}

void SceneManager::rebuild() {
    context_.language.choose(context_.settings->language);
    canvas_.use(context_.language.fonts());
    auto& dialog = top().dialog();
    // A note outlives the scene that raised it.
    if (!dialog && !context_.problems.empty() && !top().is_leaving()) {
        dialog = Dialog::note(tr("Please note"), fmt::format("{}", fmt::join(context_.problems, "\n\n")));
        context_.problems.clear();
    }
    const auto offer = context_.game ? context_.game->friends_offer() : std::nullopt;
    if (!dialog && offer && offer != seen_offer_ && !is_game_on_top()) {
        const auto go_back = [this] { top().return_to_game(); };
        dialog = Dialog{
            tr("Play a friend"),
            offer_in_words(*offer),
            {{"stay", tr("Stay"), {}}, {"to-game", tr("Back to game"), go_back, {}, Emphasis::Primary}}};
        seen_offer_ = offer;
    }
    if (!offer || is_game_on_top()) seen_offer_ = offer;
    if (had_dialog_ != dialog.has_value()) input_.reset();
    had_dialog_ = dialog.has_value();
    canvas_.use(theme_of(context_.settings->appearance));
    // What lies under the pointer can change what a scene shows, so that may take a second pass.
    for (int pass = 0; pass < 2; ++pass) {
        Node content = top().build({canvas_.size(), input_.is_touch(), canvas_.typesetter()});
        page_.lay_out(std::move(content),
                      dialog ? dialog_node(*dialog, [&dialog] { dialog.reset(); }) : Node(),
                      top().scrolling());
        if (!input_.refresh()) break;
    }
    needs_frame_ = true;
}

void SceneManager::draw() {
    page_.draw([this](const Node& node) { return input_.state_of(node); });
    needs_frame_ = false;
}

}  // namespace gomoku::gui
