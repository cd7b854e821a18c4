#include "gomoku/gui/scenes/study_save_scene.hpp"

#include "gomoku/storage/library.hpp"

namespace gomoku::gui {

namespace {

std::filesystem::path folder_of(const StudyView& view) {
    const std::filesystem::path file = view.study->home().file();
    return file.empty() ? view.context.folders.saves() : file.parent_path();
}

}  // namespace

StudySaveScene::StudySaveScene(Context& context, StudyView& view, const std::filesystem::path& suggestion)
    : SaveScene(context, tr("Save the study"), view.picture(),
                suggestion.empty() ? view.study->home().file() : suggestion, folder_of(view)),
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

}  // namespace gomoku::gui
