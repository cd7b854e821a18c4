#include "gomoku/gui/scenes/details_scene.hpp"

#include "gomoku/base/text.hpp"
#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/value_list.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

namespace {

using Declared = std::optional<Outcome>;

std::vector<Declared> declarable_results() {
    std::vector<Declared> results{std::nullopt, Outcome{std::nullopt, Ending::Agreement}};
    for (const Ending ending : {Ending::Unstated, Ending::Resignation, Ending::Time}) {
        for (const Colour winner : kColours) results.emplace_back(Outcome{winner, ending});
    }
    return results;
}

std::string declared_label(const Declared& result) {
    if (!result) return tr("As on the board");
    return !result->winner || result->ending == Ending::Unstated ? play::result_title(*result)
                                                                 : play::result_reason(*result);
}

}  // namespace

std::string DetailsScene::Line::text() const {
    return field.text() == shown ? original : std::string(trimmed(field.text()));
}

DetailsScene::DetailsScene(Context& context, StudyView& view)
    : Scene(context),
      view_(view),
      chosen_(study::edit::Describe::of(view.editor().record())),
      names_{{Line(chosen_.names[Colour::Black]), Line(chosen_.names[Colour::White])}},
      event_(chosen_.event),
      date_(chosen_.date) {}

study::edit::Describe DetailsScene::details() const {
    return {{{names_[Colour::Black].text(), names_[Colour::White].text()}},
            event_.text(),
            date_.text(),
            chosen_.rule,
            chosen_.size,
            chosen_.result};
}

std::optional<Dialog> DetailsScene::question_before_leaving() const {
    if (details() == study::edit::Describe::of(view_.editor().record())) return std::nullopt;
    return Dialog{tr("Drop what you wrote?"), {}, {}};
}

Node DetailsScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.height = 560, .may_crop = true});
    const double row_height = viewport.row_height();
    const auto line = [](Line& text, const char* id, const std::string& caption) {
        return captioned(caption, text.field.node(id, caption));
    };
    const auto rule_label = [](Rule rule) { return label_of(rule); };
    const auto size_label = [](int size) { return std::to_string(size) + "×" + std::to_string(size); };
    Node form = ui::column(
        stage.gap(), line(names_[Colour::Black], "black", tr("Black")),
        line(names_[Colour::White], "white", tr("White")),
        captioned(tr("Result"),
                  value_list("result", declarable_results(), chosen_.result, declared_label, row_height)),
        captioned(tr("Rule"),
                  value_list("rule", {kRules.begin(), kRules.end()}, chosen_.rule, rule_label, row_height)),
        view_.editor().is_blank() ? captioned(tr("Board"), value_list("size", {9, 13, 15, 19, 20},
                                                                      chosen_.size, size_label, row_height))
                                  : Node(),
        line(event_, "event", tr("Event")), line(date_, "date", tr("Date")));
    const auto done = [this] {
        view_.study->apply(details());
        pop();
    };
    return stage.assemble(
        BoardView::still(context(), view_.picture()),
        stage.form(going_back(), tr("Players, result and rule"), ui::scrolling("form", std::move(form)),
                   ui::button({"done", tr("Done"), done, Icon::Check, Emphasis::Primary})));
}

}  // namespace gomoku::gui
