#include "gomoku/play/computer.hpp"

#include "gomoku/play/decisions.hpp"

namespace gomoku::play {

namespace {

constexpr std::uint64_t kOpeningNodes = 400'000;

/// The first of `stones` that would leave the game even. The rest are chosen afresh, each a little better.
Point opening_stone(const Game& game, std::size_t stones, Random& random, const std::stop_token& stop) {
    engine::Engine engine(std::size_t{1} << 20U);
    const engine::Limits limits{.nodes = stones == 1 ? kOpeningNodes : kOpeningNodes / 4};
    return even_stones(game, static_cast<int>(stones), engine, limits, random, stop).front();
}

}  // namespace

void Computer::ask(const Match& match, const engine::TimeBudget& budget) {
    const bool may_resign = may_resign_ && may_resign_();
    job_.start([=, this](const std::stop_token& stop) { return answer(match, budget, may_resign, stop); });
}

Action Computer::answer(const Match& match, const engine::TimeBudget& budget, bool may_resign,
                        const std::stop_token& stop) {
    const Prompt prompt = match.prompt().value();
    const Game& game = match.game();
    switch (prompt.task) {
        case Task::AnswerDraw:
            return action::AnswerDraw{accepts_draw(game, match.colour_of(prompt.actor), stop)};
        case Task::Choose: {
            const engine::Score score = engine::assess(game, kOpeningNodes, stop).score();
            return action::Choose{
                choice_for(game.to_move() == Colour::White ? score : -score, prompt.may_defer())};
        }
        case Task::Place: break;
    }
    if (prompt.opening_stones > 0)
        return action_for(opening_stone(game, prompt.opening_stones, random_, stop));
    const bool is_strong = seat_.kind == Seat::Kind::Level && seat_.level >= kFirstStrongLevel;
    if (may_resign && is_strong && is_past_hope(game, stop)) return action::Resign{};
    if (!bot_) bot_ = make_bot(seat_, random_.next());
    return action_for(bot_->choose(game, budget, stop));
}

}  // namespace gomoku::play
