#include "gomoku/play/session.hpp"

#include <utility>

#include "gomoku/rules/error.hpp"

namespace gomoku::play {

Standing fresh_standing(const Options& options) {
    const Milliseconds time = std::chrono::minutes(options.time.minutes);
    return {.options = options,
            .phase = options.swap2 ? Phase::PlaceThree : Phase::Play,
            .time_left = {{time, time}}};
}

Session::Session(const Options& options)
    : Session({.rule = options.rule, .start = Board(options.size)}, fresh_standing(options)) {}

Session::Session(records::Record record, Standing standing)
    : record_(std::move(record)), standing_(std::move(standing)) {
    Node node = records::GameTree::kRoot;
    while (tree().depth(node) < standing_.played) node = tree().children(node).at(0);
    move_tip(node);
}

Colour Session::actor() const {
    if (phase() == Phase::Play) return game_.to_move();
    return phase() == Phase::PlaceThree || phase() == Phase::LastChoice ? Colour::Black : Colour::White;
}

std::optional<Colour> Session::lone_human() const {
    const bool black = options().seats[Colour::Black].is_human();
    if (black == options().seats[Colour::White].is_human()) return std::nullopt;
    return black ? Colour::Black : Colour::White;
}

/// Also marks any other change to the game in play. A cursor on the tip follows it.
void Session::move_tip(Node node) {
    if (!is_browsing()) cursor_ = node;
    tip_ = node;
    standing_.played = tree().depth(node);
    game_ = record_.game_at(tip_);
    look_at(cursor_);
    for (const Colour colour : kColours) record_.computer[colour] = !options().seats[colour].is_human();
    ++turn_stamp_;
    ++save_stamp_;
}

void Session::play(Move move) {
    if (outcome()) throw Error("the game is over");
    if (awaits_choice()) throw Error("a colour must be chosen first");
    Game(game_).play(move);
    if (phase() == Phase::Play)
        standing_.time_left[actor()] += std::chrono::seconds(options().time.increment_seconds);
    records::GameTree& tree = record_.tree;
    const Node node = tree.add(tip_, move);
    // A new move replaces plain undone ones, but never a line that holds comments or variations.
    const Node undone = tree.children(tip_).front();
    if (undone != node && !is_browsing() && !tree.has_variations(undone) && !tree.has_comments(undone))
        tree.remove(undone);
    tree.set_main_line(tree.end_of_line(node));
    if (phase() == Phase::PlaceThree && tree.depth(node) == 3) standing_.phase = Phase::FirstChoice;
    if (phase() == Phase::PlaceTwo && tree.depth(node) == 5) standing_.phase = Phase::LastChoice;
    if (awaits_choice()) standing_.opening_moves = tree.depth(node);
    move_tip(node);
}

void Session::choose(Choice choice) {
    if (outcome() || !awaits_choice() || (choice == Choice::AddTwo && phase() != Phase::FirstChoice))
        throw Error("that choice is not open now");
    if (choice != Choice::AddTwo && (choice == Choice::TakeBlack) != (actor() == Colour::Black)) {
        const auto exchange = [](auto& pair) { std::swap(pair[Colour::Black], pair[Colour::White]); };
        exchange(standing_.options.seats);
        exchange(standing_.time_left);
        exchange(record_.names);
    }
    standing_.phase = choice == Choice::AddTwo ? Phase::PlaceTwo : Phase::Play;
    move_tip(tip_);
}

void Session::declare(const Outcome& outcome) {
    if (this->outcome()) return;
    // The result belongs to the end of the main line, so nothing may follow the tip.
    for (const Node child : std::vector<Node>(tree().children(tip_))) record_.tree.remove(child);
    record_.declared = outcome;
    cursor_ = tip_;
    move_tip(tip_);
}

void Session::spend(Milliseconds time) {
    if (!options().time.is_on() || outcome()) return;
    Milliseconds& left = standing_.time_left[actor()];
    left = std::max(left - time, Milliseconds(0));
    if (left == Milliseconds(0)) declare({opponent(actor()), Ending::Time});
}

void Session::replace_seat(Colour colour, const Seat& seat) {
    standing_.options.seats[colour] = seat;
    mark_unrated();
    move_tip(tip_);
}

bool Session::is_human_turn_at(Node node) const {
    const auto human = lone_human();
    return !human || record_.mover_after(tree().depth(node)) == human;
}

std::optional<Session::Node> Session::undo_target() const {
    if (phase() != Phase::Play && !awaits_human()) return std::nullopt;
    for (Node node = tip_; tree().depth(node) > standing_.opening_moves;) {
        node = tree().parent(node);
        if (phase() != Phase::Play || is_human_turn_at(node)) return node;
    }
    return std::nullopt;
}

bool Session::can_undo() const {
    return record_.declared || undo_target();
}

void Session::undo() {
    if (!can_undo()) return;
    mark_unrated();
    cursor_ = tip_;
    const Node target = record_.declared ? tip_ : undo_target().value_or(tip_);
    record_.declared.reset();
    for (Milliseconds& left : standing_.time_left.values) {
        if (options().time.is_on() && left == Milliseconds(0)) left = std::chrono::seconds(30);
    }
    move_tip(target);
}

void Session::redo() {
    if (!can_redo()) return;
    Node node = tree().children(tip_).front();
    while (!is_human_turn_at(node) && !tree().children(node).empty()) node = tree().children(node).front();
    cursor_ = tip_;
    move_tip(node);
}

void Session::look_at(Node node) {
    cursor_ = node;
    shown_ = is_browsing() ? record_.game_at(node) : game_;
}

void Session::try_move(Point point) {
    Game(shown_).play(point);
    if (!outcome()) mark_unrated();
    look_at(record_.tree.add(cursor_, point));
    ++save_stamp_;
}

void Session::play_from_here() {
    mark_unrated();
    record_.tree.set_main_line(tree().end_of_line(cursor_));
    record_.declared.reset();
    standing_.phase = Phase::Play;
    standing_.opening_moves = std::min(standing_.opening_moves, tree().depth(cursor_));
    for (Milliseconds& left : standing_.time_left.values) {
        if (left == Milliseconds(0)) left = fresh_standing(options()).time_left[Colour::Black];
    }
    move_tip(cursor_);
}

}  // namespace gomoku::play
