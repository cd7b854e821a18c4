#include "gomoku/terminal/tool.hpp"

#include <cmath>

#include <fmt/format.h>
#include <algorithm>

#include "gomoku/base/error.hpp"
#include "gomoku/bots/balance.hpp"
#include "gomoku/bots/levels.hpp"
#include "gomoku/coach/set_file.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/os/parallel.hpp"
#include "gomoku/play/saving.hpp"
#include "gomoku/records/reading.hpp"
#include "gomoku/rules/named_opening.hpp"
#include "gomoku/rules/symmetry.hpp"
#include "gomoku/storage/json.hpp"
#include "gomoku/study/diagram.hpp"
#include "gomoku/study/worksheet.hpp"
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
        if (!format)
            throw Error("the name must end in .txt, .sgf, .psq, .pos, .lib, .db, .png, .svg or .pdf");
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

void run_worksheet(const Console& console, const ToolOptions& options, const std::filesystem::path& target,
                   std::string_view paper, bool force) {
    records::Notes notes;
    const coach::ProblemSet set = naming_the_file(
        options.file, [&] { return coach::load_problem_set(options.file, read_options(options), notes); });
    naming_the_file(target, [&] { insist_on_force(records::weigh_worksheet(target), force); });
    std::vector<coach::AnswerKey> keys(set.problems.size());
    constexpr int kMostSolvers = 8;  // Each may take 80 MB.
    os::run_jobs(static_cast<int>(keys.size()), std::min(bots::all_threads(), kMostSolvers), [&](int job) {
        const auto index = static_cast<std::size_t>(job);
        const coach::Puzzle& problem = set.problems[index];
        const Game game(options.rule.value_or(problem.game.rule()), problem.game.board(),
                        problem.game.to_move());
        keys[index] = coach::answer_key({problem.goal, 0, 0, game});
        return true;
    });
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const Namer namer{Notation::Tournament, keys[index].problem.game.board().size()};
        if (keys[index].answers.size() != 1)
            notes.push_back(fmt::format("Problem {}. {}", index + 1, coach::verdict_on(keys[index], namer)));
    }
    const auto pages = study::worksheet_of(
        set.label(), keys, paper == study::kLetter.key ? study::kLetter : study::kA4, Notation::Tournament);
    naming_the_file(target, [&] { os::write_file(target, study::write_pdf(pages, notes)); });
    print_notes(console, notes);
}

}  // namespace gomoku::terminal
