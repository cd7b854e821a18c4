#include "gomoku/gui/scenes/backup_scenes.hpp"

#include "gomoku/gui/board_view.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/storage/library.hpp"

namespace gomoku::gui {

using storage::Backup;

namespace {

std::filesystem::path usual_backup(const Context& context) {
    return os::free_name(context.last_folder /
                         (coach::date_text(context.today()) + std::string(Backup::kExtension)));
}

}  // namespace

BackupScene::BackupScene(Context& context)
    : SaveScene(context, tr("Make a backup"), {showpiece().board(), context.settings->notation},
                usual_backup(context), context.last_folder) {}

std::string BackupScene::file_name() const {
    const std::string name = storage::checked_name(typed());
    return name.ends_with(Backup::kExtension) ? name : name + std::string(Backup::kExtension);
}

std::optional<records::Verdict> BackupScene::write(const std::filesystem::path& file,
                                                   const records::Verdict& accepted) {
    Context& player = context();
    if (records::Verdict verdict{.lost = {tr("What it holds would be lost.")}};
        os::is_present(file) && !player.platform.is_download(file) && !verdict.is_covered_by(accepted))
        return verdict;
    if (player.game) player.game->flush();
    player.follow_storage();
    Backup backup = storage::collect_files(player.folders, player.problems);
    backup.settings = player.settings.text();
    backup.progress = player.progress.text();
    os::write_file(file, storage::write_backup(backup), os::Readers::OwnerOnly);
    const Argument name{"file", file.filename().string()};
    player.problems.push_back(player.platform.is_download(file) ? tr("Downloaded as {file}", {name})
                                                                : tr("Saved as {file}", {name}));
    return std::nullopt;
}

std::string BackupScene::advice() const {
    return tr(
        "One file holds your games, studies, progress and settings. Restoring it, here or on another device, "
        "adds them to what is there.");
}

RestoreScene::RestoreScene(Context& context, std::filesystem::path file)
    : Scene(context), file_(std::move(file)) {
    reading_.start([this](const std::stop_token&) {
        return storage::read_backup(os::read_file(file_, Backup::kMostBytes));
    });
}

void RestoreScene::begin_merging(Backup backup) {
    // Both are read before anything is written.
    const storage::Settings settings = context().settings.value_in(backup.settings);
    const coach::Progress progress = context().progress.value_in(backup.progress);
    context().settings.change([&](storage::Settings& ours) { ours.merge(settings); });
    context().progress.change([&](coach::Progress& ours) { ours.merge(progress); });
    merging_.start([backup = std::move(backup), folders = context().folders](const std::stop_token& stop) {
        return storage::restore_files(backup, folders, stop);
    });
}

Wake RestoreScene::update(Milliseconds /*elapsed*/) {
    try {
        if (auto backup = reading_.poll()) begin_merging(*std::move(backup));
        if (const auto added = merging_.poll()) {
            context().follow_storage();
            context().problems.push_back(
                tr("The backup is restored. Games and studies added: {count}.", {{"count", *added}}));
        }
    } catch (const Error& error) {
        context().problems.push_back(tr("{file} cannot be restored: {cause}.",
                                        {{"file", file_.filename().string()}, {"cause", error.what()}}));
    }
    if (!reading_.is_active() && !merging_.is_active()) pop();
    return kSoon;
}

Node RestoreScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.may_crop = true, .is_brief = true});
    return stage.assemble(
        BoardView::still(context(), {showpiece().board(), context().settings->notation}),
        stage.form(going_back(), tr("Restore a backup"),
                   empty_list(Icon::Folder, tr("Reading…"), file_.filename().string()), {}));
}

void choose_backup(Scene& scene) {
    // From the menu, since the game or the study in hand may be among what it brings.
    scene.ask_for_game_file(
        [](Scene& chooser, const std::filesystem::path& file) { chooser.replace_all<RestoreScene>(file); });
}

Node backup_choices(Scene& scene) {
    return ui::column(
        6, storage_caution(scene.context()),
        ui::button({"backup", tr("Make a backup"), [&scene] { scene.push<BackupScene>(); }, Icon::Disk}),
        ui::button({"restore", tr("Restore a backup"), [&scene] { choose_backup(scene); }, Icon::Folder}));
}

Node storage_caution(const Context& context) {
    return ui::text(
        context.platform.may_clear_storage
            ? tr("This browser may clear what is stored in it. A backup, under Settings, keeps it safe.")
            : "",
        ui::kSmall);
}

}  // namespace gomoku::gui
