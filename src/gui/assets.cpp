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
    const auto loaded = ui::own(IMG_Load(file.string().c_str()), "read " + file.string());
    const auto surface = ui::own(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0),
                                 "convert " + file.string());
    ui::Bitmap bitmap{surface->w, surface->h};
    bitmap.pixels.resize(static_cast<std::size_t>(surface->w) * static_cast<std::size_t>(surface->h));
    std::memcpy(bitmap.pixels.data(), surface->pixels, bitmap.pixels.size() * sizeof(ui::Rgba));
    return bitmap;
}

fs::path catalogue_file(const fs::path& folder, const KnownLanguage& language) {
    return folder / "languages" / (std::string(language.code) + ".mo");
}

}  // namespace

std::vector<ui::FontFamily> Assets::fonts_for(const KnownLanguage& language) const {
    const auto family_of = [this](const KnownLanguage& one) {
        const std::string stem = "fonts/NotoSans-" + std::string(one.code);
        return ui::FontFamily{folder / (stem + "-Regular.otf"), folder / (stem + "-Bold.otf")};
    };
    std::vector<ui::FontFamily> fonts{
        {folder / "fonts/Inter-Regular.otf", folder / "fonts/Inter-SemiBold.otf"}};
    // Chinese and Japanese draw many of the same characters differently.
    if (language.has_font) fonts.push_back(family_of(language));
    for (const KnownLanguage& other : kLanguages) {
        if (other.has_font && other.code != language.code) fonts.push_back(family_of(other));
    }
    return fonts;
}

bool Assets::is_awaited(const KnownLanguage& language) const {
    return may_come_later && &language != kLanguages.data() &&
           !os::is_present(catalogue_file(folder, language));
}

Catalogue Assets::catalogue_of(const KnownLanguage& language) const {
    const fs::path file = catalogue_file(folder, language);
    try {
        return {os::read_file(file), language.plurals};
    } catch (const Error& error) {
        throw Error(file.string() + " cannot be read (" + error.what() + "); please install Gomoku again.");
    }
}

Assets Assets::load(const fs::path& folder) {
    const ui::FontFamily inter = Assets{folder, {}, {}}.fonts_for(kLanguages.front()).front();
    existing(inter.regular);
    existing(inter.bold);
    return {folder, existing(folder / "assets/icon.png"),
            read_picture(existing(folder / "assets/grain.png"))};
}

fs::path Assets::usual_folder() {
    const ui::Owned<char> base(SDL_GetBasePath());
    const fs::path beside = base ? base.get() : ".";
    return os::is_present(beside / "assets") ? beside : (beside / GOMOKU_DATA_FROM_BIN).lexically_normal();
}

}  // namespace gomoku::gui
