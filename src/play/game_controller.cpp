#include "gomoku/play/game_controller.hpp"

#include <algorithm>

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/play/computer.hpp"

namespace gomoku::play {

namespace {

constexpr Milliseconds kPollPeriod{50};
constexpr Milliseconds kClockSavePeriod{5'000};

}  // namespace

GameController::GameController(Opened opened, ControllerConfig config)
    : state_(std::move(opened.state)),
      config_(std::move(config)),
      was_refereed_(opened.referee != nullptr),
      referee_(state_.outcome() ? nullptr : std::move(opened.referee)),
      random_(config_.seed),
      in_recent_(!opened.recent.empty()) {
    // Only Recent holds the one true state of a game. Any other copy could be tried again and again.
    if (!in_recent_ && !(opened.is_new && state_.is_blank())) state_.mark_unrated();
    kept_revision_ = state_.revision();
    if (config_.recent) autosave_.emplace(*config_.recent, opened.recent, state_);
    if (opened.source.file.empty() || (in_recent_ && !state_.outcome())) keep();
    for (const Player player : kPlayers) seat(player);
    ask_anew();
}

void GameController::seat(Player player) {
    if (const Seat& seat = state_.seat_of(player); seat.is_human()) {
        participants_[player] = std::make_unique<Human>();
    } else {
        participants_[player] = std::make_unique<Computer>(seat, random_.next(), config_.may_resign);
    }
}

void GameController::ask_anew() {
    for (const Player player : kPlayers) participants_[player]->withdraw();
    failure_.reset();
    asked_for_ = {};
    const auto prompt = state_.match().prompt();
    if (!prompt) return;
    engine::TimeBudget budget{.increment = std::chrono::seconds(state_.options().time.increment_seconds)};
    if (config_.engine_time) budget.for_move = config_.engine_time();
    if (state_.is_timed()) budget.on_clock = state_.time_left(prompt->actor);
    participants_[prompt->actor]->ask(state_.match(), budget);
}

void GameController::match_changed() {
    if (!state_.outcome()) rating_change_.reset();
    keep_changes();
    ask_anew();
}

bool GameController::clocks_run() const {
    return state_.clock().runs_in(state_.match()) &&
           (referee_ ? referee_->clock_runs() : !clocks_held_ && !failure_);
}

void GameController::update(Milliseconds elapsed) {
    watch_autosave();
    if (has_moved_away_) return;
    asked_for_ += elapsed;
    const Player on_turn = state_.match().on_turn();
    if (clocks_run()) {
        state_.spend(elapsed);
        clocks_unkept_ += elapsed;
        if (state_.clock().has_run_out(state_.match()) && !referee_) apply(on_turn, action::RunOutOfTime{});
        if (in_recent_ && clocks_unkept_ >= kClockSavePeriod) keep();
    }
    const bool hurried = state_.is_timed() && state_.time_left(on_turn) < 40 * config_.shortest_reply;
    if (is_thinking() && (hurried || asked_for_ >= config_.shortest_reply)) collect_answer();
    if (referee_) follow_referee();
}

void GameController::follow_referee() {
    const auto ruling = referee_->take_ruling();
    if (!ruling || ruling->game != state_.resumption().id) return;
    for (const Event& event : state_.follow(*ruling)) events_.push_back(event);
    keep_changes();
    if (state_.outcome()) referee_.reset();
}

void GameController::dismiss_referee(bool may_still_run) {
    referee_.reset();
    may_still_run ? branch_off() : state_.renew_id();
    keep_changes();
}

/// It goes on as another game, and the one that it was keeps its file.
void GameController::branch_off() {
    state_.renew_id();
    state_.mark_unrated();
    if (config_.recent) autosave_.emplace(*config_.recent, std::filesystem::path(), state_);
}

Milliseconds GameController::next_update() const {
    Milliseconds wait = is_thinking() || autosave_status_.writing ? kPollPeriod : Milliseconds::max();
    if (clocks_run()) {
        // At zero, a referee has yet to say so.
        const Milliseconds left = state_.time_left(state_.match().on_turn());
        wait = std::min(wait, left == Milliseconds(0) ? kPollPeriod : left % 1000 + Milliseconds(1));
    }
    return wait;
}

void GameController::wait_for_computer() {
    while (is_thinking()) {
        participants_[state_.match().prompt().value().actor]->wait();
        collect_answer();
    }
}

void GameController::collect_answer() {
    const Player actor = state_.match().prompt().value().actor;
    try {
        const auto action = participants_[actor]->poll();
        if (action && apply(actor, *action)) failure_ = tr("The computer broke the rules.");
    } catch (const Error& error) {
        failure_ = tr_in("a clause as a sentence", "{cause}.", {{"cause", error.what()}});
    }
}

std::optional<Refusal> GameController::apply(Player player, const Action& action) {
    if (const auto refusal = state_.apply(player, action)) return refusal;
    events_.push_back({player, action});
    match_changed();
    if (state_.outcome() && state_.is_rated() && config_.rate) rating_change_ = config_.rate(state_);
    return std::nullopt;
}

std::optional<Player> GameController::local_player() const {
    if (referee_) return referee_->local_player();
    if (const auto human = state_.lone_human()) return human;
    if (!state_.awaits_human()) return std::nullopt;
    return state_.match().prompt().value().actor;
}

std::optional<Refusal> GameController::act(const Action& action) {
    const auto player = local_player();
    if (!player) return state_.outcome() ? Refusal::GameOver : Refusal::NotYourTurn;
    if (!referee_) return apply(*player, action);
    const auto refusal = Match(state_.match()).apply(*player, action);
    if (!refusal) referee_->submit(action);
    return refusal;
}

bool GameController::allows(const Action& action) const {
    const auto player = local_player();
    return player && !Match(state_.match()).apply(*player, action);
}

void GameController::undo() {
    if (referee_ || !state_.can_undo()) return;
    state_.undo();
    match_changed();
}

void GameController::redo() {
    if (referee_ || !state_.can_redo()) return;
    state_.redo();
    match_changed();
}

void GameController::play_from(Node node) {
    if (referee_) return;
    state_.play_from(node);
    rating_change_.reset();
    match_changed();
}

GameController::Node GameController::add_variation(Node parent, Point point) {
    const Node node = state_.add_variation(parent, point);
    keep_changes();
    return node;
}

void GameController::rename(Player player, std::string_view name) {
    state_.rename(player, name);
    keep_changes();
}

void GameController::set_comment(Node node, std::string_view text) {
    state_.set_comment(node, text);
    keep_changes();
}

void GameController::note_help() {
    if (!state_.outcome() && !has_moved_away_) state_.mark_unrated();
    keep_changes();
}

void GameController::replace_failed_engine(int level) {
    if (!failure_) return;
    const Player player = state_.match().prompt().value().actor;
    state_.replace_seat(player, Seat::at_level(level));
    seat(player);
    match_changed();
}

void GameController::keep_changes() {
    if (kept_revision_ != state_.revision()) keep();
}

void GameController::keep() {
    if (has_moved_away_) branch_off();  // Such as for a comment that was still being typed.
    kept_revision_ = state_.revision();
    clocks_unkept_ = {};
    if (!autosave_ || state_.is_blank()) return;
    autosave_->keep(state_);
    in_recent_ = true;
    autosave_status_.writing = true;
}

void GameController::watch_autosave() {
    if (!autosave_) return;
    const Autosave::Status status = autosave_->status();
    if (status.failure && !autosave_status_.failure && config_.report)
        config_.report(
            tr("This game is not being kept automatically: {cause}.", {{"cause", *status.failure}}));
    autosave_status_ = status;
    if (status.writing || state_.outcome() || !has_moved(status.file, state_.resumption().id)) return;
    has_moved_away_ = true;
    clocks_unkept_ = {};
}

bool GameController::flush() {
    if (!autosave_) return state_.is_blank() || was_refereed_;
    if (autosave_status_.failure || (in_recent_ && clocks_unkept_ > Milliseconds(0))) keep();
    autosave_->wait();
    watch_autosave();
    return !autosave_status_.failure;
}

}  // namespace gomoku::play
