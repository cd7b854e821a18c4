#pragma once

#include <memory>
#include <string>

#include <SDL.h>
#include <SDL_ttf.h>

#include "gomoku/base/error.hpp"

namespace gomoku::ui {

struct SdlDeleter {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
    void operator()(TTF_Font* font) const { TTF_CloseFont(font); }
    void operator()(char* text) const { SDL_free(text); }
};

template <class Resource>
using Owned = std::unique_ptr<Resource, SdlDeleter>;

/// Throws Error with SDL's reason unless `succeeded`.
inline void require(bool succeeded, const std::string& action) {
    if (!succeeded) throw Error("cannot " + action + ": " + SDL_GetError());
}

template <class Resource>
Owned<Resource> own(Resource* resource, const std::string& action) {
    require(resource != nullptr, action);
    return Owned<Resource>(resource);
}

/// Keeps SDL and SDL_ttf started.
class SdlLibrary {
  public:
    SdlLibrary() { require(TTF_Init() == 0, "start SDL_ttf"); }
    SdlLibrary(const SdlLibrary&) = delete;
    SdlLibrary& operator=(const SdlLibrary&) = delete;
    ~SdlLibrary() {
        TTF_Quit();
        SDL_Quit();
    }
};

}  // namespace gomoku::ui
