#include "gomoku/gui/coaching/set_commands.hpp"

#include <algorithm>

#include "gomoku/gui/coaching/set_parts.hpp"
#include "gomoku/gui/scenes/export_scene.hpp"
#include "gomoku/gui/scenes/set_editor_scene.hpp"
#include "gomoku/os/files.hpp"

namespace gomoku::gui {

Command add_to_set_command(Scene& scene, const std::function<Game()>& position) {
    const auto add_to = [&scene, position](std::uint32_t key) {
        const coach::Puzzle problem = coach::problem_at(position());
        std::size_t place = 0;
        edit_own_set(scene.context(), key, [&](coach::ProblemSet& set) { place = set.add(problem); });
        scene.push<SetEditorScene>(key, place);
    };
    const auto choose = [&scene, add_to] {
        const auto begin_set = [&scene, add_to] { add_to(random_key(scene.context())); };
        const std::vector<coach::OwnSet>& sets = scene.context().progress->classwork.own_sets;
        if (sets.empty()) return begin_set();
        scene.ask({tr("Add to a problem set"),
                   tr("The set that you worked on last is “{title}”.", {{"title", sets.front().set.label()}}),
                   {{"stay", tr("Cancel"), {}},
                    {"new-set", tr("New set"), begin_set},
                    {"last-set",
                     tr("Add to that set"),
                     [add_to, key = sets.front().key] { add_to(key); },
                     {},
                     Emphasis::Primary}}});
    };
    return {"add-to-set", tr("Add to a problem set"), choose, Icon::People};
}

void print_worksheet(Scene& scene, const coach::ProblemSet& set, const std::vector<coach::AnswerKey>& keys,
                     study::Paper paper) {
    Context& context = scene.context();
    std::vector<study::Diagram> pages =
        study::worksheet_of(set.label(), keys, paper, context.settings->notation);
    if (const auto& print_pages = context.platform.print) {
        std::vector<std::string> pictures(pages.size());
        std::ranges::transform(pages, pictures.begin(), study::write_svg);
        return print_pages(pictures, std::string(paper.key));
    }
    pages.front().fonts = context.language.bold_fonts();
    const auto write = [&context, pages](const std::filesystem::path& file) {
        os::write_file(file, study::write_pdf(pages, context.problems));
    };
    scene.push<ExportScene>(picture_of(context, set),
                            ExportScene::Export{tr("Save the worksheet"),
                                                set.label(),
                                                {".pdf"},
                                                tr("The answers come last, on a page of their own."),
                                                ExportScene::replacing(records::weigh_worksheet, write)});
}

}  // namespace gomoku::gui
