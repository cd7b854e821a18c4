#include "gomoku/engine/quiet_prover.hpp"

#include <algorithm>
#include <deque>

#include "gomoku/engine/moves.hpp"
#include "gomoku/engine/threat_prover.hpp"

namespace gomoku::engine {

namespace {

// For a strategy that won in a similar position.
constexpr std::uint64_t kNodesForAQuickTry = 3'000;
constexpr std::uint64_t kNodesForALongTry = 100'000;
// For a series of threats, before and after the engine has called the win clear.
constexpr std::uint64_t kNodesForEasyThreats = 3'000;
constexpr std::uint64_t kNodesForHardThreats = 60'000;
constexpr std::uint64_t kNodesForAChoice = 20'000;
constexpr Score kClearWin = 1'000;
constexpr Score kNearlyAsGood = 100;

}  // namespace

QuietProver::QuietProver(const Game& game, Colour attacker, Tools tools)
    : board_(game, attacker), position_(board_.position()), tools_(std::move(tools)) {}

QuietProver::Choice QuietProver::choice_of(Point move, Score score, Hints hints) {
    const auto hint = std::ranges::find(hints, Move(move), &Attack::move);
    return {cell_of(move), score, hint != hints.end() ? *hint : nullptr};
}

bool QuietProver::must_stop() {
    ProverProgress progress{board_.attacker(), tools_.table.quiet_wins, line_};
    double part = 1;
    for (const auto [done, all] : tallies_) {
        part /= all;
        progress.share += part * done;
    }
    is_stopped_ = is_stopped_ || tools_.poll(progress);
    return is_stopped_;
}

std::optional<Win> QuietProver::run(int round) {
    round_ = round;
    const Score floor = 150 - 150 * round;
    if (position_.to_move() == board_.attacker()) return solve({}, floor);
    Attack first;
    std::optional<Win> win = defend(first, nullptr, floor);
    if (win) win->attack = tools_.attacks.add(std::move(first));
    return win;
}

/// The attacker is to move. A score below `floor` shows that an earlier attack was not as good as it looked.
std::optional<Win> QuietProver::solve(Hints hints, Score floor) {
    if (position_.has(board_.attacker(), kFive)) return board_.try_out(nullptr, 0);
    for (const Attack* hint : hints) {
        if (auto win = board_.try_out(hint, kNodesForAQuickTry)) return win;
    }
    const std::uint64_t key = position_.key();
    const auto [known, is_given_up] = tools_.table.with(key, round_, [](ProofTable::Entry& entry) {
        ++entry.visitors;
        return std::pair(entry.win, entry.is_given_up);
    });
    std::optional<Win> win;
    if (known) {
        win = *known;
    } else if (!is_given_up && !must_stop()) {
        win = solve_anew(hints, floor);
    }
    tools_.table.with(key, round_, [&](ProofTable::Entry& entry) {
        --entry.visitors;
        if (win && !entry.win) entry.win = std::make_shared<const Win>(*win);
    });
    return win;
}

std::optional<Win> QuietProver::recall(Hints hints) {
    const auto known = tools_.settings.memory.recall(board_.game());
    if (!known) return std::nullopt;
    const Point move = known->line.at(0);
    if (!tools_.settings.needs_strategy) {
        Win win{tools_.attacks.add({move}), known->moves};
        win.relevance.add_everything();
        return win;
    }
    if (auto win = win_by_threats(kNodesForHardThreats / 4)) return win;
    return attack(choice_of(move, 0, hints), -kInfinite);
}

std::optional<Win> QuietProver::win_by_threats(std::uint64_t nodes) {
    constexpr std::uint64_t kSlice = 5'000;
    ThreatProver prover(board_, tools_.attacks);
    for (std::uint64_t done = 0; done < nodes && (done == 0 || !must_stop()); done += kSlice) {
        if (auto win = prover.run(std::min(kSlice, nodes - done))) return win;
    }
    return std::nullopt;
}

std::optional<Win> QuietProver::solve_anew(Hints hints, Score floor) {
    if (proven_plies(position_) < 0 || position_.free_count() == 0) return std::nullopt;
    if (!position_.has(opponent(board_.attacker()), kFive)) {
        if (auto win = win_by_threats(kNodesForEasyThreats)) return win;
    }
    if (auto win = recall(hints)) return win;
    for (const Attack* hint : hints) {
        if (auto win = board_.try_out(hint, kNodesForALongTry)) return win;
    }
    return attack_quietly(hints, floor);
}

/// The less clear the win, the more work hangs on the choice.
Report QuietProver::search_until_clear(const Game& game, Limits& limits, Score floor) {
    Report report = tools_.search(game, limits);
    for (const Score clear : {kClearWin, kClearWin * 3 / 4}) {
        if (report.score() >= std::max(clear, floor) || is_loss(report.score()) || must_stop()) break;
        limits.nodes = limits.nodes.value() * 5;
        report = tools_.search(game, limits);
    }
    return report;
}

QuietProver::Choice QuietProver::choose(const Game& game, Hints hints, const std::vector<Point>& failed,
                                        Score floor) {
    Limits limits{.nodes = kNodesForAChoice << std::min(round_ + 2 * static_cast<int>(failed.size()), 8),
                  .needs_score = true};
    if (!failed.empty()) {
        limits.among = by_policy(game, Candidates::Sensible);
        std::erase_if(limits.among, [&](Point point) { return std::ranges::count(failed, point) > 0; });
        if (limits.among.empty()) return {};
    }
    const Report report = search_until_clear(game, limits, floor);
    const Move best_move = report.best_move();
    if (!best_move) return {};
    const Choice best = choice_of(*best_move, report.score(), hints);

    // A move on which work has been done is worth more than its score.
    const Move planned = tools_.settings.memory.plan(game);
    const Move familiar = planned                                  ? planned
                          : best.hint == nullptr && !hints.empty() ? hints.front()->move
                                                                   : Move();
    if (!familiar || familiar == best_move || !game.is_legal(*familiar) || is_decided(best.score) ||
        !failed.empty())
        return best;
    limits.among = {*familiar};
    limits.nodes = limits.nodes.value() / 3;
    const Score score = tools_.search(game, limits).score();
    const Score least =
        planned ? std::max(best.score - 3 * kNearlyAsGood, floor) : best.score - kNearlyAsGood;
    return score >= least ? choice_of(*familiar, score, hints) : best;
}

/// A win must grow clearer from move to move. Later rounds ask for less.
Score QuietProver::floor_after(const Choice& choice, Score floor) const {
    const Score expected = std::min(choice.score, kClearWin * 6 / 5) - kNearlyAsGood * (2 + round_);
    return std::min(std::max(floor + kNearlyAsGood / (1 + round_), expected), kDecided);
}

std::optional<Win> QuietProver::attack_quietly(Hints hints, Score floor) {
    const Game game = board_.game();
    const std::uint64_t key = position_.key();
    while (!must_stop()) {
        const ProofTable::Entry seen =
            tools_.table.with(key, round_, [](const ProofTable::Entry& entry) { return entry; });
        if (seen.win) return *seen.win;
        Choice choice{seen.trying, seen.score};
        if (choice.cell == kNoCell && std::ssize(seen.failed) < 3 + round_)
            choice = choose(game, hints, seen.failed, floor);
        if (must_stop()) break;
        if (choice.cell == kNoCell || choice.score < floor || is_loss(choice.score)) {
            tools_.table.with(key, round_,
                              [&](ProofTable::Entry& entry) { entry.is_given_up = choice.cell == kNoCell; });
            break;
        }
        if (seen.trying == kNoCell && seen.failed.empty() && choice.score >= kClearWin) {
            if (auto win = win_by_threats(kNodesForHardThreats / (is_win(choice.score) ? 1 : 4))) return win;
        }
        tools_.table.with(key, round_, [&](ProofTable::Entry& entry) {
            if (entry.trying != kNoCell && entry.trying != choice.cell) choice = {entry.trying, entry.score};
            entry.trying = choice.cell;
            entry.score = choice.score;
        });
        if (auto win = attack(choice, floor_after(choice, floor))) {
            ++tools_.table.quiet_wins;
            tools_.settings.memory.remember(game, line_of(game, board_.attacker(), *win));
            return win;
        }
        if (is_stopped_) break;
        tools_.table.with(key, round_, [&](ProofTable::Entry& entry) {
            if (entry.trying != choice.cell) return;
            entry.trying = kNoCell;
            entry.failed.push_back(point_of(choice.cell));
        });
    }
    return std::nullopt;
}

std::optional<Win> QuietProver::attack(const Choice& choice, Score floor) {
    if (!position_.is_free(choice.cell) || position_.is_foul(choice.cell)) return std::nullopt;
    Attack made{.move = point_of(choice.cell), .is_quiet = true};
    board_.play(choice.cell);
    line_.push_back(made.move);
    std::optional<Win> win = defend(made, choice.hint, floor);
    line_.pop_back();
    board_.undo(choice.cell);
    if (!win) return win;
    board_.add_attack(choice.cell, *win);
    win->attack = tools_.attacks.add(std::move(made));
    return win;
}

/// The likeliest come first, so that a wrong attack is soon refuted. Of those that mirror each other one
/// stays.
void QuietProver::sort_and_thin(Cells& defences, Win& win) {
    if (defences.size() < 2) return;
    Policies policies;
    Evaluator(position_).policy(position_, defences, policies);
    PerCell<int> policy_of;
    for (int index = 0; index < defences.size(); ++index) policy_of[defences[index]] = policies[index];
    std::stable_sort(defences.begin(), defences.end(),
                     [&](Cell one, Cell other) { return policy_of[one] > policy_of[other]; });
    const std::vector<Symmetry> symmetries = board_.symmetries();
    if (symmetries.empty()) return;
    win.relevance.add_everything();
    CellSet mirrored;
    defences.keep_if([&](Cell cell) {
        if (mirrored.has(cell)) return false;
        for (const Symmetry turn : symmetries) mirrored.add(cell_of(turn(point_of(cell), position_.size())));
        return true;
    });
}

/// Lists the answer, unless the one to a pass will do.
std::optional<Win> QuietProver::answer(Cell defence, Attack& rest, const Attack* hint, Score floor) {
    const bool must_list = !board_.symmetries().empty();
    board_.play(defence);
    line_.emplace_back(point_of(defence));
    std::vector<const Attack*> hints;
    const auto add_hint = [&](const Attack* attack) {
        if (attack != nullptr && std::ranges::count(hints, attack) == 0) hints.push_back(attack);
    };
    if (const Attack::Answer* listed = hint != nullptr ? hint->answer_to(point_of(defence)) : nullptr)
        add_hint(listed->attack);
    add_hint(rest.otherwise);
    constexpr std::size_t kMostHints = 4;
    for (auto earlier = rest.answers.rbegin(); earlier != rest.answers.rend() && hints.size() < kMostHints;
         ++earlier)
        add_hint(earlier->attack);
    const std::optional<Win> win = solve(hints, floor);
    const bool is_four = position_.has(opponent(board_.attacker()), kFive);
    if (win && (must_list || is_four || win->attack != rest.otherwise))
        rest.answers.push_back({point_of(defence), win->attack});
    line_.pop_back();
    board_.undo(defence);
    return win;
}

std::optional<Win> QuietProver::defend(Attack& rest, const Attack* hint, Score floor) {
    if (position_.has(opponent(board_.attacker()), kFive)) return std::nullopt;
    position_.pass();
    line_.emplace_back();
    const std::optional<Win> after_pass = hint != nullptr && hint->otherwise != nullptr
                                              ? solve({&hint->otherwise, 1}, floor)
                                              : solve({}, floor);
    line_.pop_back();
    position_.pass();
    if (!after_pass) return std::nullopt;
    rest.otherwise = after_pass->attack;
    Cells defences;
    Win win = board_.open_defences(*after_pass, defences);
    sort_and_thin(defences, win);

    std::deque<Cell> open(defences.begin(), defences.end());
    tallies_.push_back({0, defences.size()});
    for (; !open.empty(); ++tallies_.back().done) {
        auto next = std::ranges::find_if(
            open, [&](Cell cell) { return !tools_.table.is_visited(position_.key_after(cell)); });
        if (next == open.end()) next = open.begin();
        const std::optional<Win> answered = answer(*next, rest, hint, floor);
        if (!answered) break;
        if (answered->moves > win.moves) put_first(rest, *next);
        open.erase(next);
        win.relevance.add(answered->relevance);
        win.moves = std::max(win.moves, answered->moves);
    }
    tallies_.pop_back();
    return open.empty() ? std::optional(win) : std::nullopt;
}

}  // namespace gomoku::engine
