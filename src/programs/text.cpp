#include <random>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/bots/levels.hpp"
#include "gomoku/os/environment.hpp"
#include "gomoku/storage/folders.hpp"
#include "gomoku/terminal/text_menu.hpp"

#include "flags.hpp"

int main(int argc, char** argv) {
    using namespace gomoku;
    std::string level = "0";
    std::string encoding;
    return run_program(argc, argv, "gomoku-text", "Gomoku as a text menu.", [&](CommandLine app) {
        app.add("--level", &level, "The computer's level: 0 (the Blocker) to 13, or a level's name");
        app.add_encoding(encoding);
        app.run([&] {
            const auto number = bots::level_named(level);
            if (!number) throw Error(excerpt(level) + " is not a level; they are 0 (the Blocker) to 13");
            const bool is_terminal = os::output_is_terminal() && os::variable("TERM") != "dumb";
            terminal::run_text_menu({}, {*number,
                                         {is_terminal, is_terminal && !os::variable("NO_COLOR")},
                                         storage::Folders::of_user().saves(),
                                         std::random_device()(),
                                         encoding});
        });
    });
}
