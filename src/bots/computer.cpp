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
    Action opening_action(const Seat& seat, const Match& match, const engine::TimeBudget& budget,
                          const std::stop_token& stop);

    /// The fifth moves that it chose together, and offers one by one.
    std::vector<Action> planned_;
    Board planned_for_;
    std::optional<Random> random_;
    std::unique_ptr<Bot> bot_;
};

Action Thinker::opening_action(const Seat& seat, const Match& match, const engine::TimeBudget& budget,
                               const std::stop_token& stop) {
    const Board& board = match.game().board();
    const auto due = static_cast<std::size_t>(match.prompt().value().count);
    if (match.prompt().value().task == Task::Offer && planned_for_ == board && due < planned_.size()) {
        const Action& next = planned_[planned_.size() - due];
        if (!Match(match).apply(match.on_turn(), next)) return next;
    }
    // The Gomocup protocol has no words for most openings, so our engine stands in for an outside one.
    constexpr int kStandInLevel = 11;
    engine::Engine engine(std::size_t{4} << 20U);
    const Effort effort =
        effort_at_level(seat.kind == Seat::Kind::Level ? seat.level : kStandInLevel, budget, board);
    planned_ = opening_actions(match, engine, effort, random_.value(), stop);
    planned_for_ = board;
    return planned_.front();
}

Action Thinker::operator()(const Seat& seat, std::uint64_t seed, const Match& match,
                           const engine::TimeBudget& budget, bool may_resign, const std::stop_token& stop) {
    if (!random_) random_.emplace(seed);
    const Prompt prompt = match.prompt().value();
    const Game& game = match.game();
    const Colour colour = match.colour_of(prompt.actor);
    if (match.is_in_opening()) return opening_action(seat, match, budget, stop);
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
