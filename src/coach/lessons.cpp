#include "gomoku/coach/lessons.hpp"

#include <algorithm>
#include <map>

#include "gomoku/coach/combination.hpp"
#include "gomoku/coach/defence.hpp"
#include "gomoku/coach/examiner.hpp"
#include "gomoku/coach/response.hpp"

namespace gomoku::coach {

namespace {

/// Goes back through the pupil's moves, and keeps each lesson with its cost: the lower, the more worth
/// telling.
class Teacher {
  public:
    Teacher(const Game& game, int reach, analysis::Knowledge& knowledge, const std::stop_token& stop)
        : game_(game), reach_(reach), examiner_(knowledge, stop), stop_(stop) {
        for (const Colour colour : kColours) is_sinking_[colour] = winner() != colour;
    }

    void look_at(const Game& before, Move move) {
        const engine::Solution had = engine::solve_quickest(before, before.to_move(), within(reach_));
        if (had.wins())
            return look_at_a_win(before, move, had, std::exchange(is_sinking_[before.to_move()], false));
        if (is_sinking_[before.to_move()] && look_for_the_last_chance(before, move)) return;
        look_at_a_defence(before, move);
    }

    Lessons lessons() && {
        std::vector<Lesson> chosen;
        while (chosen.size() < Lessons::kMost && !candidates_.empty()) {
            const auto cheapest = std::ranges::min_element(candidates_, {}, &Candidate::cost);
            Lesson lesson = std::move(cheapest->lesson);
            lesson.is_last_chance = cheapest->cost < kFirst / 2;
            candidates_.erase(cheapest);
            if (!stands_up(lesson, chosen)) continue;
            const Reason& reason = chosen.emplace_back(std::move(lesson)).reason;
            // The same chance often stands for several moves, and a new motif teaches more than a repeated
            // one.
            std::erase_if(candidates_, [&](const Candidate& other) {
                return is_same_chance(reason, other.lesson.reason);
            });
            for (Candidate& other : candidates_)
                other.cost += other.lesson.reason.motif == reason.motif ? 15 : 0;
        }
        std::ranges::sort(chosen, {}, &Lesson::index);
        return {std::move(chosen), best_move()};
    }

  private:
    static constexpr int kFirst = -10'000;
    static constexpr int kLastResort = 1'000;

    struct Candidate {
        int cost;
        Lesson lesson;
    };

    static bool is_same_chance(const Reason& a, const Reason& b) {
        return a.kind == b.kind && !a.line.empty() &&
               (a.line.front() == b.line.front() || a.stones == b.stones);
    }

    std::optional<Colour> winner() const { return game_.outcome().value_or(Outcome{}).winner; }

    engine::SolverLimits within(int moves) const {
        return {.nodes = 20'000, .stop = stop_, .most_moves = moves};
    }

    /// Whether `colour` won the game with at most `moves` more of their own.
    bool was_won_in(int moves, const Game& position, Colour colour) const {
        const auto plies = static_cast<int>(game_.moves().size() - position.moves().size());
        return winner() == colour && plies <= 2 * moves;
    }

    Lesson lesson_of(const Game& before, Puzzle puzzle, Reason reason) const {
        puzzle.game = Game(before.rule(), before.board(), before.to_move());
        puzzle.motif = reason.motif;
        puzzle.rating = rating_for(reason.combination, puzzle.length);
        const bool is_long = puzzle.length > reach_ && !reason.is_missed_win();
        return {before.moves().size(), std::move(puzzle), std::move(reason), false, is_long};
    }

    /// `better` was played in place of a move that lost to `gets`.
    Lesson defence_lesson(const Game& before, Move move, std::vector<Point> gets, Point better) const {
        Reason reason = find_reason(before, move,
                                    {.gets = std::move(gets),
                                     .better = better,
                                     .needs_a_four = has_four(effect_of(before, better).makes.shape)});
        const int length = std::max(reason.moves(), 1);
        return lesson_of(before, {.goal = Puzzle::Goal::Defend, .length = length}, std::move(reason));
    }

    /// A defence is found cheaply, and examined only if it is to be told. Where nothing would have held, it
    /// is told only for want of a lesson that the pupil can solve.
    bool stands_up(Lesson& lesson, const std::vector<Lesson>& chosen) {
        const Game& game = lesson.puzzle.game;
        if (lesson.puzzle.horizon) {
            const Move played = game_.moves()[lesson.index];
            if (const Move saving = examiner_.saving_move(game, lesson.reason.better.value().point, played)) {
                lesson = defence_lesson(game_.up_to(lesson.index), played, lesson.reason.line, *saving);
                return true;
            }
            lesson.was_lost = examiner_.is_lost(game);
            if (!lesson.was_lost || !std::ranges::all_of(chosen, &Lesson::is_long)) return false;
        } else if (!lesson.reason.is_missed_win()) {
            return true;
        }
        // An answer is judged with more effort than a lesson is found with, and the two must agree.
        return respond(lesson.puzzle, lesson.reason.better.value().point, stop_).kind !=
               Response::Kind::Wrong;
    }

    void praise(int merit, Highlight highlight) { highlights_.emplace(merit, std::move(highlight)); }

    /// A move that looks good may still give more away, and the full analysis would then call it an error.
    bool is_sound(std::size_t index) {
        const Game before = game_.up_to(index);
        const Move move = game_.moves()[index];
        if (!examiner_.holds(before, move, 5 * Examiner::kGlance)) return false;
        const double after = 1 - engine::win_chance(engine::assess(before.after(move), 8'000, stop_).score());
        return engine::win_chance(engine::assess(before, 8'000, stop_).score()) - after < 0.05;
    }

    std::optional<Highlight> best_move() {
        for (const auto& [merit, highlight] : highlights_) {
            if (highlight.kind == Highlight::Kind::Win || is_sound(highlight.index)) return highlight;
        }
        return std::nullopt;
    }

    void look_at_a_win(const Game& before, Move move, const engine::Solution& had, bool was_the_last_chance) {
        const Colour mover = before.to_move();
        const std::size_t index = before.moves().size();
        const Game after = before.after(move);
        if (after.outcome().value_or(Outcome{}).winner == mover)
            return praise(15, {index, Highlight::Kind::Win, Motif::Five, {move.value()}});
        engine::Solution kept =
            after.outcome() ? engine::Solution() : engine::solve_quickest(after, mover, within(reach_));
        if (had.moves == 1 || !kept.wins())
            return candidates_.push_back(
                {was_the_last_chance && winner() ? kFirst : 10 * had.moves,
                 lesson_of(
                     before, {Puzzle::Goal::Win, had.moves},
                     find_reason(before, move && before.foul(*move) ? Move() : move, {.had = had.line}))});
        if (!move || kept.moves >= had.moves) return;
        kept.line.insert(kept.line.begin(), *move);
        praise(10 * had.moves + (was_won_in(had.moves, before, mover) ? 15 : -5),
               {index, Highlight::Kind::Win, motif_of(before, kept.line), kept.line});
    }

    /// The game's next two moves and the win after them, if every move in place of the second loses too.
    std::vector<Point> quiet_win_after(std::size_t index) {
        const std::vector<Move>& moves = game_.moves();
        if (index + 2 >= moves.size() || !moves[index + 1] || !moves[index + 2]) return {};
        const Game later = game_.up_to(index + 2);
        if (!examiner_.is_lost(later)) return {};
        std::vector<Point> line = quiet_wins_[index + 2];
        if (line.empty()) line = examiner_.refutation(later, moves[index + 2]);
        if (!line.empty()) line.insert(line.begin(), {moves[index + 1].value(), moves[index + 2].value()});
        return line;
    }

    /// Returns whether this was it: the move loses, and another holds.
    bool look_for_the_last_chance(const Game& before, Move move) {
        const std::size_t index = before.moves().size();
        const bool is_plain = examiner_.loses(before, move);
        if (!is_plain && move) quiet_wins_[index] = quiet_win_after(index);
        const bool is_quiet = !quiet_wins_[index].empty();
        if (is_quiet) examiner_.condemn(before, move.value());
        Move saving = is_plain || is_quiet ? examiner_.saving_move(before, {}, move) : Move();
        while (is_quiet && saving && examiner_.loses_to(before, *saving, quiet_wins_[index].front())) {
            examiner_.condemn(before, *saving);
            saving = examiner_.saving_move(before, {}, move);
        }
        is_sinking_[before.to_move()] = (is_plain || is_quiet) && !saving;
        if (!saving) return false;
        // Whoever could have won needed no defence.
        if (const engine::Solution had =
                engine::solve_quickest(before, before.to_move(), {.nodes = Examiner::kGlance, .stop = stop_});
            had.wins() && had.line.front() != move) {
            look_at_a_win(before, move, had, true);
            return true;
        }
        std::vector<Point> gets = is_quiet ? quiet_wins_[index] : examiner_.refutation(before, move);
        if (gets.empty() && (!move || !before.foul(*move))) return false;
        Lesson lesson = defence_lesson(before, move, gets, *saving);
        if (is_quiet) {
            gets.insert(gets.begin(), move.value());
            lesson.puzzle.refuted = std::move(gets);
            lesson.is_long = true;
        }
        candidates_.push_back({kFirst, std::move(lesson)});
        return true;
    }

    void look_at_a_defence(const Game& before, Move move) {
        if (move && before.foul(*move)) return;
        const engine::Solution gets =
            move ? refutation_of(before, *move, within(reach_)) : threat_in(before, within(reach_));
        if (!gets.wins() && move) look_for_merit(before, *move);
        if (!gets.wins() || gets.moves > reach_) return;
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
        if (!better || better == move) return;
        Lesson lesson = defence_lesson(before, move, gets.line, *better);
        lesson.puzzle.horizon = horizon;
        const int cost = 10 * lesson.puzzle.length + (was_punished ? -25 : 0) +
                         (is_sinking_[before.to_move()] ? kLastResort : 0) + (only_delays ? kLastResort : 0);
        candidates_.push_back({cost, std::move(lesson)});
    }

    void look_for_merit(const Game& before, Point move) {
        if (is_sinking_[before.to_move()]) return;
        const std::size_t index = before.moves().size();
        const Shape shape = effect_of(before, move).makes.shape;
        if (shape == Shape::OpenThree) praise(5, {index});
        if (shape != Shape::None && shape < Shape::OpenThree)
            praise(static_cast<int>(shape), {index, Highlight::Kind::Building});
        const engine::Solution threat = threat_in(before, within(reach_));
        if (!threat.wins() || has_four(shape)) return;
        // Stopping a long threat may be luck, unless the move takes its first point.
        const int seen = threat.line.front() == move ? threat.moves : std::min(threat.moves, 2);
        praise(10 * seen,
               {index, Highlight::Kind::Defence, motif_of(before.after(Move()), threat.line), threat.line});
    }

    const Game& game_;
    int reach_;
    Examiner examiner_;
    std::stop_token stop_;
    /// Each later move of this colour has lost, and none could have been bettered.
    PerColour<bool> is_sinking_{};
    /// By the index of the move that they follow.
    std::map<std::size_t, std::vector<Point>> quiet_wins_;
    std::vector<Candidate> candidates_;
    std::multimap<int, Highlight, std::greater<>> highlights_;
};

/// For a loss in which nothing can be proved: the move that cost the loser most, by the engine's estimate.
std::optional<Lesson> costliest_slip(const Game& game, std::size_t opening_stones, Colour loser,
                                     const std::stop_token& stop) {
    constexpr std::uint64_t kNodes = 15'000;
    double most_lost = 0.1;
    std::optional<Lesson> slip;
    for (std::size_t index = opening_stones; index < game.moves().size(); ++index) {
        const Game before = game.up_to(index);
        const Move played = game.moves()[index];
        if (before.to_move() != loser || !played || before.foul(*played)) continue;
        const engine::Report best = engine::assess(before, kNodes, stop);
        const engine::Report answer = engine::assess(before.after(played), kNodes, stop);
        const double lost = engine::win_chance(best.score()) - engine::win_chance(-answer.score());
        if (lost <= most_lost || !best.best_move() || best.best_move() == played) continue;
        most_lost = lost;
        slip = {index,
                {.goal = Puzzle::Goal::Improve, .game = Game(before.rule(), before.board(), loser)},
                find_reason(before, played, {.better = best.best_move(), .answer = answer.best_move()})};
    }
    if (!slip) return slip;
    // The exercise judges with more effort, and the two must agree.
    const Point better = right_move(slip->puzzle, stop).value_or(slip->reason.better.value().point);
    const Point played = slip->reason.played.value().point;
    if (respond(slip->puzzle, played, stop).kind != Response::Kind::Wrong ||
        respond(slip->puzzle, better, stop).kind == Response::Kind::Wrong)
        return std::nullopt;
    const Move answer = slip->reason.answer ? Move(slip->reason.answer->point) : Move();
    slip->reason = find_reason(game.up_to(slip->index), played, {.better = better, .answer = answer});
    return slip;
}

}  // namespace

int reach_of(double rating) {
    constexpr int kLeast = 4;
    constexpr int kMost = 8;
    return std::clamp(kLeast + static_cast<int>(rating - 1000) / 300, kLeast, kMost);
}

Lessons lessons_from(const Game& game, std::size_t opening_stones, const Pupil& pupil,
                     analysis::Knowledge& knowledge, const std::stop_token& stop) {
    Teacher teacher(game, reach_of(pupil.rating), knowledge, stop);
    for (Game position = game; position.moves().size() > opening_stones;) {
        if (stop.stop_requested()) return {};
        const Move move = position.last_move();
        position.undo();
        if (pupil.plays[position.to_move()]) teacher.look_at(position, move);
    }
    Lessons lessons = std::move(teacher).lessons();
    if (lessons.mistakes.empty() && pupil.loser && pupil.plays[*pupil.loser]) {
        if (auto slip = costliest_slip(game, opening_stones, *pupil.loser, stop))
            lessons.mistakes.push_back(*std::move(slip));
    }
    return lessons;
}

std::vector<Point> answers_to(const Lesson& lesson) {
    const std::size_t most_tried = lesson.puzzle.goal == Puzzle::Goal::Improve ? 6 : 24;
    std::vector<Point> tries = engine::by_policy(lesson.puzzle.game, engine::Candidates::Sensible);
    tries.resize(std::min(tries.size(), most_tried));
    std::vector<Point> answers{lesson.reason.better.value().point};
    for (const Point move : tries) {
        if (move != answers.front() && is_right(lesson.puzzle, move)) answers.push_back(move);
    }
    return answers;
}

}  // namespace gomoku::coach
