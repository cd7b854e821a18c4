#include "gomoku/gui/scenes/custom_game_scene.hpp"

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/level_emblems.hpp"
#include "gomoku/gui/scenes/set_up_scene.hpp"
#include "gomoku/gui/value_list.hpp"
#include "gomoku/play/opening_words.hpp"
#include "gomoku/play/presets.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

namespace {

constexpr int kSmallestOffered = 6;

template <class Value, std::size_t Count, class Describe>
Node named_list(const std::string& id, const std::array<Value, Count>& values, Value value, Describe describe,
                const std::function<void(Value)>& choose, double row_height) {
    std::vector<ui::Option> options;
    options.reserve(Count);
    for (const Value each : values) options.push_back({std::string(describe(each).key), label_of(each)});
    const auto chosen =
        static_cast<std::size_t>(std::find(values.begin(), values.end(), value) - values.begin());
    return ui::drop_down(
        id, std::move(options), chosen, [&values, choose](std::size_t index) { choose(values.at(index)); },
        row_height);
}

const play::Preset* preset_of(const Options& options) {
    const auto preset = std::find_if(play::kPresets.begin(), play::kPresets.end(),
                                     [&](const play::Preset& each) { return each.describes(options); });
    return preset == play::kPresets.end() ? nullptr : &*preset;
}

}  // namespace

CustomGameScene::CustomGameScene(Context& context, Purpose purpose)
    : Scene(context),
      is_game_(purpose == Purpose::Game),
      options_(is_game_ ? context.settings->custom : context.online.friends->terms),
      shows_details_(preset_of(options_) == nullptr) {}

void CustomGameScene::replace_missing_seats() {
    const auto known = seats();
    for (Seat& seat : options_.seats.values) {
        if (std::find(known.begin(), known.end(), seat) == known.end())
            seat = Seat::at_level(context().settings->level);
    }
}

std::vector<Seat> CustomGameScene::seats() const {
    std::vector<Seat> seats(1);
    for (int level = kBlockerLevel; level <= kTopLevel; ++level) seats.push_back(Seat::at_level(level));
    if (!rule_set(options_.rule).protocol_number)
        return seats;  // An outside engine could not be told the rule.
    for (const std::string& program : context().settings->engines)
        seats.push_back({.kind = Seat::Kind::Outside, .program = program});
    return seats;
}

Node CustomGameScene::seat(Player player, double row_height) {
    if (!is_game_) return {};
    const std::vector<Seat> known = seats();
    std::vector<ui::Option> options;
    options.reserve(known.size());
    for (const Seat& each : known) options.push_back(option_for(each, std::to_string(options.size())));
    const auto chosen = std::find(known.begin(), known.end(), options_.seats[player]) - known.begin();
    const auto choose = [this, player, known](std::size_t index) { options_.seats[player] = known[index]; };
    return captioned(play::role_of(player, options_.opening),
                     ui::drop_down(player == Player::First ? "first" : "second", std::move(options),
                                   static_cast<std::size_t>(chosen), choose, row_height));
}

Node CustomGameScene::clocks(double row_height) {
    TimeControl& time = options_.time;
    std::vector<TimeControl> controls;
    for (const int minutes : {0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90})
        controls.push_back({minutes, minutes > 0 ? time.increment_seconds : 0});
    for (const int seconds : {5, 10, 20, 30, 60, 120}) controls.push_back({.move_seconds = seconds});
    const auto name = [](const TimeControl& control) {
        if (control.is_per_move()) return play::limit_for_each_move(control.move_seconds);
        return control.is_on()
                   ? tr_n("{count} minute", "{count} minutes", static_cast<std::size_t>(control.minutes))
                   : tr("No clocks");
    };
    const auto increment = [](int seconds) { return tr("+{seconds} s a move", {{"seconds", seconds}}); };
    return ui::row(6, value_list("minutes", controls, time, name, row_height).grown(),
                   time.minutes > 0 ? value_list("increment", {0, 1, 2, 3, 5, 10, 15, 30},
                                                 time.increment_seconds, increment, row_height)
                                          .grown()
                                    : Node())
        .aligned({});
}

Node CustomGameScene::presets() {
    Node grid = ui::column(6);
    for (std::size_t index = 0; index < play::kPresets.size(); ++index) {
        const play::Preset& preset = play::kPresets[index];
        const auto choose = [this, &preset] {
            options_.rule = preset.rule;
            options_.opening = preset.opening;
            options_.size = kClassicSize;
        };
        if (index % 2 == 0) grid.add(ui::row(6).aligned({}));
        grid.children.back().add(
            ui::button({"preset." + std::string(preset.key),
                        tr(preset.name),
                        choose,
                        {},
                        preset.describes(options_) ? Emphasis::Selected : Emphasis::Plain},
                       {14, Tone::Text, true})
                .padded(6, 4)
                .grown());
    }
    return grid;
}

Node CustomGameScene::help() const {
    return ui::text(play::help_on(options_), ui::kSmall);
}

Node CustomGameScene::details(double row_height) {
    const int least = std::max(kSmallestOffered, opening_rule(options_.opening).least_size);
    const std::string side = std::to_string(options_.size);
    Node size =
        ui::stepper({"smaller", tr("A smaller board"),
                     ui::only_if(options_.size > least, [this] { --options_.size; }), Icon::Minus},
                    side + " × " + side,
                    {"larger", tr("A larger board"),
                     ui::only_if(options_.size < kLargestSize, [this] { ++options_.size; }), Icon::Plus});
    const std::function set_rule = [this](Rule rule) {
        options_.rule = rule;
        if (rule != Rule::Renju && opening_rule(options_.opening).is_renjus) options_.opening = Opening::Free;
    };
    const std::function set_opening = [this](Opening opening) {
        options_.opening = opening;
        options_.size = std::max(options_.size, opening_rule(opening).least_size);
        if (opening_rule(opening).is_renjus) options_.rule = Rule::Renju;
    };
    return ui::column(
        10, captioned(tr("Rule"), named_list("rule", kRules, options_.rule, rule_set, set_rule, row_height)),
        captioned(tr("Opening"),
                  named_list("opening", kOpenings, options_.opening, opening_rule, set_opening, row_height)),
        help(), captioned(tr("Board"), std::move(size)));
}

Node CustomGameScene::form(double row_height) {
    return ui::column(10, presets(),
                      ui::toggle("details", tr("Choose the rule, opening and board"), shows_details_,
                                 [this] { shows_details_ = !shows_details_; }),
                      shows_details_ ? details(row_height) : Node(), seat(Player::First, row_height),
                      seat(Player::Second, row_height), captioned(tr("Clocks"), clocks(row_height)),
                      shows_details_ ? Node() : help());
}

void CustomGameScene::remember() {
    context().settings.change([this](storage::Settings& settings) { settings.custom = options_; });
}

Node CustomGameScene::foot() {
    const auto set_up = [this] {
        remember();
        push<SetUpScene>(options_, Board(options_.size), Colour::Black);
    };
    const auto start = [this] {
        remember();
        new_game(options_);
    };
    const auto done = [this] {
        context().online.friends.change([this](net::Friends& friends) { friends.terms = options_; });
        pop();
    };
    if (!is_game_) return ui::button({"done", tr("Done"), done, Icon::Check, Emphasis::Primary});
    return ui::buttons({{"set-up", tr("Set up a position"), set_up},
                        {"start", tr("Start"), start, Icon::Play, Emphasis::Primary}});
}

Node CustomGameScene::build(const Viewport& viewport) {
    replace_missing_seats();  // The rule or another window may have ruled out an engine.
    const Stage stage(viewport, {.height = 680, .may_crop = true});
    return stage.assemble(
        BoardView::still(context(), BoardPicture::of(Game(options_.rule, Board(options_.size)),
                                                     context().settings->notation)),
        stage.form(going_back(), tr("Custom game"), ui::scrolling("form", form(viewport.row_height())),
                   foot()));
}

}  // namespace gomoku::gui
