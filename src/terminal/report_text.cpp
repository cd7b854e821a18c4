#include "gomoku/terminal/report_text.hpp"

#include <fmt/format.h>

#include "gomoku/rules/notation.hpp"

namespace gomoku::terminal {

std::string report_text(const engine::Report& report, const engine::Line& line, int size) {
    const std::string score = !engine::is_decided(line.score)
                                  ? fmt::format("{:+}", line.score)
                                  : fmt::format("{} in {}", engine::is_win(line.score) ? "win" : "loss",
                                                (engine::plies_to_five(line.score) + 1) / 2);
    return fmt::format("depth {} score {} nodes {} time {} line {}", report.depth, score, report.nodes,
                       report.time.count(), Namer{Notation::Tournament, size}(line.moves));
}

}  // namespace gomoku::terminal
