#include "gomoku/terminal/protocol.hpp"

#include "flags.hpp"

int main(int argc, char** argv) {
    return gomoku::run_program(
        argc, argv, "pbrain-gomoku",
        "The Gomoku engine, for Gomocup managers. It speaks their protocol on standard input and output.",
        [](gomoku::CommandLine app) { app.run([] { gomoku::terminal::run_protocol({}); }); });
}
