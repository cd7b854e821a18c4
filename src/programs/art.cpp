#include "gomoku/art/pictures.hpp"

#include "flags.hpp"

int main(int argc, char** argv) {
    std::string folder;
    return gomoku::run_program(
        argc, argv, "gomoku-art", "Makes the game's pictures, for developers.", [&](CLI::App& app) {
            app.add_option("FOLDER", folder)->required()->check(CLI::ExistingDirectory);
            app.callback([&] { gomoku::art::make_pictures(folder); });
        });
}
