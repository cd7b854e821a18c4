#include "gomoku/art/pictures.hpp"

#include "flags.hpp"

int main(int argc, char** argv) {
    std::string folder;
    return gomoku::run_program(argc, argv, "gomoku-art", "Makes the game's pictures, for developers.",
                               [&](gomoku::CommandLine app) {
                                   app.add("FOLDER", &folder).required().existing_folder();
                                   app.run([&] { gomoku::art::make_pictures(folder); });
                               });
}
