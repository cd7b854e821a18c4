#pragma once

#include <memory>
#include <vector>

#include "gomoku/gui/scene.hpp"
#include "gomoku/ui/input.hpp"

namespace gomoku::gui {

/// A stack of scenes with the menu at the bottom. The top one gets the events and the screen; the game,
/// if there is one, goes on under any of them.
class SceneManager {
  public:
    SceneManager(Context& context, Canvas& canvas);

    /// Opens a game file straight into play, or says why it cannot.
    void open(const std::filesystem::path& file, const std::string& encoding = {});

    /// Goes back to the seat that is held in the room, or else asks whether to join.
    void open_invitation(const std::string& link);
    void open_set(const std::string& link);

    void handle(const SDL_Event& event);
    /// For a browser, whose screen reader presses nodes and whose own fields edit text.
    void choose(std::string_view id);
    void choose_cell(std::string_view id, std::size_t index);
    void set_text(std::string_view id, std::string_view text);
    /// The finger that is down means nothing after all.
    void cancel_touch();
    /// Another window may have stored something.
    void follow_storage();
    /// Whether the last key meant anything. Otherwise a browser may have it.
    bool has_used_key() const { return has_used_key_; }
    void update(Milliseconds elapsed);
    /// How soon after the last `update` or `handle` the next `update` is due.
    Wake wake() const;
    bool needs_frame() const { return needs_frame_; }
    void draw();

    /// Whether Escape would do anything.
    bool can_go_back() const { return scenes_.size() > 1 || had_dialog_ || !page_.popup_owner().empty(); }
    /// Whether closing the window now would lose anything. Writes what is waiting to be written.
    bool would_lose_work() const;
    bool is_running() const { return running_; }
    const ui::Page& page() const { return page_; }
    const ui::Input& input() const { return input_; }
    Scene& top() const { return *scenes_.back(); }

  private:
    /// Returns whether the event may have changed anything.
    bool dispatch(const SDL_Event& event);
    void follow_input();
    void point(const SDL_MouseButtonEvent& event);
    void type(const SDL_Event& event);
    bool press(const SDL_KeyboardEvent& event);
    bool is_game_on_top() const { return context_.game && game_place_ + 1 == scenes_.size(); }
    /// The first of the scenes that a transition ends, and the one past the last.
    std::pair<std::size_t, std::size_t> ended_by(Transition::Kind kind) const;
    bool ends_game(Transition::Kind kind) const;
    void request(const Transition& transition);
    void apply(const Transition& transition);
    void rebuild();

    Context& context_;
    Canvas& canvas_;
    std::vector<std::shared_ptr<Scene>> scenes_;
    /// Of the game's scene among them, while there is a game.
    std::size_t game_place_ = 1;
    ui::Page page_;
    ui::Input input_;
    std::optional<Transition> confirmed_;
    Wake wake_{};
    std::optional<OfferKind> seen_offer_;
    bool has_used_key_ = false;
    bool had_dialog_ = false;
    bool asked_before_quitting_ = false;
    bool needs_frame_ = true;
    bool running_ = true;
};

}  // namespace gomoku::gui
