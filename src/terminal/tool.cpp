#include "gomoku/terminal/tool.hpp"

#include <cmath>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/bots/balance.hpp"
#include "gomoku/coach/review.hpp"
#include "gomoku/coach/sentences.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/play/saving.hpp"
#include "gomoku/records/reading.hpp"
#include "gomoku/rules/named_opening.hpp"
#include "gomoku/rules/symmetry.hpp"
#include "gomoku/storage/json.hpp"
#include "gomoku/study/diagram.hpp"
#include "gomoku/terminal/report_text.hpp"
#include "gomoku/terminal/tool_files.hpp"

namespace gomoku::terminal {

namespace {

/// On the main line, with any remarks that follow that move.
records::GameTree::Node node_after(const records::GameTree& tree, std::optional<std::size_t> move) {
    if (move > tree.main_length()) throw Error(fmt::format("the game ends at move {}", tree.main_length()));
    records::GameTree::Node node = tree.main_end();
    while (move && tree.moves_to(node).size() > *move) node = tree.parent(node);
    return node;
}

/// Around each position of the game. A review can do without.
analysis::Entries stored_around(const Console& console, const ToolOptions& options, const Game& game) {
    analysis::Store store(options.store);
    analysis::Knowledge knowledge(store);
    try {
        for (std::size_t count = 0; count <= game.moves().size(); ++count)
            knowledge.recall_around(game.up_to(count));
    } catch (const Error& error) {
        print_notes(console, {fmt::format("The stored analysis cannot be used: {}", error.what())});
    }
    return knowledge.recalled();
}

std::string why(const coach::ReviewedMove& move, const Namer& namer) {
    return coach::explanation(move.reason, namer);
}

nlohmann::json review_json(const coach::Review& review, const Namer& namer) {
    nlohmann::json moves = nlohmann::json::array();
    for (const coach::ReviewedMove& move : review.moves) {
        moves.push_back({{"number", moves.size() + 1},
                         {"colour", move.mover == Colour::Black ? "black" : "white"},
                         {"played", namer(move.played)},
                         {"best", namer(move.best)},
                         {"verdict", name_of(move.grade)},
                         {"win_chance", std::round(move.chance_after * 1000) / 1000},
                         {"why", why(move, namer)},
                         {"motif", move.reason.motif ? nlohmann::json(info_of(*move.reason.motif).key)
                                                     : nlohmann::json()},
                         {"line", namer(move.reason.line)}});
    }
    return {{"moves", moves},
            {"decisive", review.decisive ? nlohmann::json(*review.decisive + 1) : nlohmann::json()}};
}

}  // namespace

void run_solve(const Console& console, const ToolOptions& options, bool fours_only) {
    const Game game = read_game(console, options);
    if (game.outcome()) console.err << "Note: The game is already over.\n";
    const engine::SolverLimits effort{milliseconds(options.seconds.value_or(10))};
    const engine::Solution solution =
        fours_only ? engine::solve_vcf(game, effort) : engine::solve_vct(game, game.to_move(), effort);
    if (solution.wins()) {
        console.out << "win " << Namer{Notation::Tournament, game.board().size()}(solution.line) << '\n';
    } else {
        console.out << (solution.verdict == engine::Verdict::None ? "none\n" : "unknown\n");
    }
}

void run_opening(const Console& console, const ToolOptions& options) {
    const auto opening = named_opening(read_game(console, options));
    console.out << (opening ? fmt::format("{} {}", opening->code, opening->name) : "none") << '\n';
}

void run_analyse(const Console& console, const ToolOptions& options, const AnalysisOptions& analysis) {
    const Game game = read_game(console, options);
    engine::Limits limits{.time = milliseconds(options.seconds.value_or(2)),
                          .lines = analysis.lines,
                          .threads = analysis.threads,
                          .needs_score = true};
    if (analysis.different)
        limits.among = analysis.even ? Twins(game.board()).first_of_each(engine::by_policy(game))
                                     : bots::different_moves(game);
    engine::Engine engine;
    const engine::Report report =
        analysis.even ? bots::even_moves(game, engine, limits) : engine.search(game, limits);
    if (report.lines.empty()) console.err << "Note: There is no move to make.\n";
    for (const engine::Line& line : report.lines)
        console.out << report_text(report, line, game.board().size()) << '\n';
}

void run_convert(const Console& console, const ToolOptions& options, const std::filesystem::path& target,
                 std::optional<std::size_t> move, bool force) {
    if (move && !study::is_diagram_name(target)) throw Error("--move is only for a .png or .svg diagram");
    const records::Document reading =
        read_file(console, options, records::format_of(target) == records::Format::Sgf);
    const records::Record& record = reading.record;
    if (study::is_diagram_name(target)) {
        const study::Diagram diagram = study::diagram_of(record, node_after(record.tree, move));
        return print_notes(console, naming_the_file(target, [&] {
                               insist_on_force(records::weigh_picture(target), force);
                               return study::save_diagram(diagram, target);
                           }));
    }
    records::Notes notes;
    records::note_moves_after_the_end(record, notes);
    naming_the_file(target, [&] {
        const auto format = records::format_of(target);
        if (!format) throw Error("the name must end in .txt, .sgf, .psq, .pos, .lib, .db, .png or .svg");
        records::Write write{record, reading.source, target, *format};
        if (reading.source.format == records::Format::Sgf && *format == records::Format::Sgf && !options.game)
            write.later_games = records::load_later_games(options.file, options.encoding);
        const auto [verdict, written, advice] =
            records::write_document(write, [&](const records::Verdict& cost) {
                insist_on_force(cost, force);
                return true;
            });
        for (const records::Notes& more : {verdict.left_out, advice})
            notes.insert(notes.end(), more.begin(), more.end());
    });
    print_notes(console, notes);
}

void run_review(const Console& console, const ToolOptions& options, bool as_json) {
    records::Record record = read_to_the_end(console, options);
    const Game game = record.game();
    const std::size_t opening_stones = play::open_document({std::move(record)}, {}).state.opening_stones();
    coach::Thoroughness thoroughness;
    if (options.seconds) thoroughness.time = milliseconds(*options.seconds);
    analysis::Knowledge knowledge(stored_around(console, options, game));
    const coach::Review review = coach::review(game, opening_stones, knowledge, thoroughness);
    const Namer namer{Notation::Tournament, game.board().size()};
    if (review.moves.empty()) console.err << "Note: The file holds no moves to review.\n";
    if (as_json) {
        console.out << storage::json_text(review_json(review, namer), 2) << '\n';
        return;
    }
    if (const auto index = review.decisive) {
        console.out << fmt::format("Move {} decided the game. {}\n\n", *index + 1,
                                   why(review.moves[*index], namer));
    }
    std::size_t number = 0;
    for (const coach::ReviewedMove& move : review.moves) {
        console.out << fmt::format("{:3} {} {:4} {:3.0f}% {}", ++number, name_of(move.mover),
                                   namer(move.played), 100 * move.chance_after, name_of(move.grade));
        if (move.grade > coach::Grade::Good)
            console.out << fmt::format(" (best {}) {}", namer(move.best), why(move, namer));
        console.out << '\n';
    }
}

}  // namespace gomoku::terminal
