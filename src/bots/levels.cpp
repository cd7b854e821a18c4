#include "gomoku/bots/levels.hpp"

#include <algorithm>
#include <thread>

#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/bots/strategy.hpp"
#include "gomoku/rules/symmetry.hpp"

namespace gomoku::bots {

namespace {

constexpr std::array<Level, kTopLevel + 1> kLevels{{
    {translatable("Blocker"), 100},
    {translatable("First game"), 390, 2, 26},
    {translatable("Novice"), 610, 16, 40},
    {translatable("Beginner"), 830, 26, 55},
    {translatable("Casual"), 1060, 36, 78},
    {translatable("Keen"), 1290, 55, 95},
    {translatable("Improver"), 1570, 61, 100, 100},
    {translatable("Club"), 1810, 86, 100, 100},
    {translatable("Strong club"), 2110, 100, 100, 230},
    {translatable("Expert"), 2360, 100, 100, 490},
    {translatable("Candidate"), 2610, 100, 100, 1'200},
    {translatable("Master"), 2870, 100, 100, 3'600},
    {translatable("Grandmaster"), 3110, 100, 100, 13'000},
    {translatable("Champion"), 3500, 100, 100, 600'000, 100, true},
}};

constexpr int kOpeningStones = 6;
constexpr int kEarlyStones = 14;

int distance_from_the_action(const Game& game, Point point) {
    const auto& moves = game.moves();
    int nearest = moves.empty() ? 1 : kLargestSize;
    for (std::size_t back = 1; back <= std::min<std::size_t>(moves.size(), 2); ++back) {
        if (const Move& move = moves[moves.size() - back])
            nearest = std::min(nearest, distance(point, *move));
    }
    return nearest;
}

/// Until there is something to fight over, a person plays against the opponent's stones, and not off alone.
void keep_beside_the_play(const Game& game, int reach, std::vector<Point>& moves) {
    const std::vector<Point> theirs = game.board().points_with(opponent(game.to_move()));
    const auto is_away = [&](Point point) {
        return std::none_of(theirs.begin(), theirs.end(),
                            [&](Point stone) { return distance(point, stone) <= reach; });
    };
    if (!std::all_of(moves.begin(), moves.end(), is_away)) std::erase_if(moves, is_away);
}

}  // namespace

const Level& level(int number) {
    return kLevels.at(static_cast<std::size_t>(number));
}

std::optional<int> level_named(std::string_view text) {
    for (int number = kBlockerLevel; number <= kTopLevel; ++number) {
        if (to_integer(text) == number || lower_case(trimmed(text)) == lower_case(level(number).name))
            return number;
    }
    return std::nullopt;
}

int all_threads() {
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

int spare_threads() {
    return std::clamp(all_threads() - 1, 1, 16);
}

LevelBot::LevelBot(const Level& level, std::uint64_t seed, int threads)
    : level_(level),
      random_(seed),
      threads_(threads),
      engine_(static_cast<std::size_t>(
          std::min<std::uint64_t>(level.nodes * 64, engine::Engine::kDefaultTableBytes))) {}

bool LevelBot::notices_three(const engine::Tactics& tactics) {
    return tactics.open_three &&
           !random_.chance((100 - level_.vigilance) * (tactics.plain_open_three ? 1 : 2) / 2);
}

/// Best first, as they look without thought.
std::vector<Point> LevelBot::noticed_moves(const Game& game) {
    const engine::Tactics ours = engine::tactics_of(game, game.to_move());
    const engine::Tactics theirs = engine::tactics_of(game, opponent(game.to_move()));
    const bool obvious = ours.four || theirs.four;
    std::vector<Point> moves;
    if (!obvious && notices_three(ours)) {
        moves = engine::by_policy(game, engine::Candidates::OpenFours);
    } else if (obvious || notices_three(theirs)) {
        moves = engine::by_policy(game, engine::Candidates::Sensible);
    }
    const bool focused = !moves.empty();
    if (!focused) moves = engine::by_policy(game, engine::Candidates::Nearby);
    if (!focused && game.board().stone_count() < kEarlyStones)
        keep_beside_the_play(game, random_.chance(85) ? 1 : 2, moves);

    std::vector<Point> noticed;
    for (const Point point : moves) {
        const int remoteness = std::clamp(distance_from_the_action(game, point) - 1, 0, 4);
        const int chance = level_.attention - (100 - level_.attention) * level_.attention * remoteness / 400;
        if (random_.chance(focused ? std::max(level_.attention, 50) : chance)) noticed.push_back(point);
    }
    // Having noticed nothing, it plays one of the first few that strike the eye.
    if (noticed.empty() && !moves.empty()) {
        const int choices = focused ? 1 : std::min(static_cast<int>(moves.size()), 12);
        noticed.push_back(moves[static_cast<std::size_t>(random_.between(0, choices - 1))]);
    }
    return noticed;
}

Move LevelBot::choose(const Game& game, const engine::TimeBudget& budget, const std::stop_token& stop) {
    const Board& board = game.board();
    engine::Limits limits =
        engine::limits_for({kLongestThought, budget.on_clock, budget.increment, budget.deadline}, board);
    if (const Move proved = proved_move(game, limits, stop)) return proved;
    if (board.stone_count() == 0)
        return board.centre() + Point{random_.between(-1, 1), random_.between(-1, 1)};
    if (level_.attention < 100 || level_.nodes == 0) limits.among = noticed_moves(game);
    if (level_.nodes == 0) return limits.among.empty() ? Move() : limits.among.front();

    limits.nodes = level_.nodes * static_cast<std::uint64_t>(threads_);
    limits.threads = threads_;
    // Choosing among nearly equal moves keeps one line from winning every game.
    if (board.stone_count() < kOpeningStones) return opening_move(game, limits, stop);
    limits.root_noise = board.stone_count() < kEarlyStones ? 50 : 20;
    limits.seed = random_.next();
    return engine_.search(game, limits, stop).best_move();
}

Move LevelBot::proved_move(const Game& game, const engine::Limits& limits, const std::stop_token& stop) {
    if (!level_.knows_strategy || game.to_move() != Colour::Black || !may_follow_strategy(game))
        return std::nullopt;
    const StrategyAdvice advice = follow_strategy(built_in_strategy(), game);
    if (!advice.is_for_the_solver) return advice.wins.empty() ? Move() : random_.pick(advice.wins).line.at(0);
    // If it fails, the search still needs some time.
    const engine::Solution win =
        engine::solve_vct(game, Colour::Black, {.time = limits.time.value() / 2, .stop = stop});
    if (!win.wins()) return std::nullopt;
    const engine::Solution quicker = engine::solve_quickest(
        game, Colour::Black,
        {.time = *limits.time / 20, .nodes = 10'000, .stop = stop, .most_moves = win.moves});
    return (quicker.wins() ? quicker : win).line.front();
}

/// Threats soon leave little choice, so most of the variety must come from the first moves.
Move LevelBot::opening_move(const Game& game, engine::Limits limits, const std::stop_token& stop) {
    if (limits.among.empty()) limits.among = engine::by_policy(game, engine::Candidates::Sensible);
    random_.shuffle(limits.among);
    limits.among = Twins(game.board()).first_of_each(limits.among);
    limits.lines = 8;
    limits.nodes = 3 * limits.nodes.value();  // The lines share them.
    engine::Report report = engine_.search(game, limits, stop);
    const engine::Score floor =
        report.score() - (engine::is_decided(report.score()) ? 0 : level_.opening_margin);
    std::erase_if(report.lines, [&](const engine::Line& line) { return line.score < floor; });
    return report.lines.empty() ? Move() : random_.pick(report.lines).moves.front();
}

}  // namespace gomoku::bots
