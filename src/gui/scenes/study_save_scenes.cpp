#include "gomoku/gui/scenes/study_save_scenes.hpp"

#include "gomoku/storage/library.hpp"
#include "gomoku/study/diagram.hpp"

namespace gomoku::gui {

namespace {

std::filesystem::path picture_name(const StudyView& view) {
    std::filesystem::path file = view.study->home().file();
    return file.empty() ? file : file.replace_extension(".png");
}

std::filesystem::path folder_of(const StudyView& view, const std::filesystem::path& otherwise) {
    const std::filesystem::path file = view.study->home().file();
    return file.empty() ? otherwise : file.parent_path();
}

}  // namespace

StudySaveScene::StudySaveScene(Context& context, StudyView& view, const std::filesystem::path& suggestion)
    : SaveScene(context, tr("Save the study"), view.picture(),
                suggestion.empty() ? view.study->home().file() : suggestion,
                folder_of(view, context.folders.saves())),
      study_(*view.study) {}

std::string StudySaveScene::file_name() const {
    std::string name = storage::checked_name(typed());
    const auto format = records::format_of(name);
    if (!format) return name + ".sgf";
    if (!records::holds_a_tree(*format)) throw Error(tr("Only .sgf, .lib and .db can hold a study."));
    return name;
}

std::optional<records::Verdict> StudySaveScene::write(const std::filesystem::path& file,
                                                      const records::Verdict& /*accepted*/) {
    const std::filesystem::path home = study_.home().file();
    const bool is_kept_here = !home.empty() && !context().platform.is_download(home);
    study_.save(file, !context().platform.is_download(file) ? study::Saving::Itself
                      : is_kept_here                        ? study::Saving::DownloadOfACopy
                                                            : study::Saving::Download);
    return std::nullopt;
}

std::string StudySaveScene::advice() const {
    return tr("SGF keeps everything. For RenLib, end the name in .lib, and for Yixin-Board or Rapfi in .db.");
}

DiagramScene::DiagramScene(Context& context, StudyView& view)
    : SaveScene(context, tr("Save a diagram"), view.picture({.numbers = true}), picture_name(view),
                folder_of(view, context.last_folder)),
      view_(view) {}

std::string DiagramScene::file_name() const {
    const std::string name = storage::checked_name(typed());
    return study::is_diagram_name(name) ? name : name + ".png";
}

std::optional<records::Verdict> DiagramScene::write(const std::filesystem::path& file,
                                                    const records::Verdict& accepted) {
    if (records::Verdict verdict = records::weigh_picture(file);
        !verdict.is_covered_by(accepted) && !context().platform.is_download(file))
        return verdict;
    study::Diagram diagram =
        study::diagram_of(view_.editor().record(), view_.editor().node(), {view_.notation(), view_.turn});
    for (const ui::FontFamily& family : context().language.fonts()) diagram.fonts.push_back(family.bold);
    for (std::string& note : study::save_diagram(diagram, file))
        context().problems.push_back(std::move(note));
    view_.tell(tr("The diagram is saved as {file}", {{"file", file.filename().string()}}));
    return std::nullopt;
}

std::string DiagramScene::advice() const {
    return tr("The picture is a PNG file. For one that stays sharp at any size, end the name in .svg.");
}

}  // namespace gomoku::gui
