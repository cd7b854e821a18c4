#include "gomoku/coach/combination.hpp"

#include <algorithm>

namespace gomoku::coach {

namespace {

std::vector<Point> five_points(const Game& game, Colour owner) {
    std::vector<Point> points;
    for (const Threat& threat : threats_of(game.board(), game.rule(), owner)) {
        if (threat.kind == Threat::Kind::Four)
            points.insert(points.end(), threat.next.begin(), threat.next.end());
    }
    return points;
}

/// The strongest double threat that `colour` could make in line with their stone at `stone`.
Shape double_threat_near(const Game& game, Colour colour, Point stone) {
    Shape best = Shape::None;
    for (const Point step : kDirections) {
        for (int offset = -4; offset <= 4; ++offset) {
            const Point point = stone + step * offset;
            if (!game.board().is_free(point)) continue;
            const Shape shape = formation_at(game.board(), game.rule(), colour, point).shape;
            if (shape >= Shape::DoubleThree && shape != Shape::Four) best = std::max(best, shape);
        }
    }
    return best;
}

bool is_playable(Game game, std::span<const Point> line) {
    for (const Point point : line) {
        if (game.outcome() || !game.board().is_free(point)) return false;
        game.play(point);
    }
    return true;
}

bool does_the_same(const Step& one, const Step& other) {
    return one.effect.makes.shape == other.effect.makes.shape && one.is_too_late == other.is_too_late &&
           one.forbidden_block == other.forbidden_block &&
           one.effect.blocks.has_value() == other.effect.blocks.has_value();
}

}  // namespace

std::vector<Step> steps_of(Game game, std::span<const Point> line, Colour attacker) {
    std::vector<Step> steps;
    for (const Point point : line) {
        const Colour mover = game.to_move();
        Step step{point, mover, mover == attacker, effect_of(game, point)};
        if (const auto fives = five_points(game, opponent(mover)); fives.size() == 1 && game.foul(fives[0]))
            step.forbidden_block = fives[0];
        game.play(point);
        step.is_too_late = !game.outcome() && !five_points(game, opponent(mover)).empty();
        step.leaves_a_three = !threats_of(game.board(), game.rule(), opponent(mover)).empty();
        if (step.is_attackers && step.effect.makes.shape < Shape::OpenThree)
            step.prepares = double_threat_near(game, mover, point);
        steps.push_back(std::move(step));
    }
    return steps;
}

std::vector<Point> without_delays(const Game& game, std::vector<Point> line) {
    // From the end, since one four may prepare the next.
    for (auto four = std::ssize(line) - 4; four > 0; four -= 2) {
        std::vector<Step> steps = steps_of(game, line, game.to_move());
        const auto step = steps.begin() + four;
        if (!has_four(step->effect.makes.shape) || (step + 1)->effect.makes.shape >= Shape::OpenThree)
            continue;
        steps.erase(step, step + 2);
        std::vector<Point> shorter = line;
        shorter.erase(shorter.begin() + four, shorter.begin() + four + 2);
        if (is_playable(game, shorter) &&
            std::ranges::equal(steps, steps_of(game, shorter, game.to_move()), does_the_same))
            line = std::move(shorter);
    }
    return line;
}

Motif motif_of(const Game& game, std::span<const Point> line) {
    const std::vector<Step> steps = steps_of(game, line, game.to_move());
    if (steps.size() == 1) return Motif::Five;
    if (steps[steps.size() - 2].forbidden_block) return Motif::FoulTrap;
    // Moves that only answer the defender's fours are no part of the idea.
    std::vector<Shape> attacks;
    for (const Step& step : steps) {
        const Shape shape = step.effect.makes.shape;
        const bool is_forced = step.effect.blocks && step.effect.blocks->kind == Threat::Kind::Four;
        if (step.is_attackers && (attacks.empty() || !is_forced || shape >= Shape::DoubleFour))
            attacks.push_back(shape);
    }
    if (attacks.size() == 2 && attacks[0] == Shape::OpenFour) return Motif::OpenFour;
    if (attacks.size() == 2 && attacks[0] == Shape::DoubleFour) return Motif::DoubleFour;
    if (attacks.size() == 3 && attacks[0] == Shape::FourThree) return Motif::FourThree;
    if (attacks.size() == 3 && attacks[0] == Shape::DoubleThree) return Motif::DoubleThree;
    const bool is_all_fours = std::all_of(steps.begin(), steps.end(), [](const Step& step) {
        return !step.is_attackers || step.effect.makes.shape >= Shape::Four;
    });
    return is_all_fours ? Motif::Fours : Motif::Threats;
}

}  // namespace gomoku::coach
