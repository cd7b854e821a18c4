#include "gomoku/coach/assistant.hpp"

#include "gomoku/bots/balance.hpp"
#include "gomoku/bots/negotiator.hpp"
#include "gomoku/bots/packing.hpp"
#include "gomoku/coach/review.hpp"
#include "gomoku/rules/symmetry.hpp"

namespace gomoku::coach {

namespace {

Action opening_advice(const Match& match, const std::stop_token& stop) {
    engine::Engine engine(std::size_t{4} << 20U);
    Random random(match.history().size());
    return bots::best_opening_action(match, engine, {.time = Milliseconds(700)}, random, stop);
}

std::optional<Reason> warning_with(const Game& game, Point move, const analysis::Entries& recalled,
                                   const std::stop_token& stop) {
    analysis::Knowledge knowledge(recalled);
    return warning_for(game, move, knowledge, stop);
}

}  // namespace

bool Assistant::may_help() {
    if (game_.is_refereed()) return false;
    game_.note_help();
    return gate_.admits(cursor_.game().board());
}

void Assistant::update() {
    if (settings_.warn_of_losses) game_.note_help();
    collect_check();
    cursor_.refresh();
    shows_threats_ = settings_.show_threats && may_help();
    if (analysing_ && !may_help()) {
        analysing_ = false;
        has_refused_ = true;
    }
    collect_advice();

    const Game& shown = cursor_.game();
    if (hinted_ != shown.board()) hinted_.reset();
    if (analysing_) {
        analysis_.follow(shown, question());
    } else if (hinted_) {
        analysis_.follow(shown, {.time = Milliseconds(700)});
    } else {
        analysis_.stop();
    }
    analysis_.update();
}

bool Assistant::lists_fifths() const {
    return aim_ == Aim::Best && analysis::has_fifth_moves(cursor_.game());
}

analysis::Question Assistant::question() const {
    using Kind = analysis::Question::Kind;
    const Match& match = cursor_.match();
    analysis::Question question =
        analysis::question_for(aim_ == Aim::Even ? Kind::EvenMoves : Kind::BestMoves, settings_);
    const Prompt prompt = match.prompt().value_or(Prompt{});
    if (lists_fifths()) {
        question.lines = match.fifths_due() > 0 ? match.fifths_due() : analysis::kMostFifths;
        question.among = bots::different_moves(match.game());
    }
    if (prompt.task == Task::Pick || prompt.zone != Zone()) question.among = match.allowed_points();
    if (!lists_fifths()) return question;
    // Of two symmetric moves, the one on offer is the one to show.
    question.among.insert(question.among.begin(), match.offers().begin(), match.offers().end());
    question.among = Twins(match.game().board()).first_of_each(question.among);
    return question;
}

void Assistant::collect_advice() {
    if (advised_at_ != std::pair(game_.state().revision(), cursor_.node())) {
        advising_.cancel();
        advice_.reset();
    }
    if (const auto advice = advising_.poll()) advice_ = advice;
}

void Assistant::pause() {
    advising_.cancel();
    analysis_.stop();
    recalled_.reset();
    check_.cancel();
}

std::optional<Refusal> Assistant::place(Point point) {
    if (game_.is_refereed())
        return cursor_.is_off_tip() ? Refusal::NotAllowedNow : game_.act(cursor_.match().action_at(point));
    if (cursor_.is_off_tip()) {
        Match shown = cursor_.match();
        const auto refusal = shown.is_in_opening() && !shown.outcome()
                                 ? shown.apply(shown.on_turn(), action::Place{point})
                                 : refusal_at(shown.game(), point);
        if (!refusal) cursor_.look_at(game_.add_variation(cursor_.node(), point));
        return refusal;
    }
    const action::Place move{point};
    const bool insists = warning_ && warning_->point == point;
    if (!settings_.warn_of_losses || insists || cursor_.match().is_in_opening() || !game_.allows(move) ||
        !may_help())
        return game_.act(cursor_.match().action_at(point));
    warning_.reset();
    checked_ = point;
    checked_revision_ = game_.state().revision();
    check_.cancel();
    recalled_ = analysis_.store().recall({cursor_.game()});
    return std::nullopt;
}

void Assistant::try_line(const std::vector<Move>& line) {
    for (const Move& move : line) {
        if (!move || !cursor_.game().is_legal(*move)) return;
        cursor_.look_at(game_.add_variation(cursor_.node(), *move));
    }
}

void Assistant::collect_check() {
    if (checked_revision_ != game_.state().revision() || cursor_.is_off_tip()) {
        recalled_.reset();
        check_.cancel();
        warning_.reset();
    }
    if (analysis_.store().has_answered(recalled_)) {
        check_.start<bots::Calling<warning_with>>(cursor_.game(), checked_, recalled_->value());
        recalled_.reset();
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
    has_refused_ = !may_help();
    if (has_refused_) return;
    const Match& match = cursor_.match();
    if (!match.is_in_opening() || match.outcome()) {
        hinted_ = match.game().board();
        return;
    }
    advised_at_ = {game_.state().revision(), cursor_.node()};
    advising_.start<bots::Calling<opening_advice>>(match);
}

Move Assistant::hint() const {
    if (advice_) {
        if (const auto* place = std::get_if<action::Place>(&*advice_)) return place->point;
        if (const auto* offer = std::get_if<action::Offer>(&*advice_)) return offer->point;
    }
    if (!hinted_ || analysing_ || is_searching() || findings().candidates.empty()) return std::nullopt;
    return findings().candidates.front().line.front();
}

void Assistant::toggle_analysis() {
    analysing_ = !analysing_;
    hinted_.reset();
    advising_.cancel();
    advice_.reset();
}

std::vector<Threat> Assistant::threats() const {
    const Game& shown = cursor_.game();
    std::vector<Threat> both;
    if (!shows_threats_ || shown.outcome()) return both;
    for (const Colour colour : kColours) {
        const auto own = threats_of(shown.board(), shown.rule(), colour);
        both.insert(both.end(), own.begin(), own.end());
    }
    return both;
}

}  // namespace gomoku::coach
