#include "gomoku/analysis/questions.hpp"

namespace gomoku::analysis {

Findings outside_line(const Inquiry& inquiry, bots::OutsideEngine& engine, Milliseconds for_move) {
    constexpr std::size_t kLength = 8;
    Game game = inquiry.game;
    Findings findings;
    for (std::size_t ply = 0; ply < kLength && !game.outcome(); ++ply) {
        const Move move = engine.choose(game, {.for_move = for_move}, inquiry.stop);
        if (!move) break;
        if (ply == 0) findings = {.candidates = {Candidate{}}, .remark = engine.last_message()};
        findings.candidates.front().line.push_back(move);
        game.play(move);
        inquiry.tell(findings);
    }
    return findings;
}

}  // namespace gomoku::analysis
