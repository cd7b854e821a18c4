#pragma once

#include "gomoku/gui/sdl.hpp"

namespace gomoku::gui {

/// The click of a stone. Without an audio device it is silent.
class Sound {
  public:
    Sound() = default;
    Sound(const Sound&) = delete;
    Sound& operator=(const Sound&) = delete;
    ~Sound();

    void click();

  private:
    SDL_AudioDeviceID device_ = 0;
    bool tried_ = false;
};

}  // namespace gomoku::gui
