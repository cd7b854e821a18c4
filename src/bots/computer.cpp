#include "gomoku/bots/computer.hpp"

#include "gomoku/base/random.hpp"
#include "gomoku/bots/bot.hpp"
#include "gomoku/bots/decisions.hpp"
#include "gomoku/bots/negotiator.hpp"
#include "gomoku/bots/packing.hpp"

namespace gomoku::bots {

namespace {

/// A seat's bot makes the ordinary moves; our own engine plays the opening.
class Thinker {
  public:
    Action operator()(const Seat& seat, std::uint64_t seed, const Match& match,
                      const engine::TimeBudget& budget, bool may_resign, const std::stop_token& stop);

  private:
    std::optional<Random> random_;
    std::unique_ptr<Bot> bot_;
};

Action Thinker::operator()(const Seat& seat, std::uint64_t seed, const Match& match,
                           const engine::TimeBudget& budget, bool may_resign, const std::stop_token& stop) {
    if (!random_) random_.emplace(seed);
    const Prompt prompt = match.prompt().value();
    const Game& game = match.game();
    const Colour colour = match.colour_of(prompt.actor);
    if (match.is_in_opening()) {
        // The Gomocup protocol has no words for most openings, so our engine stands in for an outside one.
        constexpr int kStandInLevel = 11;
        engine::Engine engine(std::size_t{4} << 20U);
        return opening_action(match, engine,
                              effort_at_level(seat.kind == Seat::Kind::Level ? seat.level : kStandInLevel,
                                              budget, game.board()),
                              *random_, stop);
    }
    const bool may_pass_back = may_pass(game) && !game.moves().empty() && !game.last_move();
    if (may_pass_back && accepts_draw(game, colour, stop)) return action::Pass{};
    const bool is_strong = seat.kind == Seat::Kind::Level && seat.level >= kFirstStrongLevel;
    if (may_resign && is_strong && is_past_hope(game, stop)) return action::Resign{};
    if (!bot_) bot_ = make_bot(seat, random_->next());
    return action_for(bot_->choose(game, budget, stop));
}

}  // namespace

void Computer::offer_draw(const Game& game, Colour own) {
    draw_answer_.start<Calling<accepts_draw>>(game, own);
}

std::optional<bool> Computer::poll_draw_answer() {
    return draw_answer_.poll();
}

void Computer::ask(const Match& match, const engine::TimeBudget& budget) {
    job_.start<Thinker>(seat_, seed_, match, budget, may_resign_ && may_resign_());
}

std::optional<Action> Computer::poll() {
    return job_.poll();
}

}  // namespace gomoku::bots
