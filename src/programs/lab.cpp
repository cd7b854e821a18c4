#include <iostream>
#include <sstream>
#include <thread>

#include "gomoku/base/error.hpp"
#include "gomoku/bots/levels.hpp"
#include "gomoku/lab/book_maker.hpp"
#include "gomoku/lab/examples.hpp"
#include "gomoku/lab/opening_trial.hpp"
#include "gomoku/lab/puzzle_maker.hpp"
#include "gomoku/lab/tuner.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/os/parallel.hpp"

#include "flags.hpp"
#include "gomoku/lab/strategy_maker.hpp"

namespace {

using namespace gomoku;

struct Flags {
    int threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
    lab::MatchPlan match;
    lab::SelfPlayPlan self_play;
    lab::OpeningTrial trial;
    std::string opening;
    std::uint64_t book_nodes = 1'000'000;
    int puzzle_percent = 100;
    int puzzle_games = 1'000'000;
    std::array<std::string, 2> players;
    std::vector<int> milliseconds{200};
    std::uint64_t nodes = 10'000;
    int from_level = 1;
    int to_level = kTopLevel;
    std::string network;
    std::string games;
    std::string output;

    lab::MatchPlan match_plan() const {
        lab::MatchPlan plan = match;
        plan.at_once = threads;
        plan.times = {Milliseconds(milliseconds.front()), Milliseconds(milliseconds.back())};
        return plan;
    }
};

CommandLine match_command(CommandLine app, const char* name, const char* description, Flags& flags) {
    const CommandLine command = app.subcommand(name, description);
    command.add("--games", &flags.match.games).within(2, 10'000'000);
    command.add("--size", &flags.match.opening.size);
    command.add("--opening-nodes", &flags.match.opening.nodes, "The search that finds an opening even");
    command.add("--seed", &flags.match.seed);
    command.add_rule([&](Rule rule) { flags.match.opening.rule = rule; }, "Default freestyle");
    return command;
}

void define_matches(CommandLine app, Flags& flags) {
    const CommandLine match = match_command(app, "match", "Play two players against each other", flags);
    match.add("FIRST", &flags.players[0], "PATH[,info=value], level=N or self[,key=value]").required();
    match.add("SECOND", &flags.players[1]).required();
    match.add("--ms", &flags.milliseconds, "Time for a move; a second value for the second player")
        .takes_up_to(2);
    match.add("--test", &flags.match.test_elo, "Stop once it is clear whether FIRST gains this many Elo");
    match.run([&] {
        lab::play_match({lab::player_from(flags.players[0]), lab::player_from(flags.players[1])},
                        flags.match_plan(), std::cout);
    });

    const CommandLine ladder = match_command(app, "ladder", "Play each level against the one below", flags);
    ladder.add("--from", &flags.from_level).within(1, kTopLevel);
    ladder.add("--to", &flags.to_level).within(1, kTopLevel);
    ladder.run([&] {
        const auto player = [](int level) { return lab::player_from("level=" + std::to_string(level)); };
        for (int level = flags.from_level; level <= flags.to_level; ++level) {
            const lab::Results results =
                lab::play_match({player(level), player(level - 1)}, flags.match_plan(), std::cerr);
            std::cout << "level " << level << ": " << results.summary() << std::endl;
        }
    });

    const CommandLine trial =
        match_command(app, "opening", "Play one level against itself under an opening rule", flags);
    trial.add("OPENING", &flags.opening, "Such as swap2, soosorv-8 or taraguchi-10").required();
    trial.add("--level", &flags.trial.level).within(1, kTopLevel);
    trial.add("--random", &flags.trial.against_random, "The second player opens at random");
    trial.run([&] {
        const auto opening = opening_named(flags.opening);
        if (!opening || flags.match.opening.size < opening_rule(*opening).least_size)
            throw Error("there is no such opening on this board");
        flags.trial.opening = *opening;
        lab::try_opening(flags.trial, flags.match_plan(), std::cout);
    });

    const CommandLine tune = match_command(app, "tune", "Fit the search's numbers", flags);
    tune.add("--nodes", &flags.nodes, "For each move");
    tune.run([&] { lab::tune(flags.match_plan(), flags.nodes, std::cout); });
}

void define_learning(CommandLine app, Flags& flags) {
    const auto network = [&] { return engine::Network::from_bytes(os::read_file(flags.network)); };
    const auto played = [&] {
        auto games = lab::read_games(flags.games);
        if (games.empty()) throw Error(flags.games + " holds no training game");
        return games;
    };

    const CommandLine games = app.subcommand("self-play", "Play training games; run it again to resume");
    games.add("NETWORK", &flags.network).required();
    games.add("OUT", &flags.output).required();
    games.add("--games", &flags.self_play.games).positive();
    games.add("--nodes", &flags.self_play.nodes, "For each move").positive();
    games.add("--careful", &flags.self_play.is_careful, "Play only the best moves, for calibrate");
    games.add("--seed", &flags.self_play.seed);
    games.run([&, network] {
        flags.self_play.threads = flags.threads;
        lab::self_play(network(), flags.self_play, flags.output, std::cout);
    });

    const CommandLine clips = app.subcommand("clips", "Turn training games into the trainer's input");
    clips.add("GAMES", &flags.games).required().existing_file();
    clips.add("OUT", &flags.output).required();
    clips.run([&, played] { lab::write_clips(played(), flags.output); });

    const CommandLine evaluate = app.subcommand("evaluate", "Print what a network makes of training games");
    evaluate.add("NETWORK", &flags.network).required();
    evaluate.add("GAMES", &flags.games).required().existing_file();
    evaluate.run([&, network, played] {
        const engine::Network weights = network();
        for (const lab::TrainingGame& game : played()) lab::print_evaluations(game, weights, std::cout);
    });

    const CommandLine calibrate = app.subcommand("calibrate", "Fit the chances of a win and of a draw");
    calibrate.add("GAMES", &flags.games).required().existing_file();
    calibrate.run([&, played] {
        const auto [scale, draw_shift] = lab::calibrate(played());
        std::cout << "scale: " << scale << "\ndraw_shift: " << draw_shift << '\n';
    });
}

void define_assets(CommandLine app, Flags& flags) {
    const CommandLine puzzles = app.subcommand("puzzles", "Make or extend the puzzle collection");
    puzzles.add("FILE", &flags.output).required();
    puzzles.add("--percent", &flags.puzzle_percent, "Of the usual number of each kind").within(1, 10'000);
    puzzles.add("--games", &flags.puzzle_games, "The most to play");
    puzzles.run([&] {
        lab::extend_puzzles(flags.output, flags.puzzle_percent, flags.puzzle_games, flags.threads, std::cout);
    });

    const CommandLine rate = app.subcommand("rate-puzzles", "Rate the puzzle collection again");
    rate.add("FILE", &flags.output).required().existing_file();
    rate.run([&] { lab::rate_puzzles(flags.output, flags.threads); });

    const CommandLine strategy =
        app.subcommand("strategy", "Solve the classic game, and write its quiet moves");
    strategy.add("FILE", &flags.output).required();
    strategy.run([&] { os::write_file(flags.output, lab::make_strategy(flags.threads)); });

    const CommandLine book = app.subcommand("book", "Print the opening book");
    book.add("--nodes", &flags.book_nodes, "For each position");
    book.run([&] {
        std::vector<std::ostringstream> parts(named_openings().size());
        os::run_jobs(static_cast<int>(parts.size()), flags.threads, [&](int job) {
            const auto index = static_cast<std::size_t>(job);
            lab::write_book(named_openings()[index], flags.book_nodes, parts[index]);
            return true;
        });
        for (const std::ostringstream& part : parts) std::cout << part.str();
    });
}

}  // namespace

int main(int argc, char** argv) {
    Flags flags;
    return run_program(
        argc, argv, "gomoku-lab", "Matches, training and asset making, for developers.",
        [&](CommandLine app) {
            app.add("--threads", &flags.threads, "Games at a time (default: one for each core)").positive();
            define_matches(app, flags);
            define_learning(app, flags);
            define_assets(app, flags);
        });
}
