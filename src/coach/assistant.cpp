#include "gomoku/coach/assistant.hpp"

#include "gomoku/coach/review.hpp"
#include "gomoku/play/levels.hpp"

namespace gomoku::coach {

void Assistant::update() {
    if (analysing_ || settings_.show_threats || settings_.warn_of_losses) game_.note_help();
    collect_check();
    cursor_.refresh();

    const Game& shown = cursor_.game();
    if (hinted_ != shown.board()) hinted_.reset();
    if (analysing_) {
        analysis_.follow(shown, {.time = std::chrono::minutes(1),
                                 .lines = 4,
                                 .threads = play::spare_threads(),
                                 .needs_score = true});
    } else if (hinted_) {
        analysis_.follow(shown, {.time = play::Milliseconds(700)});
    } else {
        analysis_.stop();
    }
    analysis_.update();
}

void Assistant::pause() {
    analysis_.stop();
    check_.cancel();
}

std::optional<Refusal> Assistant::place(Point point) {
    if (cursor_.is_browsing()) {
        const auto refusal = refusal_at(cursor_.game(), point);
        if (!refusal) cursor_.look_at(game_.add_variation(cursor_.node(), point));
        return refusal;
    }
    const action::Place move{point};
    const bool insists = warning_ && warning_->point == point;
    if (!settings_.warn_of_losses || insists || cursor_.match().is_in_opening() || !game_.allows(move))
        return game_.act(move);
    game_.note_help();
    warning_.reset();
    checked_ = point;
    checked_revision_ = game_.state().revision();
    check_.start([game = cursor_.game(), point](const std::stop_token& stop) {
        return warning_for(game, point, stop);
    });
    return std::nullopt;
}

void Assistant::collect_check() {
    if (checked_revision_ != game_.state().revision() || cursor_.is_browsing()) {
        check_.cancel();
        warning_.reset();
    }
    auto verdict = check_.poll();
    if (!verdict) return;
    if (*verdict) {
        warning_ = {checked_, std::move(**verdict)};
    } else {
        game_.act(action::Place{checked_});
    }
}

void Assistant::ask_for_hint() {
    game_.note_help();
    hinted_ = cursor_.game().board();
}

Move Assistant::hint() const {
    return hinted_ && !analysing_ && !is_searching() ? report().best_move() : Move();
}

void Assistant::toggle_analysis() {
    analysing_ = !analysing_;
    hinted_.reset();
}

std::vector<Threat> Assistant::threats() const {
    const Game& shown = cursor_.game();
    std::vector<Threat> both;
    if (!settings_.show_threats || shown.outcome()) return both;
    for (const Colour colour : kColours) {
        const auto own = threats_of(shown.board(), shown.rule(), colour);
        both.insert(both.end(), own.begin(), own.end());
    }
    return both;
}

}  // namespace gomoku::coach
