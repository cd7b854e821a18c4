#pragma once

#include <filesystem>

#include "gomoku/gui/assets.hpp"
#include "gomoku/gui/scene_manager.hpp"

namespace gomoku::gui {

/// The real window with all that draws in it.
class Window {
  public:
    /// SDL's video must be started. Throws Error.
    Window(Assets assets, storage::Folders folders, std::uint64_t seed, Platform platform = {});

    SceneManager& scenes() { return scenes_; }
    Context& context() { return context_; }
    SDL_Window* handle() const { return window_.get(); }
    SDL_Renderer* renderer() const { return renderer_.get(); }

    /// Lets time pass, and handles `first`, if there is one, and all other events that are waiting.
    void step(const SDL_Event* first = nullptr);
    /// Shows a frame, if anything has changed and the window can be seen. Returns whether it did.
    bool draw();
    /// Enters or leaves the desktop's full screen as the player has asked, and draws.
    void show();
    /// Stores the window's size, if the player has changed it.
    void remember_size();
    /// Until the player quits. It sleeps whenever nothing is due.
    void run();

  private:
    storage::WindowSize size() const;

    Context context_;
    ui::Owned<SDL_Window> window_;
    ui::Owned<SDL_Renderer> renderer_;
    Canvas canvas_;
    SceneManager scenes_;
    /// As last stored, or as it was opened.
    storage::WindowSize remembered_;
    Uint64 updated_ = SDL_GetTicks64();
};

/// Starts SDL's video. Throws Error if there is no display.
void start_video();

/// Runs `gomoku`, with a game file unless `file` is empty. `encoding` may be empty too.
void run_window(const std::filesystem::path& file, const std::string& encoding,
                const net::StartHost& start_host);

}  // namespace gomoku::gui
