#include "gomoku/coach/lessons.hpp"

#include <algorithm>
#include <map>

#include "gomoku/coach/combination.hpp"
#include "gomoku/coach/defence.hpp"
#include "gomoku/coach/response.hpp"

namespace gomoku::coach {

namespace {

/// Goes through the pupil's moves, and keeps each lesson with its cost: the lower, the more worth telling.
class Teacher {
  public:
    Teacher(const Game& game, int reach, analysis::Knowledge& knowledge, std::stop_token stop)
        : game_(game), reach_(reach), knowledge_(knowledge), stop_(std::move(stop)) {}

    void look_at(const Game& before, Move move) {
        const engine::Solution had = engine::solve_quickest(before, before.to_move(), within(reach_));
        if (move && before.foul(*move) && had.moves != 1) return;
        if (had.wins()) return look_at_a_win(before, move, had);
        look_at_a_defence(before, move);
    }

    Lessons lessons() && {
        std::vector<Lesson> chosen;
        while (chosen.size() < Lessons::kMost && !candidates_.empty()) {
            const auto next = std::min_element(candidates_.begin(), candidates_.end(),
                                               [](const auto& a, const auto& b) { return a.cost < b.cost; });
            if (next->cost > kLastResort / 2 && !chosen.empty()) break;
            if (!stands_up(next->lesson)) {
                candidates_.erase(next);
                continue;
            }
            const Reason& reason = chosen.emplace_back(next->lesson).reason;
            // The same chance often stands for several moves, and a new motif teaches more than a repeated
            // one.
            std::erase_if(candidates_, [&](const Candidate& other) {
                return is_same_chance(reason, other.lesson.reason);
            });
            for (Candidate& other : candidates_)
                other.cost += other.lesson.reason.motif == reason.motif ? 15 : 0;
        }
        std::sort(chosen.begin(), chosen.end(),
                  [](const Lesson& a, const Lesson& b) { return a.index < b.index; });
        for (Lesson& lesson : chosen) {
            const Game& game = lesson.puzzle.game;
            lesson.was_lost =
                !lesson.reason.is_missed_win() &&
                (is_lost(game, knowledge_.of(game)) ||
                 engine::solve_vct(game, opponent(game.to_move()), {.nodes = 50'000, .stop = stop_}).wins());
        }
        return {std::move(chosen), best_move()};
    }

  private:
    /// Added to the cost of a lesson that is told only where there is no other.
    static constexpr int kLastResort = 1000;

    struct Candidate {
        int cost;
        Lesson lesson;
    };

    static bool is_same_chance(const Reason& a, const Reason& b) {
        return a.kind == b.kind && (a.line.front() == b.line.front() || a.stones == b.stones);
    }

    /// For the side to move in `game`.
    static bool is_lost(const Game& game, const analysis::Fact& fact) {
        return fact.proof && fact.proof->winner != game.to_move() && fact.proof->is_in_sight();
    }

    /// Unless every move does.
    bool is_known_to_lose(const Game& game, Move move) const {
        return move && is_lost(game, knowledge_.of_move(game, *move)) && !is_lost(game, knowledge_.of(game));
    }

    /// An answer is judged with more effort than a lesson is found with, and the two must agree.
    bool stands_up(const Lesson& lesson) const {
        const Point better = lesson.reason.better.value().point;
        return !is_known_to_lose(lesson.puzzle.game, better) &&
               respond(lesson.puzzle, better, stop_).kind != Response::Kind::Wrong;
    }

    engine::SolverLimits within(int moves) const {
        return {.nodes = 20'000, .stop = stop_, .most_moves = moves};
    }

    /// Whether `colour` won the game with at most `moves` more of their own.
    bool was_won_in(int moves, const Game& position, Colour colour) const {
        const auto plies = static_cast<int>(game_.moves().size() - position.moves().size());
        return game_.outcome().value_or(Outcome{}).winner == colour && plies <= 2 * moves;
    }

    void teach(const Game& before, Puzzle puzzle, Reason reason, int cost) {
        puzzle.game = Game(before.rule(), before.board(), before.to_move());
        puzzle.motif = reason.motif;
        puzzle.rating = rating_for(reason.combination, puzzle.length);
        candidates_.push_back(
            {10 * puzzle.length + cost, {before.moves().size(), std::move(puzzle), std::move(reason)}});
    }

    void praise(int merit, Highlight highlight) { highlights_.emplace(merit, std::move(highlight)); }

    /// A move that looks good may still give more away, and the full analysis would then call it an error.
    bool is_sound(std::size_t index) const {
        Game game = game_.up_to(index + 1);
        if (is_known_to_lose(game_.up_to(index), game.last_move())) return false;
        const double after = 1 - engine::win_chance(engine::assess(game, 8'000, stop_).score());
        game.undo();
        return engine::win_chance(engine::assess(game, 8'000, stop_).score()) - after < 0.05;
    }

    std::optional<Highlight> best_move() const {
        for (const auto& [merit, highlight] : highlights_) {
            if (highlight.kind == Highlight::Kind::Win || is_sound(highlight.index)) return highlight;
        }
        return std::nullopt;
    }

    void look_at_a_win(const Game& before, Move move, const engine::Solution& had) {
        const Colour mover = before.to_move();
        const std::size_t index = before.moves().size();
        Game after = before;
        after.play(move);
        if (after.outcome().value_or(Outcome{}).winner == mover)
            return praise(15, {index, Highlight::Kind::Win, Motif::Five, {move.value()}});
        engine::Solution kept = engine::solve_quickest(after, mover, within(reach_));
        if (had.moves == 1 || !kept.wins())
            return teach(before, {Puzzle::Goal::Win, had.moves}, find_reason(before, move, {.had = had.line}),
                         0);
        if (!move || kept.moves >= had.moves) return;
        kept.line.insert(kept.line.begin(), *move);
        praise(10 * had.moves + (was_won_in(had.moves, before, mover) ? 15 : -5),
               {index, Highlight::Kind::Win, motif_of(before, kept.line), kept.line});
    }

    void look_at_a_defence(const Game& before, Move move) {
        const engine::Solution gets =
            move ? refutation_of(before, *move, within(reach_)) : threat_in(before, within(reach_));
        if (!gets.wins() && move) look_for_merit(before, *move);
        if (!gets.wins()) return;
        const bool was_punished = was_won_in(gets.moves + 1, before, opponent(before.to_move()));
        int horizon = std::max(reach_, gets.moves + 1);
        Move better = find_defence(before, within(horizon));
        // A move that merely loses a little later is a poor lesson, but it still shows what won the game.
        const bool only_delays = !better && was_punished;
        if (only_delays) {
            horizon = gets.moves;
            better = find_defence(before, within(horizon));
        }
        // The wider proof can run out of nodes where the narrow one succeeded.
        if (!better || better == move || gets.moves > reach_) return;
        const Move safe = find_defence(before, {.nodes = 5'000, .stop = stop_});
        if (safe && safe != move && holds(before, *safe, within(horizon))) better = safe;
        const bool needs_a_four = has_four(effect_of(before, *better).makes.shape);
        teach(before, {.goal = Puzzle::Goal::Defend, .length = gets.moves, .horizon = horizon},
              find_reason(before, move, {.gets = gets.line, .better = better, .needs_a_four = needs_a_four}),
              (was_punished ? -25 : 0) + (better == safe ? 0 : 8) + (only_delays ? kLastResort : 0));
    }

    void look_for_merit(const Game& before, Point move) {
        const std::size_t index = before.moves().size();
        const Shape shape = effect_of(before, move).makes.shape;
        if (shape == Shape::OpenThree) praise(5, {index});
        if (shape != Shape::None && shape < Shape::OpenThree)
            praise(static_cast<int>(shape), {index, Highlight::Kind::Building});
        const engine::Solution threat = threat_in(before, within(reach_));
        if (!threat.wins() || has_four(shape)) return;
        Game passed = before;
        passed.play(Move());
        // Stopping a long threat may be luck, unless the move takes its first point.
        const int seen = threat.line.front() == move ? threat.moves : std::min(threat.moves, 2);
        praise(10 * seen, {index, Highlight::Kind::Defence, motif_of(passed, threat.line), threat.line});
    }

    const Game& game_;
    int reach_;
    analysis::Knowledge& knowledge_;
    std::stop_token stop_;
    std::vector<Candidate> candidates_;
    std::multimap<int, Highlight, std::greater<>> highlights_;
};

}  // namespace

int reach_of(double rating) {
    constexpr int kLeast = 4;
    constexpr int kMost = 8;
    return std::clamp(kLeast + static_cast<int>(rating - 1000) / 300, kLeast, kMost);
}

Lessons lessons_from(const Game& game, std::size_t opening_stones, const Pupil& pupil,
                     analysis::Knowledge& knowledge, const std::stop_token& stop) {
    Teacher teacher(game, reach_of(pupil.rating), knowledge, stop);
    Game position = game.up_to(0);
    for (const Move move : game.moves()) {
        if (stop.stop_requested()) return {};
        if (position.moves().size() >= opening_stones && pupil.plays[position.to_move()])
            teacher.look_at(position, move);
        position.play(move);
    }
    return std::move(teacher).lessons();
}

}  // namespace gomoku::coach
