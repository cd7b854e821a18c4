#include "gomoku/terminal/tool.hpp"

#include <iostream>

#include "gomoku/rules/board.hpp"
#include "gomoku/terminal/bench.hpp"

#include "flags.hpp"
#include "gomoku/base/error.hpp"
#include "gomoku/storage/folders.hpp"
#include "gomoku/study/worksheet.hpp"
#include "gomoku/terminal/proof_commands.hpp"

namespace {

using namespace gomoku;

struct Flags {
    terminal::ToolOptions options;
    std::filesystem::path target;
    std::optional<std::size_t> move;
    bool fours = false;
    bool json = false;
    std::string pupil;
    std::string paper;
    bool force = false;
    terminal::AnalysisOptions analysis;
    terminal::ProofOptions proof;
    std::vector<std::string> stores;
    int threads = 1;
    int depth = 16;
};

CommandLine file_command(CommandLine app, const char* name, const char* description, const char* seconds,
                         Flags& flags) {
    const CommandLine command = app.subcommand(name, description);
    command.add("FILE", &flags.options.file, "A game or position in any known format").required();
    command.add("--size", &flags.options.pos_size, "The board of a .pos file (default 15)")
        .within(kSmallestSize, kLargestSize);
    command.add("--game", &flags.options.game, "Which game of a file of many (default 1)")
        .within(1, 1'000'000);
    command.add_rule([&](Rule rule) { flags.options.rule = rule; }, "The rule, in place of the file's");
    command.add_encoding(flags.options.encoding);
    if (seconds != nullptr) command.add("--seconds", &flags.options.seconds, seconds).seconds();
    return command;
}

void define_proofs(CommandLine app, Flags& flags) {
    const char* const store = "The folder of results (default: the one that the window uses)";
    const char* const threads = "Default: one for each core";
    const CommandLine prove =
        file_command(app, "prove", "Prove a win or a loss for the side to move, with quiet moves too",
                     "When to give up (default never)", flags);
    prove.add("--store", &flags.proof.store, store);
    prove.add("--out", &flags.proof.out, "Write the proof to this SGF file");
    prove.add("--jobs", &flags.proof.jobs, "Write the positions that are still open into this folder");
    prove.add("--threads", &flags.proof.threads, threads).within(1, 1'024);
    prove.add("--memory", &flags.proof.megabytes, "In MB (default 4096)").within(16, 4'000'000);
    prove.add("--force", &flags.proof.force, "Replace a file even if that loses what it holds");
    prove.run([&] { terminal::run_prove({}, flags.options, flags.proof); });

    const CommandLine verify = app.subcommand("verify", "Check a proof against every defence");
    verify.add("PROOF", &flags.target, "An SGF file from `prove --out`").required();
    verify.add("--threads", &flags.proof.threads, threads).within(1, 1'024);
    verify.run([&] { terminal::run_verify({}, flags.target, flags.proof); });

    const CommandLine merge = app.subcommand("merge", "Add the results of other stores to one");
    merge.add("FOLDERS", &flags.stores, "The other stores").required().existing_folder();
    merge.add("--store", &flags.proof.store, store);
    merge.run([&] { terminal::run_merge({}, flags.stores, flags.proof); });
}

void define(CommandLine app, Flags& flags) {
    const CommandLine solve =
        file_command(app, "solve", "Prove a win by continuous threats for the side to move",
                     "When to give up (default 10)", flags);
    solve.add("--fours", &flags.fours, "Use continuous fours alone");
    solve.run([&] { terminal::run_solve({}, flags.options, flags.fours); });
    define_proofs(app, flags);

    const CommandLine analyse =
        file_command(app, "analyse", "Show the best lines", "Thinking time (default 2)", flags);
    analyse.add("--lines", &flags.analysis.lines, "How many (default 3)").within(1, 100);
    analyse.add("--threads", &flags.analysis.threads, "Default 1").within(1, 64);
    analyse.add("--even", &flags.analysis.even, "The moves that leave the game most even");
    analyse.add("--different", &flags.analysis.different, "Count symmetric moves once, as for fifth moves");
    analyse.run([&] { terminal::run_analyse({}, flags.options, flags.analysis); });

    file_command(app, "opening", "Name the Renju opening that a game begins with", nullptr, flags).run([&] {
        terminal::run_opening({}, flags.options);
    });

    const CommandLine review =
        file_command(app, "review", "Judge every move of a game", "Time for each move", flags);
    review.add("--json", &flags.json, "Print JSON");
    review.add("--for", &flags.pupil, "Add the lessons for this player").one_of({"black", "white"});
    review.run([&] {
        const Colour pupil = flags.pupil == "black" ? Colour::Black : Colour::White;
        terminal::run_review({}, flags.options, flags.json,
                             flags.pupil.empty() ? std::nullopt : std::optional(pupil));
    });

    const CommandLine convert =
        file_command(app, "convert", "Write a game in another format", nullptr, flags);
    convert
        .add("OUT", &flags.target,
             "Ends in .txt, .sgf, .psq, .pos, .lib or .db; in .png or .svg for a diagram; or in .pdf to "
             "print the games as problems")
        .required();
    convert.add("--move", &flags.move, "The move that a diagram shows (default the last)").within(0, 2'000);
    convert.add("--paper", &flags.paper, "The size of a PDF's pages (default a4)").one_of({"a4", "letter"});
    convert.add("--force", &flags.force, "Replace OUT even if that loses what it holds");
    convert.run([&] {
        if (study::is_pdf_name(flags.target) && !flags.move)
            return terminal::run_worksheet({}, flags.options, flags.target, flags.paper, flags.force);
        if (!flags.paper.empty()) throw gomoku::Error("--paper is only for a whole .pdf");
        terminal::run_convert({}, flags.options, flags.target, flags.move, flags.force);
    });

    const CommandLine bench = app.subcommand("bench", "Measure the search's speed");
    bench.add("--depth", &flags.depth, "Default 16").within(1, 40);
    bench.add("--threads", &flags.threads, "Default 1").within(1, 64);
    bench.run([&] { terminal::run_bench(std::cout, flags.depth, flags.threads); });
}

}  // namespace

int main(int argc, char** argv) {
    Flags flags;
    flags.options.store = storage::Folders::of_user().positions();
    return run_program(argc, argv, "gomoku-tool",
                       "Solves, reviews and converts Gomoku games. Points are in tournament notation.",
                       [&](CommandLine app) { define(app, flags); });
}
