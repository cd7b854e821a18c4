#include "gomoku/gui/scenes/custom_game_scene.hpp"

#include <fmt/format.h>

#include "gomoku/gui/scenes/set_up_scene.hpp"
#include "gomoku/play/words.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::gui {

namespace {

constexpr int kSmallestOffered = 6;

/// A stepper that moves `value` through `values`.
template <class Value>
void add_steps(Page& page, Box box, const std::string& name, std::string text,
               const std::vector<Value>& values, Value& value) {
    const auto index = std::find(values.begin(), values.end(), value) - values.begin();
    const auto move_to = [&](std::ptrdiff_t to) {
        return only_if(to >= 0 && to < std::ssize(values),
                       [&value, values, to] { value = *(values.begin() + to); });
    };
    add_stepper(page, box, name, std::move(text), move_to(index - 1), move_to(index + 1));
}

/// A choice among `values`, each shown by its name.
template <class Value, std::size_t Count>
void add_named_choice(Page& page, Box box, const std::array<Value, Count>& values, Value& value) {
    std::vector<std::string> names;
    names.reserve(Count);
    for (const Value each : values) names.emplace_back(name_of(each));
    add_choice(page, box, names,
               static_cast<int>(std::find(values.begin(), values.end(), value) - values.begin()),
               [&values, &value](int index) { value = values.at(static_cast<std::size_t>(index)); });
}

}  // namespace

CustomGameScene::CustomGameScene(Context& context) : Scene(context), options_(context.settings->custom) {
    const auto known = seats();
    for (play::Seat& seat : options_.seats.values) {
        if (std::find(known.begin(), known.end(), seat) == known.end())
            seat = play::Seat::at_level(context.settings->level);
    }
}

std::vector<play::Seat> CustomGameScene::seats() const {
    std::vector<play::Seat> seats(1);
    for (int level = play::kBlockerLevel; level <= play::kTopLevel; ++level)
        seats.push_back(play::Seat::at_level(level));
    for (const std::string& program : context().settings->engines)
        seats.push_back({.kind = play::Seat::Kind::Outside, .program = program});
    return seats;
}

void CustomGameScene::add_seat(Page& page, Box box, Player player) {
    play::Seat& seat = options_.seats[player];
    add_steps(page, box, player == Player::First ? "first player" : "second player", play::seat_name(seat),
              seats(), seat);
}

void CustomGameScene::add_clocks(Page& page, Box box) {
    play::TimeControl& time = options_.time;
    add_steps(page, box.column(0, 2), "time",
              time.is_on() ? counted(static_cast<std::size_t>(time.minutes), "minute") : "No clocks",
              {0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90}, time.minutes);
    if (time.is_on())
        add_steps(page, box.column(1, 2), "increment", fmt::format("+{} s a move", time.increment_seconds),
                  {0, 1, 2, 3, 5, 10, 15, 30}, time.increment_seconds);
}

void CustomGameScene::build(Page& page) {
    Box form = add_sheet(page, "Custom game", 680, 640);
    const auto row = [&](std::string label, double gap = 16) {
        Box box = form.cut_top(44, gap);
        add_label(page, box.cut_left(140), std::move(label), style::kStrong);
        return box;
    };
    const auto remark = [&](std::string text) {
        Box box = form.cut_top(22, 14);
        box.cut_left(144);
        add_label(page, box, std::move(text), style::kSmall);
    };

    add_named_choice(page, row("Rule", 6), kRules, options_.rule);
    remark(std::string(rule_set(options_.rule).summary));
    add_stepper(page, row("Board"), "size", fmt::format("{0} × {0}", options_.size),
                only_if(options_.size > kSmallestOffered, [this] { --options_.size; }),
                only_if(options_.size < kLargestSize, [this] { ++options_.size; }));
    add_named_choice(page, row("Opening", 6), kOpenings, options_.opening);
    const OpeningRule opening = opening_rule(options_.opening);
    remark(std::string(opening.summary));
    add_seat(page, row(std::string(opening.roles[0])), Player::First);
    add_seat(page, row(std::string(opening.roles[1])), Player::Second);
    add_clocks(page, row("Clocks"));

    const auto remember = [this] {
        context().settings.change([this](play::Settings& settings) { settings.custom = options_; });
    };
    const auto set_up = [this, remember] {
        remember();
        push<SetUpScene>(options_, Board(options_.size), Colour::Black);
    };
    const auto start = [this, remember] {
        remember();
        new_game(options_);
    };
    add_buttons(page, form.cut_bottom(46),
                {back_button(), {"Set up a position", set_up}, {"Start", start, Emphasis::Primary}});
}

}  // namespace gomoku::gui
