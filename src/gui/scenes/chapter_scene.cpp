#include "gomoku/gui/scenes/chapter_scene.hpp"

#include <fmt/format.h>

namespace gomoku::gui {

ChapterScene::ChapterScene(Context& context, std::size_t chapter, std::size_t page)
    : Scene(context), chapter_(chapter), page_(page), view_(context, this->page().puzzle) {}

void ChapterScene::on_show() {
    context().settings.change([](storage::Settings& settings) { settings.has_seen_lesson = true; });
}

bool ChapterScene::is_done() const {
    return view_.is_solved() || (answer_ != nullptr && answer_->is_right);
}

void ChapterScene::turn_to(std::size_t chapter, std::size_t page) {
    chapter_ = chapter;
    page_ = page;
    view_.begin(this->page().puzzle);
    answer_ = nullptr;
    is_recorded_ = false;
}

Wake ChapterScene::update(Milliseconds elapsed) {
    const Wake wake = view_.update(elapsed);
    if (is_done() && !is_recorded_) {
        is_recorded_ = true;
        context().progress.change(
            [this](coach::Progress& progress) { progress.pages_done.emplace(page().key); });
    }
    return wake;
}

Node ChapterScene::heading() {
    const bool is_first = chapter_ == 0 && page_ == 0;
    const auto go_back = [this] {
        if (page_ > 0) return turn_to(chapter_, page_ - 1);
        turn_to(chapter_ - 1, coach::course()[chapter_ - 1].pages.size() - 1);
    };
    return title_bar(
        going_back(), tr(chapter().title),
        ui::row(0,
                ui::icon_button(
                    {"previous-page", tr("Previous page"), ui::only_if(!is_first, go_back), Icon::Left}),
                ui::text(fmt::format("{} / {}", page_ + 1, chapter().pages.size()), ui::kSmall)));
}

Node ChapterScene::answers(const Stage& stage) {
    std::vector<Command> choices;
    for (const coach::Page::Answer& answer : page().answers) {
        choices.push_back({"answer." + std::to_string(choices.size() + 1),
                           tr(answer.label),
                           [this, &answer] { answer_ = &answer; },
                           {},
                           &answer == answer_ ? Emphasis::Selected : Emphasis::Plain});
    }
    return choices.empty() ? view_.line(stage) : ui::buttons(std::move(choices));
}

Node ChapterScene::feedback(const Stage& stage) {
    if (answer_ != nullptr) {
        return answer_->is_right
                   ? verdict_card(stage, Icon::Check, tr("A good choice"), Tone::Good, tr(answer_->reply))
                   : verdict_card(stage, Icon::Close, tr("Not that one"), Tone::Bad, tr(answer_->reply));
    }
    if (!page().answers.empty()) return {};
    // The page's own words fit only its first move, and only the way that it is about.
    return view_.feedback(stage, view_.is_at_start() ? tr(page().advice) : "",
                          view_.exercise().is_slower() ? "" : tr(page().praise));
}

std::vector<Command> ChapterScene::commands() {
    const Emphasis emphasis = is_done() ? Emphasis::Primary : Emphasis::Plain;
    const Command play{"way-on",
                       tr("Play a game"),
                       [this] { new_game(against_level(chapter_ == 0 ? 1 : context().settings->level)); },
                       {},
                       emphasis};
    const Command read_on{"next-chapter",
                          tr("Next chapter"),
                          [this] { turn_to(chapter_ + 1, 0); },
                          {},
                          chapter_ == 0 ? Emphasis::Plain : emphasis};
    std::vector<Command> commands;
    if (page().answers.empty() && !is_done()) commands.push_back(view_.take_back_or(view_.hint()));
    if (page_ + 1 < chapter().pages.size()) {
        commands.push_back({"way-on", tr("Next"), [this] { turn_to(chapter_, page_ + 1); }, {}, emphasis});
    } else if (chapter_ + 1 == coach::course().size()) {
        commands.push_back(play);
    } else {
        commands.push_back(read_on);
        if (chapter_ == 0 && is_done()) commands.push_back(play);
    }
    return commands;
}

Node ChapterScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.is_brief = true});
    const double done =
        static_cast<double>(page_ + (is_done() ? 1 : 0)) / static_cast<double>(chapter().pages.size());
    Node text = ui::column(stage.is_tight() ? 4 : 14, stage.is_tight() ? Node() : ui::progress_bar(done),
                           ui::text(tr(page().title), {stage.is_tight() ? 17.0 : 24.0, Tone::Accent, true}),
                           ui::text(tr(page().text), {stage.is_tight() ? 14.0 : 16.0}))
                    .padded(4, 0);
    ExercisePanel panel{"page." + std::string(page().key),
                        heading(),
                        std::move(text),
                        feedback(stage),
                        answers(stage),
                        commands()};
    Node board =
        page().answers.empty()
            ? view_.board()
            : BoardView::still(context(), BoardPicture::of(page().puzzle.game, context().settings->notation));
    return stage.assemble(std::move(board), std::move(panel).assemble(stage));
}

}  // namespace gomoku::gui
