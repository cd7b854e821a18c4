#include "gomoku/gui/scenes/puzzle_choice_scene.hpp"

#include "gomoku/gui/scenes/puzzle_scene.hpp"

namespace gomoku::gui {

namespace {

/// A list that sets `chosen` to one of `values`, or to nothing. `chosen` must outlive the node.
template <class Value>
Node any_or_one(const std::string& id, std::string any,
                const std::vector<std::pair<Value, ui::Option>>& values, std::optional<Value>& chosen,
                double row_height) {
    std::vector<ui::Option> options{{"any", std::move(any)}};
    std::size_t current = 0;
    for (const auto& [value, option] : values) {
        if (value == chosen) current = options.size();
        options.push_back(option);
    }
    const auto choose = [values, &chosen](std::size_t index) {
        chosen = index == 0 ? std::nullopt : std::optional(values[index - 1].first);
    };
    return ui::drop_down(id, std::move(options), current, choose, row_height);
}

}  // namespace

void PuzzleChoiceScene::on_show() {
    day_ = context().today();
    daily_ = coach::puzzle_of_the_day(day_);
    due_ = due_puzzles(*context().progress, day_);
}

Wake PuzzleChoiceScene::update(Milliseconds /*elapsed*/) {
    if (day_ != context().today()) on_show();
    return std::chrono::minutes(1);
}

Node PuzzleChoiceScene::offers() {
    const auto attempt = context().progress->attempts.find(daily_.id());
    const bool is_done = attempt != context().progress->attempts.end() && attempt->second.solved;
    Node daily =
        ui::large_button({"daily", tr("Puzzle of the day"),
                          [this] { push<PuzzleScene>(context().puzzle_filter, std::vector{daily_}); },
                          is_done ? Icon::Check : Icon::Cup},
                         {ui::text(is_done ? tr("Solved. There is a new one tomorrow.")
                                   : attempt != context().progress->attempts.end()
                                       ? tr("Tried, but not yet solved without help.")
                                       : daily_.task())});
    if (due_.empty()) return daily;
    return ui::column(
        6, std::move(daily),
        ui::large_button(
            {"due", tr("Second chances"), [this] { push<PuzzleScene>(context().puzzle_filter, due_); },
             Icon::Again, Emphasis::Selected},
            {ui::text(tr_n("{count} position that you missed has come back.",
                           "{count} positions that you missed have come back.", due_.size()))}));
}

Node PuzzleChoiceScene::filters(double row_height) {
    std::vector<std::pair<coach::Motif, ui::Option>> motifs;
    for (const coach::MotifInfo& info : coach::motifs()) {
        if (info.trained_by == info.motif)
            motifs.push_back({info.motif, {std::string(info.key), tr(info.name)}});
    }
    std::vector<std::pair<Rule, ui::Option>> rules;
    rules.reserve(coach::kPuzzleRules.size());
    for (const Rule rule : coach::kPuzzleRules)
        rules.push_back({rule, {std::string(rule_set(rule).key), label_of(rule)}});
    std::vector<std::pair<int, ui::Option>> difficulties;
    for (int difficulty = 1; difficulty <= coach::Puzzle::kHardest; ++difficulty)
        difficulties.push_back({difficulty, {std::to_string(difficulty), stars_for(difficulty)}});
    coach::PuzzleFilter& filter = context().puzzle_filter;
    return ui::column(
        6, captioned(tr("Motif"), any_or_one("motif", tr("Any motif"), motifs, filter.motif, row_height)),
        ui::text(filter.motif ? tr(info_of(*filter.motif).meaning) : "", ui::kSmall),
        captioned(tr("Rule"), any_or_one("rule", tr("Any rule"), rules, filter.rule, row_height)),
        captioned(tr("Difficulty"), any_or_one("difficulty", tr("To suit my rating"), difficulties,
                                               filter.difficulty, row_height)));
}

Node PuzzleChoiceScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.height = 520, .may_crop = true});
    const std::size_t count = context().puzzle_filter.count();
    const std::string stock =
        count == 0 ? tr("No puzzle fits this choice. Try another rule or difficulty; foul traps need Renju.")
                   : tr_n("{count} puzzle fits.", "{count} puzzles fit.", count);
    Node start = ui::button({"start", tr("Solve puzzles"),
                             ui::only_if(count > 0, [this] { push<PuzzleScene>(context().puzzle_filter); }),
                             Icon::Target, Emphasis::Primary});
    Node body = ui::scrolling("form", ui::column(2 * stage.gap(), offers(), filters(viewport.row_height())));
    return stage.assemble(
        BoardView::still(context(), BoardPicture::of(daily_.game, context().settings->notation)),
        stage.form(going_back(), tr("Puzzles"), std::move(body),
                   ui::column(4, ui::text(stock, ui::kSmall.centred()), std::move(start))));
}

}  // namespace gomoku::gui
