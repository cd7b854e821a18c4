#include "gomoku/play/game_session.hpp"

#include <algorithm>

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"

namespace gomoku::play {

namespace {

constexpr Milliseconds kPollPeriod{50};
constexpr Milliseconds kClockSavePeriod{5'000};

}  // namespace

GameSession::GameSession(Opened opened, SessionConfig config)
    : state_(std::move(opened.state)),
      config_(std::move(config)),
      was_refereed_(opened.referee != nullptr),
      referee_(std::move(opened.referee)),
      is_refereed_(referee_ && !state_.outcome()),
      series_(opened.series),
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

void GameSession::seat(Player player) {
    if (const Seat& seat = state_.seat_of(player); !seat.is_human())
        computers_[player] = std::make_unique<bots::Computer>(seat, random_.next(), config_.may_resign);
}

void GameSession::ask_anew() {
    for (const auto& computer : computers_.values) {
        if (computer) computer->withdraw();
    }
    failure_.reset();
    asked_for_ = {};
    if (!state_.awaits_computer()) return;
    const Player actor = state_.match().on_turn();
    const TimeControl& time = state_.options().time;
    engine::TimeBudget budget{.increment = std::chrono::seconds(time.increment_seconds)};
    if (config_.engine_time) budget.for_move = config_.engine_time();
    if (time.is_on()) (time.is_per_move() ? budget.deadline : budget.on_clock) = state_.time_left(actor);
    computers_[actor]->ask(state_.match(), budget);
}

void GameSession::match_changed() {
    if (!state_.outcome()) rating_change_.reset();
    keep_changes();
    ask_anew();
}

bool GameSession::clocks_run() const {
    return state_.clock().runs_in(state_.match()) &&
           (is_refereed_ ? referee_->clock_runs() : !clocks_held_ && !failure_);
}

void GameSession::update(Milliseconds elapsed) {
    watch_autosave();
    if (has_moved_away_) return;
    asked_for_ += elapsed;
    const Player on_turn = state_.match().on_turn();
    if (clocks_run()) {
        state_.spend(elapsed);
        clocks_unkept_ += elapsed;
        if (state_.clock().has_run_out(state_.match()) && !is_refereed_)
            apply(on_turn, action::RunOutOfTime{});
        if (in_recent_ && clocks_unkept_ >= kClockSavePeriod) keep();
    }
    const int moves_to_go = state_.options().time.is_per_move() ? 2 : 40;
    const bool hurried =
        state_.is_timed() && state_.time_left(on_turn) < moves_to_go * config_.shortest_reply;
    collect_draw_answer();
    if (is_thinking() && (hurried || asked_for_ >= config_.shortest_reply)) collect_answer();
    if (referee_) follow_referee();
}

void GameSession::follow_referee() {
    if (const auto news = referee_->take_news()) news_ = news;
    const auto ruling = referee_->take_ruling();
    if (!ruling) return;
    if (ruling->game != state_.resumption().id) {
        has_next_game_ = has_next_game_ || ruling->game != last_ruled_;
    } else if (is_refereed_) {
        series_ = ruling->series;
        for (const Event& event : state_.follow(*ruling)) events_.push_back(event);
        keep_changes();
        is_refereed_ = !state_.outcome();
    }
    last_ruled_ = ruling->game;
}

void GameSession::dismiss_referee() {
    connection().is_game_gone ? state_.renew_id() : branch_off();
    referee_.reset();
    is_refereed_ = has_next_game_ = false;
    keep_changes();
}

/// It goes on as another game, and the one that it was keeps its file.
void GameSession::branch_off() {
    state_.renew_id();
    state_.mark_unrated();
    if (config_.recent) autosave_.emplace(*config_.recent, std::filesystem::path(), state_);
}

Milliseconds GameSession::next_update() const {
    Milliseconds wait = is_thinking() || considering_draw() != nullptr || autosave_status_.writing
                            ? kPollPeriod
                            : Milliseconds::max();
    if (clocks_run()) {
        // At zero, a referee has yet to say so.
        const Milliseconds left = state_.time_left(state_.match().on_turn());
        wait = std::min(wait, left == Milliseconds(0) ? kPollPeriod : left % 1000 + Milliseconds(1));
    }
    return wait;
}

void GameSession::wait_for_computer(const std::function<Milliseconds()>& lap) {
    while ((is_thinking() || considering_draw() != nullptr) && !has_moved_away_) {
        for (const auto& computer : computers_.values) {
            if (computer) computer->wait();
        }
        asked_for_ = config_.shortest_reply;
        update(lap());
    }
}

void GameSession::collect_answer() {
    const Player actor = state_.match().on_turn();
    try {
        const auto action = computers_[actor]->poll();
        if (action && apply(actor, *action)) failure_ = tr("The computer broke the rules.");
    } catch (const Error& error) {
        failure_ = tr_in("a clause as a sentence", "{cause}.", {{"cause", error.what()}});
    }
}

std::optional<Refusal> GameSession::apply(Player player, const Action& action) {
    if (const auto refusal = state_.apply(player, action)) return refusal;
    events_.push_back({player, action});
    if (considering_draw() != nullptr && player != you() && !state_.outcome()) news_ = OfferNews::Declined;
    offers_.follow_action(player, state_.match());
    finish_change();
    return std::nullopt;
}

/// One that may have ended the game.
void GameSession::finish_change() {
    match_changed();
    if (state_.outcome() && state_.is_rated() && config_.rate) rating_change_ = config_.rate(state_);
}

bool GameSession::is_asked() const {
    return !state_.outcome() && is_here(state_.match().on_turn()) && !connection().is_sending;
}

std::optional<Player> GameSession::local_player() const {
    if (is_refereed_) return referee_->local_player();
    if (const auto human = state_.lone_human()) return human;
    if (!state_.awaits_human()) return std::nullopt;
    return state_.match().on_turn();
}

std::optional<Refusal> GameSession::act(const Action& action) {
    const auto player = local_player();
    if (!player) return state_.outcome() ? Refusal::GameOver : Refusal::NotYourTurn;
    if (!is_refereed_) return apply(*player, action);
    const auto refusal = Match(state_.match()).apply(*player, action);
    if (!refusal) referee_->submit(action);
    return refusal;
}

bool GameSession::allows(const Action& action) const {
    const auto player = local_player();
    return player && !Match(state_.match()).apply(*player, action);
}

void GameSession::redo() {
    if (is_refereed_ || !state_.can_redo()) return;
    offers_ = {};
    state_.redo();
    match_changed();
}

void GameSession::play_from(Node node) {
    if (is_refereed_) return;
    offers_ = {};
    state_.play_from(node);
    rating_change_.reset();
    match_changed();
}

GameSession::Node GameSession::add_variation(Node parent, Point point) {
    const Node node = state_.add_variation(parent, point);
    keep_changes();
    return node;
}

void GameSession::rename(Player player, std::string_view name) {
    state_.rename(player, name);
    keep_changes();
}

void GameSession::set_comment(Node node, std::string_view text) {
    state_.set_comment(node, text);
    keep_changes();
}

void GameSession::note_help() {
    if (!state_.outcome() && !has_moved_away_) state_.mark_unrated();
    keep_changes();
}

void GameSession::replace_failed_engine(int level) {
    if (!failure_) return;
    const Player player = state_.match().on_turn();
    state_.replace_seat(player, Seat::at_level(level));
    seat(player);
    match_changed();
}

void GameSession::keep_changes() {
    if (kept_revision_ != state_.revision()) keep();
}

void GameSession::keep() {
    if (has_moved_away_) branch_off();  // Such as for a comment that was still being typed.
    kept_revision_ = state_.revision();
    clocks_unkept_ = {};
    if (!autosave_ || state_.is_blank()) return;
    autosave_->keep(state_);
    in_recent_ = true;
    autosave_status_.writing = true;
}

void GameSession::watch_autosave() {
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

bool GameSession::flush() {
    if (!autosave_) return state_.is_blank() || was_refereed_;
    if (autosave_status_.failure || (in_recent_ && clocks_unkept_ > Milliseconds(0))) keep();
    autosave_->wait();
    watch_autosave();
    return !autosave_status_.failure;
}

}  // namespace gomoku::play
