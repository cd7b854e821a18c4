#include "gomoku/terminal/tool.hpp"
#include "gomoku/rules/board.hpp"
#include "gomoku/terminal/bench.hpp"

#include "flags.hpp"

namespace {

using namespace gomoku;

struct Flags {
    terminal::ToolOptions options;
    std::filesystem::path target;
    std::optional<std::size_t> move;
    bool fours = false;
    bool json = false;
    bool force = false;
    terminal::AnalysisOptions analysis;
    int threads = 1;
    int depth = 16;
};

CLI::App& file_command(CLI::App& app, const char* name, const char* description, const char* seconds,
                       Flags& flags) {
    CLI::App& command = *app.add_subcommand(name, description);
    command
        .add_option_function<std::string>(
            "FILE", [&](const std::string& path) { flags.options.file = path; },
            "A game or position in any known format")
        ->required();
    command.add_option("--size", flags.options.pos_size, "The board of a .pos file (default 15)")
        ->check(CLI::Range(kSmallestSize, kLargestSize));
    command.add_option("--game", flags.options.game, "Which game of a file of many (default 1)")
        ->check(CLI::Range(1, 1'000'000));
    add_rule_flag(command, flags.options.rule, "The rule, in place of the file's");
    add_encoding_flag(command, flags.options.encoding);
    if (seconds != nullptr)
        command.add_option("--seconds", flags.options.seconds, seconds)->check(seconds_check());
    return command;
}

void define(CLI::App& app, Flags& flags) {
    app.require_subcommand(1);

    CLI::App& solve = file_command(app, "solve", "Prove a win by continuous threats for the side to move",
                                   "When to give up (default 10)", flags);
    solve.add_flag("--fours", flags.fours, "Use continuous fours alone");
    solve.callback([&] { terminal::run_solve({}, flags.options, flags.fours); });

    CLI::App& analyse =
        file_command(app, "analyse", "Show the best lines", "Thinking time (default 2)", flags);
    analyse.add_option("--lines", flags.analysis.lines, "How many (default 3)")->check(CLI::Range(1, 100));
    analyse.add_option("--threads", flags.analysis.threads, "Default 1")->check(CLI::Range(1, 64));
    analyse.add_flag("--even", flags.analysis.even, "The moves that leave the game most even");
    analyse.add_flag("--different", flags.analysis.different,
                     "Count symmetric moves once, as for fifth moves");
    analyse.callback([&] { terminal::run_analyse({}, flags.options, flags.analysis); });

    file_command(app, "opening", "Name the Renju opening that a game begins with", nullptr, flags)
        .callback([&] { terminal::run_opening({}, flags.options); });

    CLI::App& review = file_command(app, "review", "Judge every move of a game", "Time for each move", flags);
    review.add_flag("--json", flags.json, "Print JSON");
    review.callback([&] { terminal::run_review({}, flags.options, flags.json); });

    CLI::App& convert = file_command(app, "convert", "Write a game in another format", nullptr, flags);
    convert
        .add_option_function<std::string>(
            "OUT", [&](const std::string& path) { flags.target = path; },
            "Ends in .txt, .sgf, .psq, .pos or .lib; or in .png or .svg for a diagram")
        ->required();
    convert.add_option("--move", flags.move, "The move that a diagram shows (default the last)")
        ->check(CLI::Range(0, 2'000));
    convert.add_flag("--force", flags.force, "Replace OUT even if that loses what it holds");
    convert.callback(
        [&] { terminal::run_convert({}, flags.options, flags.target, flags.move, flags.force); });

    CLI::App& bench = *app.add_subcommand("bench", "Measure the search's speed");
    bench.add_option("--depth", flags.depth, "Default 16")->check(CLI::Range(1, 40));
    bench.add_option("--threads", flags.threads, "Default 1")->check(CLI::Range(1, 64));
    bench.callback([&] { terminal::run_bench(std::cout, flags.depth, flags.threads); });
}

}  // namespace

int main(int argc, char** argv) {
    Flags flags;
    return run_program(argc, argv, "gomoku-tool",
                       "Solves, reviews and converts Gomoku games. Points are in tournament notation.",
                       [&](CLI::App& app) { define(app, flags); });
}
