#include "gomoku/gui/coaching/cards.hpp"

#include "gomoku/gui/thumbnail.hpp"

namespace gomoku::gui {

ui::TextStyle prose(const Stage& stage) {
    return {stage.is_tight() ? 13.0 : 15.0};
}

std::string stars_for(int difficulty) {
    std::string stars;
    for (int star = 1; star <= coach::Puzzle::kHardest; ++star) stars += star <= difficulty ? "★" : "☆";
    return stars;
}

Node verdict_card(const Stage& stage, Icon icon, std::string title, Tone tone, std::string text, Node more) {
    std::string spoken = title + '\n' + text;
    Node card = ui::column(
        stage.gap() / 2,
        ui::row(ui::kGap, ui::icon(icon, tone, 22), ui::text(std::move(title), {17, tone, true}).grown()),
        ui::text(std::move(text), prose(stage)), std::move(more));
    card.outline = tone;
    return std::move(card)
        .named("feedback")
        .announcing(std::move(spoken))
        .padded(12, stage.gap())
        .filled(Tone::Well);
}

Node task_card(Colour colour, const std::string& task) {
    return ui::row(10, stone_icon(colour, 30),
                   ui::text(task, {17, Tone::Text, true}).named("task").announcing(task).grown())
        .padded(12, 8)
        .filled(Tone::Well);
}

Node motif_card(const Stage& stage, coach::Motif motif) {
    return ui::column(2, ui::text(label_of(motif), {15, Tone::Accent, true}),
                      ui::text(tr(info_of(motif).meaning), prose(stage).in(Tone::Muted)))
        .padded(4, 0);
}

Node ExercisePanel::assemble(const Stage& stage) && {
    if (answer) id += ".answer";
    // In a short panel the answer would be out of sight below the question.
    if (answer && stage.inner_height() < 500) question = {};
    Node foot = ui::row(ui::kGap).aligned({});
    for (Command& command : commands) foot.add(ui::button(std::move(command)).grown());
    return ui::column(stage.gap(), std::move(heading),
                      ui::scrolling(id, ui::column(12, std::move(question), std::move(answer))),
                      std::move(line), std::move(foot))
        .at_most(Stage::kWidestForm);
}

Node motif_counts(std::string title, const std::map<coach::Motif, int>& counts) {
    constexpr std::size_t kMostShown = 4;
    auto ranked = coach::commonest_first(counts);
    ranked.resize(std::min(ranked.size(), kMostShown));
    Node section = ui::column(6, ui::text(std::move(title), ui::kStrong));
    if (ranked.empty()) section.add(ui::text(tr("Nothing found"), ui::kSmall));
    for (const auto& [motif, count] : ranked) {
        section.add(ui::column(
            2,
            ui::row(ui::kGap, ui::text(label_of(motif), {14}).grown(), ui::text(std::to_string(count), {14})),
            ui::progress_bar(static_cast<double>(count) / std::max(ranked.front().second, 1))));
    }
    return section;
}

Node tally_row(Node emblem, std::string name, const coach::Tally& tally) {
    const std::string record = tr("{won} won, {drawn} drawn, {lost} lost",
                                  {{"won", tally.won}, {"drawn", tally.drawn}, {"lost", tally.lost}});
    return ui::group(ui::Flow::Wrap, 4,
                     ui::row(6, std::move(emblem), ui::text(std::move(name), {14})).grown(),
                     ui::text(record, {14, tally.won > tally.lost ? Tone::Good : Tone::Muted}));
}

}  // namespace gomoku::gui
