#include <thread>

#include "gomoku/lab/book_maker.hpp"
#include "gomoku/lab/examples.hpp"
#include "gomoku/lab/opening_trial.hpp"
#include "gomoku/lab/puzzle_maker.hpp"
#include "gomoku/lab/tuner.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/play/levels.hpp"

#include "flags.hpp"

namespace {

using namespace gomoku;

struct Flags {
    int threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
    lab::MatchPlan match;
    lab::SelfPlayPlan self_play;
    lab::OpeningTrial trial;
    std::string opening;
    std::uint64_t book_nodes = 2'000'000;
    int puzzle_percent = 100;
    int puzzle_games = 1'000'000;
    std::array<std::string, 2> players;
    std::vector<int> milliseconds{200};
    std::uint64_t nodes = 10'000;
    int from_level = 1;
    int to_level = play::kTopLevel;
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

CLI::App& match_command(CLI::App& app, const char* name, const char* description, Flags& flags) {
    CLI::App& command = *app.add_subcommand(name, description);
    command.add_option("--games", flags.match.games)->check(CLI::Range(2, 10'000'000));
    command.add_option("--size", flags.match.opening.size);
    command.add_option("--opening-nodes", flags.match.opening.nodes, "The search that finds an opening even");
    command.add_option("--seed", flags.match.seed);
    add_rule_flag(command, flags.match.opening.rule, "Default freestyle");
    return command;
}

void define_matches(CLI::App& app, Flags& flags) {
    CLI::App& match = match_command(app, "match", "Play two players against each other", flags);
    match.add_option("FIRST", flags.players[0], "PATH[,info=value], level=N or self[,key=value]")->required();
    match.add_option("SECOND", flags.players[1])->required();
    match.add_option("--ms", flags.milliseconds, "Time for a move; a second value for the second player")
        ->expected(1, 2);
    match.add_option("--test", flags.match.test_elo,
                     "Stop once it is clear whether FIRST gains this many Elo");
    match.callback([&] {
        lab::play_match({lab::player_from(flags.players[0]), lab::player_from(flags.players[1])},
                        flags.match_plan(), std::cout);
    });

    CLI::App& ladder = match_command(app, "ladder", "Play each level against the one below", flags);
    ladder.add_option("--from", flags.from_level)->check(CLI::Range(1, play::kTopLevel));
    ladder.add_option("--to", flags.to_level)->check(CLI::Range(1, play::kTopLevel));
    ladder.callback([&] {
        const auto player = [](int level) { return lab::player_from("level=" + std::to_string(level)); };
        for (int level = flags.from_level; level <= flags.to_level; ++level) {
            const lab::Results results =
                lab::play_match({player(level), player(level - 1)}, flags.match_plan(), std::cerr);
            std::cout << "level " << level << ": " << results.summary() << std::endl;
        }
    });

    CLI::App& trial =
        match_command(app, "opening", "Play one level against itself under an opening rule", flags);
    trial.add_option("OPENING", flags.opening, "Such as swap2, soosorv-8 or taraguchi-10")->required();
    trial.add_option("--level", flags.trial.level)->check(CLI::Range(1, play::kTopLevel));
    trial.add_flag("--random", flags.trial.against_random, "The second player opens at random");
    trial.callback([&] {
        const auto opening = opening_named(flags.opening);
        if (!opening || flags.match.opening.size < opening_rule(*opening).least_size)
            throw Error("there is no such opening on this board");
        flags.trial.opening = *opening;
        lab::try_opening(flags.trial, flags.match_plan(), std::cout);
    });

    CLI::App& tune = match_command(app, "tune", "Fit the search's numbers", flags);
    tune.add_option("--nodes", flags.nodes, "For each move");
    tune.callback([&] { lab::tune(flags.match_plan(), flags.nodes, std::cout); });
}

void define_learning(CLI::App& app, Flags& flags) {
    const auto network = [&] { return engine::Network::from_bytes(os::read_file(flags.network)); };
    const auto played = [&] {
        auto games = lab::read_games(flags.games);
        if (games.empty()) throw Error(flags.games + " holds no training game");
        return games;
    };

    CLI::App& games = *app.add_subcommand("self-play", "Play training games; run it again to resume");
    games.add_option("NETWORK", flags.network)->required();
    games.add_option("OUT", flags.output)->required();
    games.add_option("--games", flags.self_play.games)->check(CLI::PositiveNumber);
    games.add_option("--nodes", flags.self_play.nodes, "For each move")->check(CLI::PositiveNumber);
    games.add_option("--seed", flags.self_play.seed);
    games.callback([&, network] {
        flags.self_play.threads = flags.threads;
        lab::self_play(network(), flags.self_play, flags.output, std::cout);
    });

    CLI::App& clips = *app.add_subcommand("clips", "Turn training games into the trainer's input");
    clips.add_option("GAMES", flags.games)->required()->check(CLI::ExistingFile);
    clips.add_option("OUT", flags.output)->required();
    clips.callback([&, played] { lab::write_clips(played(), flags.output); });

    CLI::App& evaluate = *app.add_subcommand("evaluate", "Print what a network makes of training games");
    evaluate.add_option("NETWORK", flags.network)->required();
    evaluate.add_option("GAMES", flags.games)->required()->check(CLI::ExistingFile);
    evaluate.callback([&, network, played] {
        const engine::Network weights = network();
        for (const lab::TrainingGame& game : played()) lab::print_evaluations(game, weights, std::cout);
    });

    CLI::App& calibrate = *app.add_subcommand("calibrate", "Fit the curve from score to win chance");
    calibrate.add_option("GAMES", flags.games)->required()->check(CLI::ExistingFile);
    calibrate.callback([&, played] { std::cout << lab::fit_win_chance_scale(played()) << '\n'; });
}

void define_assets(CLI::App& app, Flags& flags) {
    CLI::App& puzzles = *app.add_subcommand("puzzles", "Make or extend the puzzle collection");
    puzzles.add_option("FILE", flags.output)->required();
    puzzles.add_option("--percent", flags.puzzle_percent, "Of the usual number of each kind")
        ->check(CLI::Range(1, 10'000));
    puzzles.add_option("--games", flags.puzzle_games, "The most to play");
    puzzles.callback([&] {
        lab::extend_puzzles(flags.output, flags.puzzle_percent, flags.puzzle_games, flags.threads, std::cout);
    });

    CLI::App& book = *app.add_subcommand("book", "Print the opening book");
    book.add_option("--nodes", flags.book_nodes, "For each position");
    book.callback([&] {
        for (const NamedOpening& opening : named_openings())
            lab::write_book(opening, flags.book_nodes, std::cout);
    });
}

}  // namespace

int main(int argc, char** argv) {
    Flags flags;
    return run_program(
        argc, argv, "gomoku-lab", "Matches, training and asset making, for developers.", [&](CLI::App& app) {
            app.require_subcommand(1)->fallthrough();
            app.add_option("--threads", flags.threads, "Games at a time (default: one for each core)")
                ->check(CLI::PositiveNumber);
            define_matches(app, flags);
            define_learning(app, flags);
            define_assets(app, flags);
        });
}
