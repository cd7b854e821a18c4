#include "gomoku/engine/prover.hpp"

#include <deque>
#include <future>

#include "gomoku/base/error.hpp"
#include "gomoku/engine/quiet_prover.hpp"

namespace gomoku::engine {

namespace {

/// One call of `prove`.
class ProofRun {
  public:
    ProofRun(const Game& game, const ProverSettings& settings)
        : game_(game),
          settings_(settings),
          engines_(static_cast<std::size_t>(std::max(settings.threads, 1))) {}

    std::optional<Proved> run() {
        constexpr int kRounds = 40;
        for (int round = 0; round < kRounds && !is_over();) {
            // The side that is ahead is the only one that can have a proof.
            Limits limits{.nodes = std::uint64_t{20'000} << std::min(round, 8), .needs_score = true};
            if (settings_.time) limits.time = time_left();
            const Score score = engines_.front().search(game_, limits, settings_.stop).score();
            const Colour attacker = score > 0 ? game_.to_move() : opponent(game_.to_move());
            if (const std::optional<Win> win = run_round(attacker, round))
                return Proved{{game_, attacker, win->attack, attacks_}, line_of(game_, attacker, *win)};
            if (is_full()) {
                make_room();
            } else {
                ++round;
            }
        }
        return std::nullopt;
    }

  private:
    using SteadyClock = std::chrono::steady_clock;

    bool is_over() const {
        return settings_.stop.stop_requested() || (settings_.time && time_left() <= Milliseconds(0));
    }

    Milliseconds time_left() const {
        return settings_.time.value() - std::chrono::duration_cast<Milliseconds>(SteadyClock::now() - start_);
    }

    std::size_t most_bytes() const { return settings_.megabytes << 20U; }

    bool is_full() {
        return attacks_->bytes() + tables_[Colour::Black].bytes() + tables_[Colour::White].bytes() >
               most_bytes();
    }

    /// The memory then leads back to where the work was.
    void make_room() {
        for (const Colour colour : kColours) tables_[colour].forget_results();
        if (!settings_.needs_strategy) attacks_ = std::make_shared<AttackPool>();
        if (attacks_->bytes() > most_bytes() / 4 * 3)
            throw Error("the whole proof needs more than " + std::to_string(settings_.megabytes) +
                        " MB of memory");
    }

    void tell(const ProverProgress& progress) {
        const std::unique_lock lock(telling_, std::try_to_lock);
        if (!lock || !settings_.progress || SteadyClock::now() - told_ < std::chrono::seconds(1)) return;
        told_ = SteadyClock::now();
        settings_.progress(progress);
    }

    std::optional<Win> work(std::size_t thread, Colour attacker, int round, std::stop_source& done) {
        const auto search = [&, thread](const Game& game, Limits limits) {
            if (settings_.time) limits.time = time_left();
            return engines_[thread].search(game, limits, done.get_token());
        };
        const auto poll = [&](const ProverProgress& progress) {
            tell(progress);
            return done.stop_requested() || is_over() || is_full();
        };
        try {
            const QuietProver::Tools tools{settings_, tables_[attacker], *attacks_, search, poll};
            const std::optional<Win> win = QuietProver(game_, attacker, tools).run(round);
            done.request_stop();
            return win;
        } catch (...) {
            done.request_stop();  // Or the others would be waited for.
            throw;
        }
    }

    std::optional<Win> run_round(Colour attacker, int round) {
        std::stop_source done;
        const std::stop_callback on_stop(settings_.stop, [&] { done.request_stop(); });
        std::vector<std::future<std::optional<Win>>> helpers;
        for (std::size_t thread = 1; thread < engines_.size(); ++thread)
            helpers.push_back(
                std::async(std::launch::async, [&, thread] { return work(thread, attacker, round, done); }));
        std::optional<Win> win = work(0, attacker, round, done);
        for (auto& helper : helpers) {
            if (const auto found = helper.get(); !win) win = found;
        }
        return win;
    }

    const Game& game_;
    const ProverSettings& settings_;
    SteadyClock::time_point start_ = SteadyClock::now();
    std::mutex telling_;
    SteadyClock::time_point told_ = start_;
    std::shared_ptr<AttackPool> attacks_ = std::make_shared<AttackPool>();
    std::deque<Engine> engines_;
    PerColour<ProofTable> tables_;
};

}  // namespace

std::optional<Proved> prove(const Game& game, const ProverSettings& settings) {
    if (game.outcome() || !has_room_for_five(game.board())) return std::nullopt;
    return ProofRun(game, settings).run();
}

}  // namespace gomoku::engine
