#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <utility>

#include "gomoku/gui/context.hpp"
#include "gomoku/gui/dialog.hpp"
#include "gomoku/gui/text_field.hpp"

namespace gomoku::gui {

class Scene;

/// What a scene asks the manager to do once the event in hand is dealt with.
struct Transition {
    enum class Kind : std::uint8_t {
        Stay,
        Push,
        Pop,
        Play,  ///< A game, in place of everything above the menu.
        Quit,
    };

    Kind kind = Kind::Stay;
    std::shared_ptr<Scene> scene{};
    std::shared_ptr<play::Opened> game{};
};

/// One screen. It turns input into calls on the layers below, and describes what they hold as a page.
class Scene {
  public:
    explicit Scene(Context& context) : context_(context) {}
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    virtual void build(Page& page) = 0;
    /// Lets `elapsed` pass.
    virtual Wake update(Milliseconds /*elapsed*/) { return kNever; }

    /// Returns whether it used the key. Escape goes back unless it is used.
    virtual bool on_key(Key /*key*/) { return false; }
    /// Positive is down.
    virtual void on_wheel(int /*rows*/) {}
    /// Returns whether it used the dropped file. Otherwise that opens as a game.
    virtual bool on_drop(const std::filesystem::path& /*file*/) { return false; }
    /// Where typing goes.
    virtual TextField* text_field() { return nullptr; }

    /// It has come to the top, or another scene now covers it.
    virtual void on_show() {}
    virtual void on_hide() {}

    Transition take_transition() { return std::exchange(transition_, {}); }
    std::optional<Dialog>& dialog() { return dialog_; }

    // What a scene and its components can ask for.
    Context& context() const { return context_; }
    void ask(Dialog dialog) { dialog_ = std::move(dialog); }

    template <class Next, class... Arguments>
    void push(Arguments&&... arguments) {
        transition_ = {Transition::Kind::Push,
                       std::make_shared<Next>(context_, std::forward<Arguments>(arguments)...)};
    }
    void start_game(play::Opened opened);
    void new_game(const play::Options& options) { start_game({play::GameState(options)}); }
    /// Starts the game in a file, or reports why it cannot be opened.
    void open_file(const std::filesystem::path& file, const std::string& encoding = {});
    /// Shows the notes on a file. If its encoding was assumed, the player may choose another.
    void tell(const records::Notes& notes, const std::filesystem::path& file,
              const std::optional<records::AssumedEncoding>& assumed);
    bool is_starting_game() const { return transition_.kind == Transition::Kind::Play; }
    void pop() { transition_ = {Transition::Kind::Pop}; }
    void quit() { transition_ = {Transition::Kind::Quit}; }

    Button back_button(std::string label = "Back") {
        return {std::move(label), [this] { pop(); }};
    }

  private:
    Context& context_;
    Transition transition_;
    std::optional<Dialog> dialog_;
};

}  // namespace gomoku::gui
