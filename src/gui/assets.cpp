#include "gomoku/gui/assets.hpp"

#include <cstring>

#include <SDL_image.h>

#include "gomoku/os/files.hpp"

namespace gomoku::gui {

namespace fs = std::filesystem;

namespace {

fs::path existing(const fs::path& file) {
    if (!os::is_present(file)) throw Error(file.string() + " is missing; please install Gomoku again");
    return file;
}

ui::Bitmap read_picture(const fs::path& file) {
    const auto loaded = ui::own(IMG_Load(file.c_str()), "read " + file.string());
    const auto surface = ui::own(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0),
                                 "convert " + file.string());
    ui::Bitmap bitmap{surface->w, surface->h};
    bitmap.pixels.resize(static_cast<std::size_t>(surface->w) * static_cast<std::size_t>(surface->h));
    std::memcpy(bitmap.pixels.data(), surface->pixels, bitmap.pixels.size() * sizeof(ui::Rgba));
    return bitmap;
}

}  // namespace

Assets Assets::load(const fs::path& folder) {
    return {{existing(folder / "fonts/Inter-Regular.otf"), existing(folder / "fonts/Inter-SemiBold.otf")},
            existing(folder / "assets/icon.png"),
            read_picture(existing(folder / "assets/grain.png"))};
}

fs::path Assets::usual_folder() {
    const ui::Owned<char> base(SDL_GetBasePath());
    const fs::path beside = base ? base.get() : ".";
    return os::is_present(beside / "assets") ? beside : (beside / GOMOKU_DATA_FROM_BIN).lexically_normal();
}

}  // namespace gomoku::gui
