#include "gomoku/play/live_game.hpp"

#include "gomoku/rules/error.hpp"

namespace gomoku::play {

namespace {

constexpr std::size_t kSmallMemory = std::size_t{1} << 20U;

}  // namespace

LiveGame::LiveGame(Session session, std::uint64_t seed, Milliseconds shortest_reply)
    : session_(std::move(session)), random_(seed), shortest_reply_(shortest_reply) {}

void LiveGame::update(Milliseconds elapsed) {
    // Time that passed before the turn changed is not the new actor's.
    if (stamp_ == session_.turn_stamp() && !failure_) {
        session_.spend(elapsed);
        thought_for_ += elapsed;
    }
    const bool hurried = session_.options().time.is_on() &&
                         session_.standing().time_left[session_.actor()] < 40 * shortest_reply_;
    if (stamp_ == session_.turn_stamp() && (hurried || thought_for_ >= shortest_reply_)) collect();
    if (stamp_ != session_.turn_stamp()) {
        job_.cancel();
        failure_.reset();
        thought_for_ = {};
        stamp_ = session_.turn_stamp();
    }
    if (is_thinking() && !job_.is_active()) think();
}

void LiveGame::wait_for_computer() {
    for (update({}); is_thinking(); update(shortest_reply_)) job_.wait();
}

void LiveGame::think() {
    const Colour colour = session_.actor();
    const Phase phase = session_.phase();
    const Options& options = session_.options();
    if (phase != Phase::Play) {
        job_.start([game = session_.game(), phase,
                    random = Random(random_.next())](const std::stop_token& stop) mutable {
            engine::Engine engine(kSmallMemory);
            const engine::Limits limits{.nodes = 400'000, .needs_score = true};
            if (phase == Phase::FirstChoice || phase == Phase::LastChoice) {
                return Action{.choice = choice_for(engine.search(game, limits, stop).score(),
                                                   phase == Phase::FirstChoice)};
            }
            const int missing = (phase == Phase::PlaceThree ? 3 : 5) - static_cast<int>(game.moves().size());
            const auto stones = even_stones(game, missing, engine, limits, random, stop);
            return Action{.moves = {stones.begin(), stones.end()}};
        });
        return;
    }
    Player& player = players_[colour];
    if (player.seat != options.seats[colour]) player = {options.seats[colour], nullptr};
    engine::TimeBudget budget{.increment = std::chrono::seconds(options.time.increment_seconds)};
    if (options.time.is_on()) budget.on_clock = session_.standing().time_left[colour];
    job_.start([&player, game = session_.game(), budget, seed = random_.next()](const std::stop_token& stop) {
        if (!player.bot) player.bot = make_bot(player.seat, seed);
        return Action{.moves = {player.bot->choose(game, budget, stop)}};
    });
}

void LiveGame::collect() {
    try {
        const auto action = job_.poll();
        if (!action) return;
        if (action->choice) session_.choose(*action->choice);
        for (const Move& move : action->moves) session_.play(move);
    } catch (const Error& error) {
        failure_ = error.what();
    }
}

bool LiveGame::offer_draw() {
    const auto human = session_.lone_human();
    if (!human || !accepts_draw(session_.game(), opponent(*human))) return false;
    session_.agree_draw();
    return true;
}

bool accepts_draw(const Game& game, Colour colour) {
    constexpr engine::Score kClearlyBetter = 40;
    const engine::Score score =
        engine::Engine(kSmallMemory).search(game, {.nodes = 20'000, .needs_score = true}).score();
    return (colour == game.to_move() ? score : -score) < kClearlyBetter;
}

}  // namespace gomoku::play
