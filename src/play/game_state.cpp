#include "gomoku/play/game_state.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/os/environment.hpp"
#include "gomoku/records/sgf_details.hpp"

namespace gomoku::play {

using records::GameTree;

GameState::GameState(const Options& options) : GameState(options, Board(options.size), Colour::Black) {}

GameState::GameState(const Options& options, Board start, Colour first)
    : GameState({.rule = options.rule, .start = std::move(start), .first = first},
                storage::Resumption::fresh(options)) {
    record_.tree.set_text(GameTree::kRoot, "DT",
                          os::local_time(std::filesystem::file_time_type::clock::now(), "%Y-%m-%d"));
}

GameState::GameState(records::Record record, storage::Resumption resumption)
    : record_(std::move(record)), resumption_(std::move(resumption)) {
    Replay played = replay(tip(), resumption_.undone_decisions);
    if (record_.declared) played.match.declare(*record_.declared);
    match_ = played.match;  // The record's names already go by the present colours.
    settle(std::move(played));
    for (const Colour colour : kColours) {
        if (record_.names[colour] == usual_name(colour)) record_.names[colour].clear();
    }
}

std::string GameState::usual_name(Colour colour) const {
    const Seat& seat = seat_of(colour);
    switch (seat.kind) {
        case Seat::Kind::Level: return fmt::format("Gomoku level {}", seat.level);
        case Seat::Kind::Outside: return printable(std::filesystem::path(seat.program).filename().string());
        case Seat::Kind::Human: break;
    }
    if (lone_human()) return "Player";
    return match_.holder_of(colour) == Player::First ? "Player 1" : "Player 2";
}

Options GameState::options_from_here() const {
    Options from_here = options();
    from_here.seats = {{seat_of(Colour::Black), seat_of(Colour::White)}};
    from_here.opening = Opening::Free;
    return from_here;
}

records::Record GameState::full_record() const {
    records::Record record = record_;
    for (const Colour colour : kColours) {
        if (record.names[colour].empty()) record.names[colour] = usual_name(colour);
    }
    storage::put_resumption(resumption_, record);
    return record;
}

GameState::Replay GameState::replay(Node node, std::size_t undone_decisions) const {
    return records::replay(record_, options().opening, node, undone_decisions);
}

/// Every change to the match ends here, which keeps the record in step with it.
void GameState::settle(Replay replay) {
    if (replay.match.holder_of(Colour::Black) != match_.holder_of(Colour::Black))
        std::swap(record_.names[Colour::Black], record_.names[Colour::White]);
    if (replay.match.outcome() != match_.outcome() || replay.match.game().moves() != game().moves())
        records::forget_stated_result(record_);
    resumption_.clock.follow(match_, replay.match);
    match_ = std::move(replay.match);
    record_.tree.set_main_line(replay.reached);
    record_.declared = game().outcome() ? match_.declared() : outcome();
    for (const Colour colour : kColours) record_.computer[colour] = !seat_of(colour).is_human();
    if (options().opening != Opening::Free) note_decisions();
    ++revision_;
}

/// Those that were undone stay in the tree until a different one is made.
void GameState::note_decisions() {
    const Node node = tree().last_move_at(tip());
    const std::vector<Decision> made = decisions_since_a_move(match_.history());
    const std::vector<Decision>& kept = tree().decisions(node);
    if (std::mismatch(made.begin(), made.end(), kept.begin(), kept.end()).first != made.end())
        record_.tree.set_decisions(node, made);
    resumption_.undone_decisions = tree().decisions(node).size() - made.size();
}

Match GameState::match_at(Node node) const {
    if (node == tip()) return match_;
    Replay played = replay(node);
    return played.reached == node ? std::move(played.match) : Match(record_.game_at(node));
}

Opening GameState::known_opening() const {
    return options().opening != Opening::Free ? options().opening : records::stated_opening(record_);
}

std::optional<Player> GameState::lone_human() const {
    const bool first = seat_of(Player::First).is_human();
    if (first == seat_of(Player::Second).is_human()) return std::nullopt;
    return first ? Player::First : Player::Second;
}

bool GameState::awaits_human() const {
    const auto prompt = match_.prompt();
    return prompt && seat_of(prompt->actor).is_human();
}

bool GameState::is_rated() const {
    return is_fit_for_rating() && !ended_too_soon();
}

bool GameState::ended_too_soon() const {
    return is_fit_for_rating() && outcome() && game().moves().size() < kFewestRatedMoves;
}

/// On a small board the levels' ratings do not hold: a few blocks draw against any of them.
bool GameState::is_fit_for_rating() const {
    const auto human = lone_human();
    const bool from_the_start = record_.start.stone_count() == 0 && record_.first == Colour::Black;
    return resumption_.rated && human && seat_of(opponent(*human)).kind == Seat::Kind::Level &&
           from_the_start && options().size >= kClassicSize;
}

bool GameState::is_blank() const {
    return record_.start.stone_count() == 0 && tree().children(GameTree::kRoot).empty() &&
           !tree().has_comments();
}

std::optional<Refusal> GameState::apply(Player player, const Action& action) {
    Replay next{match_, tip()};
    if (const auto refusal = next.match.apply(player, action)) return refusal;
    if (next.match.game().moves().size() > game().moves().size())
        next.reached = extend_main_line(next.match.game().last_move());
    settle(std::move(next));
    return std::nullopt;
}

void GameState::agree_to_draw() {
    Replay next{match_, tip()};
    next.match.declare({std::nullopt, Ending::Agreement});
    settle(std::move(next));
}

GameState::Node GameState::extend_main_line(Move move) {
    const Node parent = tip();
    const Node node = record_.tree.add(parent, move);
    const Node undone = tree().children(parent).front();
    if (undone == node) return node;
    if (resumption_.replace_undone && !tree().has_variations(undone) && !tree().has_comments(undone) &&
        !tree().has_markup(undone) && !tree().has_unplayable(undone))
        record_.tree.remove({undone});
    resumption_.replace_undone = false;
    return node;
}

GameState::Node GameState::add_variation(Node parent, Point point) {
    const Node node = record_.tree.add(parent, point);
    resumption_.replace_undone = false;
    if (!outcome()) mark_unrated();
    ++revision_;
    return node;
}

void GameState::mark_unrated() {
    if (resumption_.rated) ++revision_;
    resumption_.rated = false;
}

void GameState::renew_id() {
    resumption_.id = storage::Resumption::fresh(options()).id;
    ++revision_;
}

void GameState::replace_seat(Player player, const Seat& seat) {
    resumption_.options.seats[player] = seat;
    mark_unrated();
    settle({match_, tip()});
}

void GameState::rename(Player player, std::string_view name) {
    record_.names[match_.colour_of(player)] = trimmed(name);
    ++revision_;
}

void GameState::set_comment(Node node, std::string_view text) {
    record_.tree.set_comment(node, std::string(trimmed(text)));
    ++revision_;
}

/// The human's last move or decision.
std::optional<GameState::UndoTarget> GameState::undo_target() const {
    const auto human = lone_human();
    Node node = tip();
    for (std::size_t count = match_.history().size(); count > 0; --count) {
        const Event& event = match_.history()[count - 1];
        node = tree().last_move_at(node);
        if (!decision_in(event.action)) node = tree().parent(node);
        if (!human || event.player == human) return UndoTarget{node, count - 1};
    }
    return std::nullopt;
}

void GameState::undo() {
    if (!can_undo()) return;
    mark_unrated();
    resumption_.replace_undone = !outcome() && (resumption_.replace_undone || tree().children(tip()).empty());
    resumption_.clock.revive();
    const UndoTarget target =
        match_.declared() ? UndoTarget{tip(), match_.history().size()} : undo_target().value();
    const std::size_t held = tree().decisions(tree().last_move_at(target.node)).size();
    const std::size_t staying =
        decisions_since_a_move(std::span(match_.history()).first(target.events)).size();
    settle(replay(target.node, held - std::min(held, staying)));
}

/// The next undone decision, or else the next move with its decisions, if the rules still allow it.
std::optional<GameState::Replay> GameState::redone() const {
    const auto prompt = match_.prompt();
    if (!prompt) return std::nullopt;
    Replay next{match_, tip()};
    const std::vector<Decision>& kept = tree().decisions(tree().last_move_at(tip()));
    if (const std::size_t undone = resumption_.undone_decisions;
        undone > 0 && undone <= kept.size() &&
        !next.match.apply(prompt->actor, action_for(kept[kept.size() - undone])))
        return next;
    if (tree().children(tip()).empty()) return std::nullopt;
    next = replay(tree().children(tip()).front());
    return next.reached == tip() ? std::nullopt : std::optional(std::move(next));
}

void GameState::redo() {
    while (auto next = redone()) {
        settle(std::move(*next));
        if (!lone_human() || awaits_human()) return;
    }
}

void GameState::play_from(Node node) {
    mark_unrated();
    resumption_.replace_undone = false;
    const bool was_over = outcome().has_value();
    Replay played = replay(node);
    record_.tree.set_main_line(node);  // So that Redo follows this line beyond a choice.
    settle(std::move(played));
    if (was_over) resumption_.clock = Clock(options().time);
}

void GameState::take_back() {
    const Node node = tip();
    undo();
    if (tip() != node && tree().children(node).empty() && !tree().has_comments(node))
        record_.tree.remove({node});
    if (resumption_.undone_decisions > 0)
        record_.tree.set_decisions(tree().last_move_at(tip()), decisions_since_a_move(match_.history()));
    resumption_.undone_decisions = 0;
}

std::vector<Event> GameState::follow(const Ruling& ruling) {
    const std::vector<Event>& ruled = ruling.match.history();
    const std::size_t shared = shared_actions(ruling.match, match_);
    while (match_.history().size() > shared) ruling.follows_undo ? take_back() : undo();
    resumption_.replace_undone = false;
    std::vector<Event> events(ruled.begin() + static_cast<std::ptrdiff_t>(shared), ruled.end());
    for (const auto& [player, action] : events) apply(player, action);
    if (ruling.match.declared() != match_.declared()) settle({ruling.match, tip()});
    for (const Player player : kPlayers) {
        if (record_.names[match_.colour_of(player)] != ruling.names[player])
            rename(player, ruling.names[player]);
        resumption_.clock.set(player, ruling.time_left[player]);
    }
    return events;
}

}  // namespace gomoku::play
