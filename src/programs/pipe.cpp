#include <cmath>

#include "gomoku/terminal/pipe_player.hpp"

#include "flags.hpp"

int main(int argc, char** argv) {
    using namespace gomoku;
    using terminal::PipeOptions;
    PipeOptions options;
    double seconds = 2;
    const char* description =
        "Plays five in a row over standard input and output.\nA move is 'line column', with 0 0 at the lower "
        "left. 'draw' offers a draw.";
    return run_program(argc, argv, "five-in-a-row", description, [&](CommandLine app) {
        app.add("-f", &options.opponent_first, "The opponent plays black and moves first");
        app.add("-s", &options.size, "The board's size (default 10)")
            .within(PipeOptions::kSmallest, PipeOptions::kLargest);
        app.add("-b", &options.show_board, "Print the board after each computer move");
        app.add("-t", &seconds, "Seconds for a move (default 2, never more than 60)").seconds();
        app.run([&] {
            options.time = std::chrono::milliseconds(std::llround(seconds * 1000));
            terminal::run_pipe_player({}, options);
        });
    });
}
