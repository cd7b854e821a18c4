#pragma once

#include <chrono>
#include <vector>

#include "gomoku/ui/sdl.hpp"

namespace gomoku::gui {

/// The game's two sounds. Without an audio device it is silent.
class Sound {
  public:
    Sound() = default;
    Sound(const Sound&) = delete;
    Sound& operator=(const Sound&) = delete;
    ~Sound() { close(); }

    void click();
    /// The click of a winning stone.
    void chime();

    /// Gives the device back after a quiet while, since an open one streams silence.
    /// One that cannot be opened again is only paused.
    void update(std::chrono::milliseconds elapsed, bool can_reopen = true);
    std::chrono::milliseconds next_update() const {
        return open_for_.count() > 0 ? open_for_ : std::chrono::milliseconds::max();
    }
    bool is_open() const { return device_ != 0; }

  private:
    void play(const std::vector<float>& samples);
    void close();

    SDL_AudioDeviceID device_ = 0;
    bool has_worked_ = false;
    bool is_absent_ = false;
    std::chrono::milliseconds open_for_{};
};

}  // namespace gomoku::gui
