#include "gomoku/gui/scenes/save_scene.hpp"

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/scenes/backup_scenes.hpp"
#include "gomoku/gui/scenes/file_dialog_scene.hpp"
#include "gomoku/gui/write_question.hpp"
#include "gomoku/os/files.hpp"

namespace gomoku::gui {

SaveScene::SaveScene(Context& context, std::string title, BoardPicture picture,
                     std::filesystem::path suggestion, std::filesystem::path usual_folder)
    : Scene(context),
      title_(std::move(title)),
      picture_(std::move(picture)),
      suggestion_(std::move(suggestion)),
      usual_folder_(std::move(usual_folder)),
      field_(suggestion_.filename().string()) {}

std::filesystem::path SaveScene::folder() const {
    if (!chosen_folder_.empty()) return chosen_folder_;
    if (!context().platform.reaches_folders()) return context().folders.saves();
    const bool is_suggested = !typed().empty() && typed() == suggestion_.filename().string();
    return is_suggested ? std::filesystem::absolute(suggestion_).parent_path() : usual_folder_;
}

void SaveScene::refuse(std::string reason) {
    refusal_ = std::move(reason);
    refused_text_ = field_.text();
}

void SaveScene::submit() {
    try {
        finish(folder() / file_name());
    } catch (const Error& error) {
        refuse(error.what());
    }
}

void SaveScene::finish(const std::filesystem::path& file, const records::Verdict& accepted) {
    const auto rename = [this](const std::filesystem::path& other) {
        suggestion_ = other;
        field_.set_text(other.filename().string());
        field_.select_all();
    };
    try {
        storage::prepare(file.parent_path());
        const auto verdict = write(file, accepted);
        if (!verdict) return pop();
        ask(write_question(
            *verdict, file, [this, file, verdict] { finish(file, *verdict); }, rename));
    } catch (const Error& error) {
        refuse(tr("Not saved: {cause}.", {{"cause", error.what()}}));
    }
}

void SaveScene::choose_folder() {
    push<FileDialogScene>(storage::Sought::Folder,
                          [this](Scene& dialog, const std::filesystem::path& folder) {
                              chosen_folder_ = folder;
                              refusal_.clear();
                              dialog.pop();
                          });
}

void SaveScene::download() {
    chosen_folder_ = context().platform.downloads;
    try {
        finish(folder() / file_name());
    } catch (const Error& error) {
        refuse(error.what());
    }
    chosen_folder_.clear();
}

Node SaveScene::choices() {
    const Command save{"save", tr("Save"), [this] { submit(); }, Icon::Disk, Emphasis::Primary};
    if (context().platform.reaches_folders())
        return ui::buttons({{"another-folder", tr("Another folder…"), [this] { choose_folder(); }}, save});
    Command to_device{"download", tr("Download"), [this] { download(); }, Icon::Down};
    if (can_be_opened()) return ui::buttons({to_device, save});
    to_device.emphasis = Emphasis::Primary;
    return ui::buttons({to_device});
}

Node SaveScene::destination() const {
    std::string file;
    try {
        file = file_name();
    } catch (const Error&) {  // There is no name yet, or it gets its reason when it is submitted.
    }
    const std::string place = context().platform.reaches_folders() ? folder().string()
                              : can_be_opened()                    ? tr("In this browser")
                                                                   : "";
    return ui::row(10, ui::icon(Icon::Folder, Tone::Muted),
                   ui::column(0, ui::text(place, ui::kSmall), ui::text(file, {14, Tone::Text, true})).grown())
        .padded(10, 6)
        .at_least(0, 52)
        .filled(Tone::Well);
}

Node SaveScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.is_brief = true});
    Node form = ui::column(1.5 * stage.gap(), field_.node("name", tr("Name")), destination());
    const std::string reason = field_.text() == refused_text_ ? refusal_ : "";
    Node refusal = ui::text(reason, {14, Tone::Bad, true}).announcing(reason);
    return stage.assemble(
        BoardView::still(context(), picture_),
        stage.form(going_back(), title_,
                   ui::scrolling("form", ui::column(1.5 * stage.gap(), std::move(form), choices(),
                                                    std::move(refusal), ui::text(advice(), ui::kSmall),
                                                    can_be_opened() ? storage_caution(context()) : Node())),
                   {}));
}

}  // namespace gomoku::gui
