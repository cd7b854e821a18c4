#include "gomoku/terminal/yixin_queries.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/analysis/proving.hpp"
#include "gomoku/records/claim.hpp"

namespace gomoku::terminal {

namespace {

/// What is known of a position, as a record of that board's.
struct YixinRecord {
    YixinRecord(const analysis::Fact& fact, Colour to_move) {
        if (const auto& proof = fact.proof) {
            const bool wins = proof->winner == to_move;
            const int plies = 2 * proof->moves - (wins ? 1 : 0);
            mark = wins ? int{'l'} : int{'w'};
            score = (wins ? 1 : -1) * (records::Claim::kFiveScore - plies);
            label = static_cast<char>(mark) + std::to_string(plies + 1);
        } else if (const auto& estimate = fact.estimate) {
            // A five that is only foreseen must not look like a proof.
            mark = -1;
            score = std::clamp(estimate->score, -engine::kLargestEstimate, engine::kLargestEstimate);
            depth = estimate->depth;
            label = fmt::format("{}%", std::clamp(static_cast<int>(100 * engine::win_chance(-score)), 0, 99));
        }
    }

    std::string numbers() const {
        constexpr int kExactBound = 3;
        return fmt::format("{} {} {}", score, depth, mark != 0 ? kExactBound : 0);
    }

    /// Its letters as the bytes of one number.
    int packed_label() const {
        int packed = 0;
        for (const char letter : label.substr(0, 4)) packed = packed * 256 + letter;
        return packed;
    }

    /// For the side that has just moved; 0 if nothing is known.
    int mark = 0;
    int score = 0;
    int depth = 0;
    std::string label;
};

}  // namespace

std::vector<std::string> YixinQueries::answer(std::string_view word, const Game& game) {
    is_in_use_ = true;
    analysis::Knowledge knowledge(store_);
    analysis::learn_strategy(knowledge, game);
    std::vector<std::string> lines;
    if (word.ends_with("one")) {
        const YixinRecord record(knowledge.of(game), game.to_move());
        lines.push_back(fmt::format("DATABASE ONE {} {} {}", record.mark, record.numbers(), record.label));
    }
    if (word.ends_with("all") || word.ends_with("allt")) {
        lines.emplace_back("DATABASE REFRESH");
        for (const analysis::Fact& move : knowledge.of_moves(game)) {
            const Point point = move.line.front();
            const YixinRecord record(knowledge.of(game.after(point)), opponent(game.to_move()));
            if (record.mark != 0)
                lines.push_back(fmt::format("DATABASE {} {} {} {} 0 ", point.column, point.row,
                                            record.packed_label(), record.numbers()));
        }
        lines.emplace_back("DATABASE DONE");
    }
    if (word.ends_with("text") || word.ends_with("allt")) lines.emplace_back("DATABASE TEXT \"\"");
    return lines;
}

void YixinQueries::keep(const Game& game, const engine::Report& report, bool is_whole) {
    if (!is_in_use_ || !has_folder_) return;
    analysis::Knowledge knowledge(store_);
    knowledge.learn(game, report, is_whole);
    store_.keep(analysis::entries_in(knowledge.learnt()));
}

}  // namespace gomoku::terminal
