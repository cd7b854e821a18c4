#pragma once

#include <string>

#include "gomoku/gui/window.hpp"

namespace gomoku::web {

/// The window in a browser's tab. It cannot wait for events, so src/web/site/main.js calls it instead.
class Tab {
  public:
    /// Throws Error.
    explicit Tab(const std::string& address);

    /// One frame. Returns the milliseconds until the next is due.
    int step();

    /// By SDL's name for the key. Returns whether it means anything to the game.
    bool press(const std::string& key, bool control, bool shift, bool is_repeat);
    void cancel_touch();
    /// Another tab has written, or the browser has said whether it will keep our files.
    void follow_storage(bool may_be_cleared);
    void choose(const std::string& id);
    void choose_cell(const std::string& id, std::size_t index) { window_.scenes().choose_cell(id, index); }
    void set_text(const std::string& id, const std::string& text);
    void paste(const std::string& text);
    /// Whether a file of this many bytes may come in. Otherwise the player is told.
    bool admits(const std::string& name, double bytes);
    void drop(const std::string& file);
    /// Opens the text of a game, whichever scene is on top.
    void follow_link(const std::string& game);
    void follow_invitation(const std::string& link) { window_.scenes().open_invitation(link); }
    void follow_set(const std::string& link) { window_.scenes().open_set(link); }
    void set_full_screen(bool is_on);
    void reopen_fonts();
    /// The tab may be closed next, without another word.
    void flush();
    bool would_lose_work() { return window_.scenes().would_lose_work(); }

    void report_unreadable(const std::string& name);
    void report_no_storage();
    void report_full_storage();

  private:
    void redraw();

    ui::SdlLibrary library_;
    gui::Window window_;
};

}  // namespace gomoku::web
