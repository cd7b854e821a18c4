// Writes a picture of every scene, wide and tall. It needs no display.

#include <SDL_image.h>
#include <CLI/CLI.hpp>

#include "support/tour.hpp"

namespace gomoku::gui {

namespace {

struct Shape {
    const char* name;
    int width;
    int height;
};

void photograph(Driver& driver, const std::filesystem::path& file) {
    SDL_Renderer* renderer = driver.window().renderer();
    SDL_Point size{};
    SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
    const auto picture = ui::own(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 24, SDL_PIXELFORMAT_RGB24),
                                 "make a picture");
    driver.scenes().draw();
    ui::require(SDL_RenderReadPixels(renderer, nullptr, picture->format->format, picture->pixels,
                                     picture->pitch) == 0 &&
                    IMG_SavePNG(picture.get(), file.c_str()) == 0,
                "write " + file.string());
}

void photograph_all(const std::filesystem::path& folder, const Shape& shape, storage::Appearance appearance,
                    const std::string& language) {
    for (const tour::Walk walk : tour::kWalks) {
        Driver driver;
        driver.context().settings.change(
            [&](storage::Settings& settings) { settings.appearance = appearance; });
        driver.speak(language);
        driver.resize(shape.width, shape.height);
        if (shape.height > shape.width) driver.use_finger();
        walk(driver, [&](const std::string& name) {
            driver.resize(shape.width, shape.height);  // A walk may have restarted the window.
            if (!driver.is_finger()) driver.pointer(SDL_MOUSEMOTION, {0, 0});
            photograph(driver, folder / fmt::format("{}-{}.png", shape.name, name));
        });
    }
}

int run(int argc, char** argv) {
    std::filesystem::path folder;
    std::pair wide{1160, 780};
    std::pair tall{400, 840};
    std::string theme = "dark";
    std::string language = "en";
    const std::vector<std::string> themes(storage::kAppearanceKeys.begin(), storage::kAppearanceKeys.end());
    CLI::App app("Writes a picture of every scene: wide with a mouse, and tall with a finger.");
    app.add_option("folder", folder)->required();
    app.add_option("--wide", wide, "Width and height");
    app.add_option("--tall", tall, "Width and height");
    app.add_option("--theme", theme)->check(CLI::IsMember(themes));
    app.add_option("--language", language, "Such as ru or zh_CN");
    CLI11_PARSE(app, argc, argv);
    const auto appearance =
        static_cast<storage::Appearance>(std::find(themes.begin(), themes.end(), theme) - themes.begin());
    os::make_folder(folder);
    photograph_all(folder, {"wide", wide.first, wide.second}, appearance, language);
    photograph_all(folder, {"tall", tall.first, tall.second}, appearance, language);
    return 0;
}

}  // namespace

}  // namespace gomoku::gui

int main(int argc, char** argv) {
    try {
        return gomoku::gui::run(argc, argv);
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
