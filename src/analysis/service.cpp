#include "gomoku/analysis/service.hpp"

#include "gomoku/base/error.hpp"
#include "gomoku/bots/levels.hpp"
#include "gomoku/bots/packing.hpp"

namespace gomoku::analysis {

namespace {

bool has_same_terms(const Game& one, const Game& other) {
    return one.rule() == other.rule() && one.board().size() == other.board().size();
}

/// Keeps its engines from one question to the next.
class Researcher {
  public:
    Learning<Findings> operator()(const Game& game, const Question& question, const Entries& recalled,
                                  const std::stop_token& stop,
                                  const std::function<void(const Learning<Findings>&)>& tell) {
        if (!has_same_terms(game, last_game_) || question != last_question_) outside_.reset();
        last_game_ = game;
        last_question_ = question;
        Knowledge knowledge(recalled);
        const Inquiry inquiry{game, knowledge, stop, [&](const Findings& findings) {
                                  tell({findings, knowledge.learnt()});
                              }};
        try {
            return {answer(inquiry, question), knowledge.learnt()};
        } catch (const std::bad_alloc&) {
            throw Error(tr("there is not that much memory; give the analysis less under Settings"));
        }
    }

  private:
    engine::Engine& engine_for(const Question& question) {
        if (!engine_ || (question.megabytes != 0 && question.megabytes != megabytes_)) {
            megabytes_ = question.megabytes;
            engine_.emplace(megabytes_ != 0 ? static_cast<std::size_t>(megabytes_) << 20U
                                            : engine::Engine::kDefaultTableBytes);
        }
        return engine_.value();
    }

    Findings answer(const Inquiry& inquiry, const Question& question) {
        const engine::Limits limits{.time = question.time,
                                    .lines = question.lines,
                                    .threads = question.threads,
                                    .among = question.among};
        engine::ProverSettings prover{.time = question.time, .threads = question.threads};
        prover.megabytes = std::max(prover.megabytes, static_cast<std::size_t>(question.megabytes));
        switch (question.kind) {
            case Question::Kind::EvenMoves: return even_moves(inquiry, engine_for(question), limits);
            case Question::Kind::BlackWin: return forced_win(inquiry, Colour::Black);
            case Question::Kind::WhiteWin: return forced_win(inquiry, Colour::White);
            case Question::Kind::MoveMap: return move_map(inquiry);
            case Question::Kind::Proof: engine_.reset(); return proof_of(inquiry, prover, question.lines);
            case Question::Kind::Outside:
                if (!outside_) outside_.emplace(question.program);
                return outside_line(inquiry, *outside_, question.time.value());
            case Question::Kind::BestMoves: break;
        }
        return best_moves(inquiry, engine_for(question), limits);
    }

    Game last_game_;
    Question last_question_;
    std::optional<engine::Engine> engine_;
    int megabytes_ = 0;
    std::optional<bots::OutsideEngine> outside_;
};

}  // namespace

Question question_for(Question::Kind kind, const storage::Settings& settings) {
    const storage::AnalysisSettings& chosen = settings.analysis;
    return {
        .kind = kind,
        .lines = chosen.lines,
        .threads = chosen.threads > 0 ? std::min(chosen.threads, bots::all_threads()) : bots::spare_threads(),
        .megabytes = chosen.megabytes};
}

bool has_fifth_moves(const Game& game) {
    return game.rule() == Rule::Renju && game.board().stone_count() == 4 && game.to_move() == Colour::Black;
}

// NOLINTNEXTLINE(bugprone-exception-escape): taking the last findings fails only for want of memory.
Service::~Service() {
    stop();
}

void Service::follow(const Game& game, const Question& question) {
    if (game_ && has_same_terms(*game_, game) && game_->board() == game.board() &&
        game_->to_move() == game.to_move() && question == question_)
        return;
    stop();
    game_ = game;
    question_ = question;
    if (!game.outcome()) recalled_ = store_.recall({game});
}

void Service::stop() {
    take(job_.take_interim());
    job_.cancel();
    game_.reset();
    recalled_.reset();
    findings_ = {};
    kept_ = 0;
    failure_.clear();
}

void Service::take(std::optional<Learning<Findings>> answer) {
    if (!answer || !game_) return;
    findings_ = std::move(answer->result);
    store_.keep(std::string_view(answer->learnt).substr(kept_), *game_);
    kept_ = answer->learnt.size();
}

void Service::update() {
    if (store_.has_answered(recalled_)) {
        job_.start<Researcher>(game_.value(), question_, recalled_->value());
        recalled_.reset();
    }
    take(job_.take_interim());
    // Each report holds all that the job has learnt, so one that has run for hours starts again from the
    // store.
    if (constexpr std::size_t kMostHeld = 4'000'000; kept_ > kMostHeld && job_.is_active()) {
        job_.cancel();
        kept_ = 0;
        recalled_ = store_.recall({game_.value()});
    }
    try {
        take(job_.poll());
    } catch (const Error& error) {
        failure_ = error.what();
    }
}

}  // namespace gomoku::analysis
