#include "gomoku/study/analyst.hpp"

#include "gomoku/base/error.hpp"
#include "gomoku/bots/levels.hpp"
#include "gomoku/bots/packing.hpp"

namespace gomoku::study {

namespace {

bool has_same_terms(const Game& one, const Game& other) {
    return one.rule() == other.rule() && one.board().size() == other.board().size();
}

/// Keeps its engines from one question to the next.
class Researcher {
  public:
    Findings operator()(const Game& game, const Question& question, const std::stop_token& stop,
                        const OnFindings& tell);

  private:
    Game last_game_;
    Question last_question_;
    std::optional<engine::Engine> engine_;
    std::optional<bots::OutsideEngine> outside_;
};

Findings Researcher::operator()(const Game& game, const Question& question, const std::stop_token& stop,
                                const OnFindings& tell) {
    // A window that is left open must not keep the processor busy for good.
    constexpr Milliseconds kLongestSearch = std::chrono::minutes(2);
    constexpr Milliseconds kLongestProof = std::chrono::seconds(30);
    constexpr int kCandidates = 5;
    if (!has_same_terms(game, last_game_) || question != last_question_) outside_.reset();
    last_game_ = game;
    last_question_ = question;
    const engine::SolverLimits effort{.time = kLongestProof, .stop = stop};
    switch (question.kind) {
        case Question::Kind::BlackWin: return forced_win(game, Colour::Black, effort);
        case Question::Kind::WhiteWin: return forced_win(game, Colour::White, effort);
        case Question::Kind::MoveMap: return move_map(game, effort, tell);
        case Question::Kind::Outside:
            if (!outside_) outside_.emplace(question.program);
            return outside_line(game, *outside_, question.for_move, stop, tell);
        case Question::Kind::BestMoves: break;
    }
    if (!engine_) engine_.emplace();
    return best_moves(game, *engine_,
                      {.time = kLongestSearch, .lines = kCandidates, .threads = bots::spare_threads()}, stop,
                      tell);
}

}  // namespace

void Analyst::follow(const Game& game, const Question& question) {
    if (game_ && has_same_terms(*game_, game) && game_->board() == game.board() &&
        game_->to_move() == game.to_move() && question == question_)
        return;
    stop();
    game_ = game;
    question_ = question;
    if (!game.outcome()) job_.start<Researcher>(game, question);
}

void Analyst::stop() {
    job_.cancel();
    game_.reset();
    findings_ = {};
    failure_.clear();
}

void Analyst::update() {
    if (auto findings = job_.take_interim()) findings_ = std::move(*findings);
    try {
        if (auto findings = job_.poll()) findings_ = std::move(*findings);
    } catch (const Error& error) {
        failure_ = error.what();
    }
}

}  // namespace gomoku::study
