#include "gomoku/gui/scene.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gomoku/coach/set_file.hpp"
#include "gomoku/gui/scenes/backup_scenes.hpp"
#include "gomoku/gui/scenes/collection_scene.hpp"
#include "gomoku/gui/scenes/encoding_scene.hpp"
#include "gomoku/gui/scenes/file_dialog_scene.hpp"
#include "gomoku/gui/scenes/picker_scene.hpp"
#include "gomoku/gui/scenes/sets_scene.hpp"
#include "gomoku/gui/scenes/study_scene.hpp"
#include "gomoku/play/recent.hpp"

namespace gomoku::gui {

void Scene::start_game(play::Opened opened, Transition::Kind kind) {
    transition_ = {.kind = kind, .game = std::make_shared<play::Opened>(std::move(opened))};
}

void Scene::open_or_list(const std::filesystem::path& file, const std::string& encoding, bool may_list) {
    if (context_.game) context_.game->flush();  // The file may be that very game's.

    if (file.extension() == storage::Backup::kExtension)
        return ask({tr("Restore a backup"),
                    file.filename().string(),
                    {{"stay", tr("Cancel"), {}},
                     {"restore",
                      tr("OK"),
                      [this, file] { replace_all<RestoreScene>(file); },
                      {},
                      Emphasis::Primary}}});
    try {
        const auto list = [&] { push<CollectionScene>(file, encoding, CollectionScene::LoneGame::IsPlayed); };
        if (coach::starts_as_problem_set(file)) return open_set_file(*this, file, encoding);
        if (may_list && records::starts_as_collection(file)) return list();
        if (records::starts_as_library(file)) return push<StudyScene>(file, encoding);
        play::Opened opened =
            play::resume_game(file, context_.open_options(encoding), context_.folders.recent());
        if (may_list && opened.source.games > 1) return list();
        if (opened.is_study) return push<StudyScene>(file, encoding);
        start_game(std::move(opened));
    } catch (const Error& error) {
        report(file, error);
    }
}

void Scene::study_file(const std::filesystem::path& file) {
    try {
        if (records::starts_as_collection(file))
            return push<CollectionScene>(file, "", CollectionScene::LoneGame::IsStudied);
        push<StudyScene>(file, "");
    } catch (const Error& error) {
        report(file, error);
    }
}

void Scene::report(const std::filesystem::path& file, const Error& error) {
    const auto* doubt = dynamic_cast<const records::DoubtfulText*>(&error);
    tell({tr("{file} cannot be opened: {cause}.",
             {{"file", file.filename().string()}, {"cause", error.what()}})},
         file, doubt != nullptr ? std::optional(doubt->assumed) : std::nullopt);
}

void Scene::ask_for_game_file(ChooseFile choose) {
    if (!context_.platform.reaches_folders()) return push<PickerScene>(std::move(choose));
    push<FileDialogScene>(storage::Sought::Game, std::move(choose));
}

void Scene::choose_game_to_open() {
    ask_for_game_file([](Scene& chooser, const std::filesystem::path& file) { chooser.open_file(file); });
}

void Scene::choose_study_to_open() {
    ask_for_game_file([this](Scene& chooser, const std::filesystem::path& file) {
        study_file(file);
        chooser.pop();
    });
}

void Scene::show_keys() {
    Dialog list = Dialog::note(tr("Keys"), {});
    list.keys = keys();
    list.keys.insert(list.keys.end(), {{tr("Tab"), tr("Move the focus")},
                                       {tr("Enter"), tr("Press the highlighted button")},
                                       {tr("Page Up, Page Down"), tr("Scroll")},
                                       {tr("Esc"), tr("Back")},
                                       {"F11", tr("Full screen")},
                                       {"?, F1", tr("This list")}});
    ask(std::move(list));
}

void Scene::tell(const records::Notes& notes, const std::filesystem::path& file,
                 const std::optional<records::AssumedEncoding>& assumed) {
    if (!assumed || file.empty()) {
        context_.problems.insert(context_.problems.end(), notes.begin(), notes.end());
        return;
    }
    const std::string sample =
        tr("Its text then reads: {text}", {{"text", sample_text(assumed->sample, assumed->name)}});
    Dialog note = Dialog::note(tr("Please note"), fmt::format("{}\n\n{}", fmt::join(notes, "\n\n"), sample));
    note.buttons.insert(note.buttons.begin(),
                        {"another-encoding", tr("Another encoding"),
                         [this, file, encoding = *assumed] { push<EncodingScene>(*this, file, encoding); }});
    ask(std::move(note));
}

}  // namespace gomoku::gui
