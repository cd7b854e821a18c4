#include "gomoku/terminal/proof_commands.hpp"

#include <fmt/format.h>

#include "gomoku/analysis/proving.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/bots/levels.hpp"
#include "gomoku/records/proof_file.hpp"
#include "gomoku/records/reading.hpp"
#include "gomoku/rules/notation.hpp"
#include "gomoku/rules/proof_check.hpp"
#include "gomoku/storage/folders.hpp"
#include "gomoku/terminal/tool_files.hpp"

namespace gomoku::terminal {

namespace fs = std::filesystem;

namespace {

fs::path store_folder(const ProofOptions& proof) {
    return proof.store.empty() ? storage::Folders::of_user().positions() : proof.store;
}

int threads_of(const ProofOptions& proof) {
    return proof.threads > 0 ? proof.threads : bots::all_threads();
}

std::string line_text(const Game& game, const std::vector<Move>& line) {
    std::string text;
    for (const Move move : line) text += ' ' + Namer{Notation::Tournament, game.board().size()}(move);
    return text;
}

std::string win_text(Colour winner, int moves) {
    return fmt::format("{} wins in at most {} {}.", name_of(winner), moves, moves == 1 ? "move" : "moves");
}

/// One run of `prove`.
class ProofCommand {
  public:
    ProofCommand(const Console& console, Game game, const ProofOptions& options)
        : console_(console), game_(std::move(game)), options_(options), store_(store_folder(options)) {}

    void run(std::optional<double> seconds) {
        analysis::settle_plan(knowledge_, game_);
        const analysis::Fact known = knowledge_.of(game_);
        const bool is_known = known.proof && (known.proof->winner != game_.to_move() || !known.line.empty());
        const bool only_splits = !options_.jobs.empty() && !seconds && !is_known;
        std::optional<engine::Proved> proved;
        if (!only_splits && (!is_known || !options_.out.empty())) proved = prove(seconds);
        if (!options_.jobs.empty() && !knowledge_.of(game_).proof) write_jobs();
        knowledge_.pass_up(game_);
        keep();
        // The move is that of the proof that is written.
        print(proved ? analysis::Fact{{{proved->proof.winner, proved->win.moves}}, {}, proved->win.line}
                     : knowledge_.of(game_));
        if (options_.out.empty()) return;
        if (!proved) {
            console_.err << "Note: No proof is written, since none was finished.\n";
            return;
        }
        naming_the_file(options_.out,
                        [&] { os::write_file(options_.out, records::write_proof(proved->proof)); });
    }

  private:
    /// A proof is worth having even if it cannot be kept.
    void keep() {
        constexpr std::size_t kMostHeld = 4'000'000;
        try {
            store_.keep(analysis::entries_in(std::string_view(knowledge_.learnt()).substr(kept_)));
            if (knowledge_.learnt().size() > kMostHeld) knowledge_ = analysis::Knowledge(store_);
            kept_ = knowledge_.learnt().size();
        } catch (const Error& error) {
            if (!has_complained_)
                console_.err << "Note: The results cannot be stored: " << printable(error.what()) << '\n';
            has_complained_ = true;
        }
    }

    std::optional<engine::Proved> prove(std::optional<double> seconds) {
        int ticks = 0;
        engine::ProverSettings settings{.threads = threads_of(options_),
                                        .megabytes = static_cast<std::size_t>(options_.megabytes),
                                        .needs_strategy = !options_.out.empty()};
        if (seconds) settings.time = milliseconds(*seconds);
        settings.progress =
            [&, start = std::chrono::steady_clock::now()](const engine::ProverProgress& progress) {
                keep();
                ++ticks;
                if (ticks > 10 && ticks % 10 != 0) return;
                const auto time =
                    std::chrono::floor<std::chrono::seconds>(std::chrono::steady_clock::now() - start);
                console_.err << fmt::format(
                    "{} s, for {}: {} quiet wins, {:.1f}% of the defences, at{}\n", time.count(),
                    name_of(progress.attacker), progress.positions, 100 * progress.share,
                    progress.line.empty() ? " the start" : line_text(game_, progress.line));
            };
        console_.err << fmt::format("Proving on {} {}.\n", settings.threads,
                                    settings.threads == 1 ? "thread" : "threads");
        return analysis::prove_with(knowledge_, game_, settings);
    }

    void write_jobs() {
        const std::vector<Game> jobs = analysis::open_positions(knowledge_, game_);
        analysis::settle_plan(knowledge_, game_);
        naming_the_file(options_.jobs, [&] { os::make_folder(options_.jobs); });
        for (const Game& job : jobs) {
            const fs::path file = options_.jobs / fmt::format("{:016x}.sgf", PositionKey(job).hash());
            naming_the_file(file, [&] {
                records::write_document({{job.rule(), job.board(), job.to_move()}, {}, file},
                                        [&](const records::Verdict& cost) {
                                            insist_on_force(cost, options_.force);
                                            return true;
                                        });
            });
        }
        console_.err << fmt::format("Open positions written to {}: {}\n", printable(options_.jobs.string()),
                                    jobs.size());
    }

    void print(const analysis::Fact& fact) const {
        const bool wins = fact.is_won_by(game_.to_move());
        if (!fact.proof || (wins && fact.line.empty())) {
            console_.out << "unknown" << std::endl;
            return;
        }
        console_.err << win_text(fact.proof->winner, fact.proof->moves) << '\n';
        console_.out << (wins ? "win" + line_text(game_, {fact.line.front()}) : "loss") << std::endl;
    }

    const Console& console_;
    Game game_;
    const ProofOptions& options_;
    analysis::Store store_;
    analysis::Knowledge knowledge_{store_};
    std::size_t kept_ = 0;
    bool has_complained_ = false;
};

std::string flaw_text(const Proof& proof, const Flaw& flaw) {
    const std::string place =
        flaw.line.empty() ? "at the start" : "after" + line_text(proof.start, flaw.line);
    switch (flaw.kind) {
        case Flaw::Kind::GameOver: return "the game is over at the start";
        case Flaw::Kind::NoAnswer: return "it has no answer " + place;
        case Flaw::Kind::IllegalAnswer: return "the winner has played on a taken or forbidden point " + place;
        case Flaw::Kind::LoserMakesFive: break;
    }
    return "the loser has five " + place;
}

}  // namespace

void run_prove(const Console& console, const ToolOptions& options, const ProofOptions& proof) {
    Game game = read_game(console, options);
    if (!proof.out.empty())
        naming_the_file(proof.out, [&] {
            os::check_path(proof.out);
            if (!fs::is_directory(fs::absolute(proof.out).parent_path()))
                throw Error("its folder does not exist");
            insist_on_force(records::weigh_proof(proof.out), proof.force);
        });
    if (const auto& outcome = game.outcome()) {
        console.err << "Note: The game is already over.\n";
        console.out << (outcome->winner == opponent(game.to_move()) ? "loss\n" : "unknown\n");
        return;
    }
    ProofCommand(console, std::move(game), proof).run(options.seconds);
}

void run_verify(const Console& console, const fs::path& file, const ProofOptions& proof) {
    naming_the_file(file, [&] {
        const Proof read = records::within_memory(
            [&] { return records::read_proof(os::read_file(file, records::kLargestProof)); });
        const ProofCheck check = check_proof(read, threads_of(proof));
        if (check.flaw) throw Error("the proof fails: " + flaw_text(read, *check.flaw));
        console.out << fmt::format("The proof is whole, under {} with {} to move. {}\n",
                                   name_of(read.start.rule()), name_of(read.start.to_move()),
                                   win_text(read.winner, check.moves));
    });
}

void run_merge(const Console& console, const std::vector<std::string>& folders, const ProofOptions& proof) {
    analysis::Store store(store_folder(proof));
    for (const fs::path folder : folders) {
        if (os::is_same_file(folder, store_folder(proof))) continue;
        naming_the_file(folder, [&] {
            analysis::Store other(folder);
            if (other.size() == 0)
                console.err << "Note: " << printable(folder.string()) << " holds no results.\n";
            other.read_all([&](const std::vector<analysis::Entry>& entries) { store.keep(entries); });
        });
    }
    console.out << fmt::format("Results in the store: {}\n", store.size());
}

}  // namespace gomoku::terminal
