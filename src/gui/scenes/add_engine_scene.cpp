#include "gomoku/gui/scenes/add_engine_scene.hpp"

#include "gomoku/os/environment.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::gui {

bool AddEngineScene::on_drop(const std::filesystem::path& file) {
    field_.press({SDLK_a, true});
    field_.insert(file.string());
    return true;
}

void AddEngineScene::add() {
    std::string typed(trimmed(field_.text()));
    if (typed.starts_with("~/")) typed.replace(0, 1, os::variable("HOME").value_or("~"));
    if (!os::is_program(typed)) {
        refusal_ = "There is no program at that path that you may run.";
        return;
    }
    context().settings.change(
        [program = std::filesystem::absolute(typed).string()](play::Settings& settings) {
            std::erase(settings.engines, program);
            settings.engines.push_back(program);
        });
    pop();
}

void AddEngineScene::build(Page& page) {
    Box form = add_sheet(page, "Add an engine", 680, 320);
    field_.add_to(page, form.cut_top(54, 12), "/path/to/pbrain-name");
    add_paragraph(page, form, "Type or paste the path of a Gomocup engine, or drop the file here.",
                  style::kSmall);
    add_paragraph(page, form, refusal_, style::kBody.in(palette::kBad));
    add_buttons(page, form.cut_bottom(46),
                {back_button("Cancel"), {"Add", [this] { add(); }, Emphasis::Primary}});
}

}  // namespace gomoku::gui
