#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <utility>

#include "gomoku/gui/context.hpp"
#include "gomoku/gui/dialog.hpp"
#include "gomoku/gui/stage.hpp"
#include "gomoku/ui/scrolling.hpp"

namespace gomoku::gui {

class Scene;

/// It ends the `chooser` when it is content, or throws Error with a sentence on what is wrong.
using ChooseFile = std::function<void(Scene& chooser, const std::filesystem::path& path)>;

/// What a scene asks the manager to do once the event in hand is dealt with.
struct Transition {
    enum class Kind : std::uint8_t {
        Stay,
        Push,
        Pop,
        Return,    ///< To the game, past every scene that covers it.
        Play,      ///< A game, in place of the last one and all above that, or else of all above the menu.
        PlayOver,  ///< Likewise, but the top scene stays, and the game leads back to it.
        Replace,   ///< A scene, in place of everything above the menu.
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

    virtual Node build(const Viewport& viewport) = 0;
    /// Lets `elapsed` pass.
    virtual Wake update(Milliseconds /*elapsed*/) { return kNever; }

    /// Returns whether it used the key. Escape goes back unless it is used.
    virtual bool on_key(Key /*key*/) { return false; }
    /// What those keys do, for the list that `?` shows.
    virtual std::vector<KeyHelp> keys() { return {}; }
    /// The wheel has turned over nothing that scrolls. Positive is down.
    virtual void on_wheel(int /*rows*/) {}
    /// Returns whether it used the dropped file. Otherwise that opens as a game.
    virtual bool on_drop(const std::filesystem::path& /*file*/) { return false; }

    /// If leaving would lose something that was made here, the question to ask first. A button of its own
    /// takes the place of "Drop it".
    virtual std::optional<Dialog> question_before_leaving() const { return std::nullopt; }

    /// The player has picked another encoding for a file that this scene told of. `chooser` is on top.
    virtual void reopen(Scene& chooser, const std::filesystem::path& file, const std::string& encoding) {
        chooser.open_file(file, encoding);
    }

    /// It has come to the top, or another scene now covers it.
    virtual void on_show() {}
    virtual void on_hide() {}
    /// Another window may have stored something.
    virtual void on_storage_change() {}

    Transition take_transition() { return std::exchange(transition_, {}); }
    std::optional<Dialog>& dialog() { return dialog_; }
    ui::Scrolling& scrolling() { return scrolling_; }

    // What a scene and its components can ask for.
    void return_to_game() { transition_ = {Transition::Kind::Return}; }
    Context& context() const { return context_; }
    void ask(Dialog dialog) { dialog_ = std::move(dialog); }

    template <class Next, class... Arguments>
    void push(Arguments&&... arguments) {
        // As a Scene at once: a smart pointer for each kind of scene is slow to compile.
        Scene* const next = new Next(context_, std::forward<Arguments>(arguments)...);
        transition_ = {Transition::Kind::Push, std::shared_ptr<Scene>(next)};
    }
    template <class Next, class... Arguments>
    void replace_all(Arguments&&... arguments) {
        push<Next>(std::forward<Arguments>(arguments)...);
        transition_.kind = Transition::Kind::Replace;
    }
    void start_game(play::Opened opened, Transition::Kind kind = Transition::Kind::Play);
    void new_game(const Options& options) { start_game({play::GameState(options)}); }
    /// Starts the game in a file, or shows it as a study or a list, or reports why it cannot be opened.
    void open_file(const std::filesystem::path& file, const std::string& encoding = {}) {
        open_or_list(file, encoding, true);
    }
    void open_first_game(const std::filesystem::path& file, const std::string& encoding) {
        open_or_list(file, encoding, false);
    }
    /// Likewise, but even a plain game becomes a study.
    virtual void study_file(const std::filesystem::path& file);
    /// Says why a file cannot be opened.
    void report(const std::filesystem::path& file, const Error& error);
    /// Each lets the player look for a game file: for any use, to open it, and to study it.
    void ask_for_game_file(ChooseFile choose);
    void choose_game_to_open();
    void choose_study_to_open();
    void show_keys();
    /// Shows the notes on a file. If its encoding was assumed, the player may choose another.
    void tell(const records::Notes& notes, const std::filesystem::path& file,
              const std::optional<records::AssumedEncoding>& assumed);
    bool is_leaving() const { return transition_.kind != Transition::Kind::Stay; }
    void pop() { transition_ = {Transition::Kind::Pop}; }
    void quit() { transition_ = {Transition::Kind::Quit}; }

    Callback going_back() {
        return [this] { pop(); };
    }

  private:
    void open_or_list(const std::filesystem::path& file, const std::string& encoding, bool may_list);

    Context& context_;
    Transition transition_;
    std::optional<Dialog> dialog_;
    ui::Scrolling scrolling_;
};

}  // namespace gomoku::gui
