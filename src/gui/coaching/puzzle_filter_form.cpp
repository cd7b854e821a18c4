#include "gomoku/gui/coaching/puzzle_filter_form.hpp"

#include "gomoku/gui/coaching/cards.hpp"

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

Node puzzle_filter_form(coach::PuzzleFilter& filter, std::string any_difficulty, double row_height) {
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
    return ui::column(
        6, captioned(tr("Motif"), any_or_one("motif", tr("Any motif"), motifs, filter.motif, row_height)),
        ui::text(filter.motif ? tr(info_of(*filter.motif).meaning) : "", ui::kSmall),
        captioned(tr("Rule"), any_or_one("rule", tr("Any rule"), rules, filter.rule, row_height)),
        captioned(tr("Difficulty"), any_or_one("difficulty", std::move(any_difficulty), difficulties,
                                               filter.difficulty, row_height)));
}

Node puzzle_stock(std::size_t count) {
    const std::string stock =
        count == 0 ? tr("No puzzle fits this choice. Try another rule or difficulty; foul traps need Renju.")
                   : tr_n("{count} puzzle fits.", "{count} puzzles fit.", count);
    return ui::text(stock, ui::kSmall.centred());
}

}  // namespace gomoku::gui
