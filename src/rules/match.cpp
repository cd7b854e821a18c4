#include "gomoku/rules/match.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/rules/symmetry.hpp"

namespace gomoku {

std::optional<Refusal> refusal_at(const Game& game, Point point) {
    if (game.outcome()) return Refusal::GameOver;
    if (!game.board().contains(point)) return Refusal::OffBoard;
    if (!game.board().is_free(point)) return Refusal::Taken;
    if (game.foul(point)) return Refusal::Foul;
    return std::nullopt;
}

Action action_for(Move move) {
    if (!move) return action::Pass{.even_if_barred = true};
    return action::Place{.point = *move, .even_if_foul = true};
}

std::size_t shared_actions(const Match& one, const Match& other) {
    const auto is_same = [](const Event& mine, const Event& theirs) {
        const auto* place = std::get_if<action::Place>(&mine.action);
        return mine.action.index() == theirs.action.index() &&
               decision_in(mine.action) == decision_in(theirs.action) &&
               (place == nullptr || place->point == std::get<action::Place>(theirs.action).point);
    };
    const std::vector<Event>& history = one.history();
    const auto differs = std::mismatch(history.begin(), history.end(), other.history().begin(),
                                       other.history().end(), is_same);
    return static_cast<std::size_t>(differs.first - history.begin());
}

std::vector<Decision> decisions_since_a_move(std::span<const Event> history) {
    std::vector<Decision> decisions;
    for (const Event& event : history) {
        if (const auto decision = decision_in(event.action)) {
            decisions.push_back(*decision);
        } else {
            decisions.clear();
        }
    }
    return decisions;
}

Match::Match(Game start, Opening opening) : game_(std::move(start)), opening_(opening) {}

bool may_pass(const Game& game) {
    constexpr int kStonesBeforeAPass = 6;
    return rule_set(game.rule()).allows_passes && game.board().stone_count() >= kStonesBeforeAPass;
}

bool Match::has_two_passes() const {
    const std::vector<Move>& moves = game_.moves();
    return may_pass(game_) && moves.size() >= 2 && !moves.back() && !moves[moves.size() - 2];
}

std::optional<Outcome> Match::outcome() const {
    if (declared_) return declared_;
    return has_two_passes() ? Outcome{std::nullopt, Ending::Passes} : game_.outcome();
}

void Match::declare(const Outcome& outcome) {
    if (outcome.winner || !has_two_passes()) declared_ = outcome;
}

std::optional<Prompt> Match::prompt() const {
    return outcome() ? std::nullopt : std::optional(due());
}

Prompt Match::due() const {
    if (!is_in_opening()) return {on_turn(), Task::Place};
    const OpeningStep& step = steps()[step_];
    const int count = step.task == Task::Offer ? fifths_due() - static_cast<int>(offers_.size())
                                               : step.count - placed_in_step_;
    return {on_turn(), step.task, count, step.zone, step.instruction, step.deferral};
}

std::optional<Colour> Match::next_chooser() const {
    for (std::size_t step = step_; step < steps().size(); step = step_after(step)) {
        if (steps()[step].task == Task::Choose) return steps()[step].actor;
    }
    return std::nullopt;
}

int Match::fifths_due() const {
    for (std::size_t step = step_; step < steps().size(); step = step_after(step)) {
        if (steps()[step].task == Task::Offer) return std::max(steps()[step].count, declared_fifths_);
    }
    return static_cast<int>(offers_.size());
}

Action Match::action_at(Point point) const {
    return due().task == Task::Offer ? Action(action::Offer{point}) : action::Place{point};
}

std::vector<Point> Match::allowed_points() const {
    const auto asked = prompt();
    if (!asked || (asked->task != Task::Place && asked->task != Task::Offer && asked->task != Task::Pick))
        return {};
    std::vector<Point> points = game_.board().free_points();
    std::erase_if(points, [this](Point point) { return refusal_of_stone(point).has_value(); });
    return points;
}

std::vector<Action> Match::answers() const {
    std::vector<Action> answers;
    if (outcome()) return answers;
    const Prompt asked = due();
    switch (asked.task) {
        case Task::Choose:
            for (const Choice choice : kChoices) {
                if (choice != Choice::Defer || asked.may_defer())
                    answers.emplace_back(action::Choose{choice});
            }
            break;
        case Task::Declare:
            for (int count = 1; count <= asked.count; ++count) answers.emplace_back(action::Declare{count});
            break;
        case Task::Place:
        case Task::Offer:
        case Task::Pick:
            for (const Point point : allowed_points()) answers.push_back(action_at(point));
    }
    return answers;
}

std::vector<Decision> Match::decisions() const {
    std::vector<Decision> decisions;
    for (const Event& event : history_) {
        if (const auto decision = decision_in(event.action)) decisions.push_back(*decision);
    }
    return decisions;
}

std::optional<Refusal> Match::apply(Player player, const Action& action) {
    // Some records go on after two passes.
    const auto* place = std::get_if<action::Place>(&action);
    const auto* pass = std::get_if<action::Pass>(&action);
    const bool is_recorded =
        (place != nullptr && place->even_if_foul) || (pass != nullptr && pass->even_if_barred);
    if (declared_ || game_.outcome() || (has_two_passes() && !is_recorded)) return Refusal::GameOver;
    return std::visit([&](const auto& kind) { return perform(player, kind); }, action);
}

void Match::go_to(std::size_t step) {
    step_ = step;
    placed_in_step_ = 0;
}

std::optional<Refusal> Match::refusal_of(Player player, Task task) const {
    const Prompt asked = due();
    if (player != asked.actor) return Refusal::NotYourTurn;
    if (task == asked.task) return std::nullopt;
    switch (asked.task) {
        case Task::Choose: return Refusal::ChoiceDue;
        case Task::Declare: return Refusal::NumberDue;
        case Task::Place:
        case Task::Offer:
        case Task::Pick: break;
    }
    return Refusal::NotAllowedNow;
}

std::optional<Refusal> Match::refusal_of_stone(Point point) const {
    if (const auto refusal = refusal_at(game_, point)) return refusal;
    const Prompt asked = due();
    if (!asked.zone.contains(game_.board(), point)) return Refusal::OutsideZone;
    const bool is_offered = std::find(offers_.begin(), offers_.end(), point) != offers_.end();
    if (asked.task == Task::Pick) return is_offered ? std::nullopt : std::optional(Refusal::NotOffered);
    if (is_offered) return Refusal::Taken;
    if (offers_.empty()) return std::nullopt;
    const Twins twins(game_.board());
    const bool has_twin =
        std::any_of(offers_.begin(), offers_.end(), [&](Point offer) { return twins.are(offer, point); });
    return has_twin ? std::optional(Refusal::Symmetric) : std::nullopt;
}

std::optional<Refusal> Match::perform(Player player, const action::Place& place) {
    if (const auto refusal = refusal_of(player, due().task == Task::Pick ? Task::Pick : Task::Place))
        return refusal;
    const auto refusal = refusal_of_stone(place.point);
    if (refusal && !(refusal == Refusal::Foul && place.even_if_foul)) return refusal;
    game_.play(place.point);
    history_.push_back({player, place});
    offers_.clear();
    if (!is_in_opening()) return std::nullopt;
    ++opening_stones_;
    if (++placed_in_step_ == steps()[step_].count) go_to(step_after(step_));
    return std::nullopt;
}

std::optional<Refusal> Match::perform(Player player, action::Pass pass) {
    if (const auto refusal = refusal_of(player, Task::Place)) return refusal;
    if (is_in_opening() || !(may_pass(game_) || pass.even_if_barred)) return Refusal::NotAllowedNow;
    game_.play(Move());
    history_.push_back({player, pass});
    return std::nullopt;
}

std::optional<Refusal> Match::perform(Player player, action::Choose choose) {
    if (const auto refusal = refusal_of(player, Task::Choose)) return refusal;
    if (choose.choice == Choice::Defer) {
        if (!due().may_defer()) return Refusal::NotAllowedNow;
        go_to(step_ + 1);
    } else {
        black_ = choose.choice == Choice::Black ? player : opponent(player);
        go_to(step_after(step_));
    }
    history_.push_back({player, choose});
    return std::nullopt;
}

std::optional<Refusal> Match::perform(Player player, action::Declare declare) {
    if (const auto refusal = refusal_of(player, Task::Declare)) return refusal;
    if (declare.count < 1 || declare.count > due().count) return Refusal::NotAllowedNow;
    declared_fifths_ = declare.count;
    history_.push_back({player, declare});
    go_to(step_after(step_));
    return std::nullopt;
}

std::optional<Refusal> Match::perform(Player player, action::Offer offer) {
    if (const auto refusal = refusal_of(player, Task::Offer)) return refusal;
    if (const auto refusal = refusal_of_stone(offer.point)) return refusal;
    offers_.insert(std::upper_bound(offers_.begin(), offers_.end(), offer.point), offer.point);
    history_.push_back({player, offer});
    if (due().count == 0) go_to(step_after(step_));
    return std::nullopt;
}

std::optional<Refusal> Match::perform(Player player, action::Resign) {
    declared_ = Outcome{opponent(colour_of(player)), Ending::Resignation};
    return std::nullopt;
}

std::optional<Refusal> Match::perform(Player player, action::RunOutOfTime) {
    declared_ = Outcome{opponent(colour_of(player)), Ending::Time};
    return std::nullopt;
}

}  // namespace gomoku
