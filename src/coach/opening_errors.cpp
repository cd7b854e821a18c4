#include "gomoku/coach/opening_errors.hpp"

#include <algorithm>
#include <cmath>

#include "gomoku/bots/negotiator.hpp"

namespace gomoku::coach {

std::vector<OpeningError> opening_errors(const Match& match, const std::stop_token& stop) {
    // With so few stones the engine can be this far out, in points of win chance.
    constexpr int kDoubt = 15;
    Match now(match.game().up_to(0), match.opening());
    if (!now.next_chooser()) return {};
    engine::Engine engine;
    const auto chance_of_first = [&] {
        return engine::win_chance(bots::standing_of(Player::First, now, engine, {.nodes = 150'000}, stop));
    };
    std::vector<OpeningError> errors;
    double before = 0.5;
    for (const auto& [player, action] : match.history()) {
        const std::optional<Prompt> asked = now.prompt();
        if (!now.is_in_opening() || !asked || now.apply(player, action) || now.outcome()) break;
        const Prompt next = now.prompt().value();
        if (now.is_in_opening() && next.actor == player && next.task == asked->task &&
            next.task != Task::Choose)
            continue;
        const double after = chance_of_first();
        const auto own = [is_first = player == Player::First](double chance) {
            return is_first ? chance : 1 - chance;
        };
        const Grade grade =
            grade_for(static_cast<int>(std::lround(100 * (own(before) - own(after)))) - kDoubt);
        if (grade > Grade::Good)
            errors.push_back({asked->task, now.next_chooser().has_value(), now.game().moves().size() - 1,
                              match.colour_of(player), grade, own(before), own(after)});
        before = after;
    }
    return errors;
}

}  // namespace gomoku::coach
