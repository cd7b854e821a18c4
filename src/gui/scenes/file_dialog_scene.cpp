#include "gomoku/gui/scenes/file_dialog_scene.hpp"

#include "gomoku/base/unicode.hpp"
#include "gomoku/gui/board_view.hpp"
#include "gomoku/os/environment.hpp"
#include "gomoku/os/files.hpp"

namespace gomoku::gui {

namespace fs = std::filesystem;
using storage::Sought;

namespace {

std::string title_for(Sought sought) {
    switch (sought) {
        case Sought::Game: return tr("Open a file");
        case Sought::Folder: return tr("Choose a folder");
        case Sought::Program: break;
    }
    return tr("Add an engine");
}

/// Without "..", and without a slash at the end.
fs::path tidy(const fs::path& path) {
    const fs::path normal = path.lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

}  // namespace

fs::path FileDialogScene::typed() const {
    return storage::typed_path(folder_, field_.text());
}

void FileDialogScene::filter() {
    const std::string wanted = folded(typed().filename().string());
    shown_.clear();
    for (const storage::FolderEntry& entry : entries_) {
        const bool is_hidden = entry.name.starts_with('.') && !wanted.starts_with('.');
        if (!is_hidden && entry.folded_name.find(wanted) != std::string::npos) shown_.push_back(&entry);
    }
}

Wake FileDialogScene::update(Milliseconds /*elapsed*/) {
    if (followed_ != field_.text()) {
        followed_ = field_.text();
        refusal_.clear();
        selection_.clear();
        if (const fs::path folder = tidy(typed().parent_path()); folder != listed_) {
            listed_ = folder;
            entries_.clear();
            failure_.clear();
            listing_.start([folder, sought = sought_](const std::stop_token& stop) {
                return storage::list_folder(folder, sought, stop);
            });
        }
        filter();
    }
    try {
        if (auto entries = listing_.poll()) {
            entries_ = std::move(*entries);
            filter();
        }
    } catch (const Error& error) {
        failure_ = error.what();
    }
    return listing_.is_active() ? kNextFrame : kNever;
}

void FileDialogScene::enter(const fs::path& folder) {
    folder_ = tidy(folder);
    field_.set_text("");
    followed_.reset();
}

void FileDialogScene::pick(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) return enter(path);
    try {
        if (sought_ == Sought::Folder) throw Error(tr("There is no such folder."));
        if (os::is_present(path)) context().last_folder = tidy(path.parent_path());
        choose_(*this, tidy(path));
    } catch (const Error& error) {
        refusal_ = error.what();
    }
}

/// The chosen row, or what is typed, or the only entry that it matches.
void FileDialogScene::submit() {
    if (const auto row = selection_.row(shown_.size())) return pick(listed_ / shown_[*row]->name);
    const fs::path path =
        !os::is_present(typed()) && shown_.size() == 1 ? listed_ / shown_.front()->name : typed();
    std::error_code ignored;
    if (sought_ != Sought::Folder || !fs::is_directory(path, ignored)) return pick(path);
    context().last_folder = tidy(path);
    choose_(*this, context().last_folder);
}

bool FileDialogScene::on_drop(const fs::path& file) {
    pick(file);
    return true;
}

bool FileDialogScene::on_key(Key key) {
    if (key.code == SDLK_BACKSPACE) enter(listed_.parent_path());
    return key.code == SDLK_BACKSPACE || selection_.press(key, shown_.size());
}

std::vector<KeyHelp> FileDialogScene::keys() {
    return {{"↑ ↓", tr("Choose a line")}, {tr("Backspace"), tr("The folder above")}};
}

Node FileDialogScene::places() {
    const auto going_to = [this](const fs::path& folder, bool enabled) {
        return ui::only_if(enabled, [this, folder] { enter(folder); });
    };
    const fs::path saves = context().folders.saves();
    std::vector<Command> drives;
    for (const fs::path& root : os::drives())
        drives.push_back({"drive." + root.string(), root.string(), going_to(root, true)});
    return ui::row(
        0,
        ui::icon_button({"up", tr("The folder above"),
                         going_to(listed_.parent_path(), listed_.has_relative_path()), Icon::Up}),
        ui::text(listed_.string(), {13, Tone::Text, true}).named("folder").padded(4, 2).grown(),
        drives.empty() ? Node()
                       : ui::with_menu(ui::icon_button({"drives", tr("Drives"), [] {}, Icon::Disk}), drives,
                                       ui::kTarget),
        ui::icon_button({"home", tr("Home folder"), going_to(storage::home_folder(), true), Icon::House}),
        ui::icon_button({"saves", tr("Saves folder"), going_to(saves, os::is_present(saves)), Icon::Grid}));
}

Node FileDialogScene::entries(double row_height) {
    if (!failure_.empty())
        return empty_list(Icon::Warning, tr("This folder cannot be read"), failure_, Tone::Bad);
    if (listing_.is_active()) return ui::spacer().named("listing").filled(Tone::Well);
    if (shown_.empty())
        return empty_list(Icon::Folder,
                          typed().has_filename()      ? tr("Nothing here has that name")
                          : sought_ == Sought::Folder ? tr("No folders here")
                                                      : tr("Nothing here"),
                          sought_ == Sought::Program ? tr("Only programs that you may run are listed.") : "");
    const auto make = [this, row_height](std::size_t index) {
        const storage::FolderEntry& entry = *shown_[index];
        const Icon icon = entry.is_folder                  ? Icon::Folder
                          : sought_ == Sought::Program     ? Icon::Gear
                          : records::format_of(entry.name) ? Icon::Grid
                                                           : Icon::File;
        Node item = ui::menu_item(
            {"entry." + entry.name, entry.name, [this, path = listed_ / entry.name] { pick(path); }, icon,
             selection_.row(shown_.size()) == index ? Emphasis::Selected : Emphasis::Plain},
            row_height);
        item.focusable = false;
        return item;
    };
    return ui::column(0, ui::list("entries." + typed().string(), selection_.rows(shown_.size(), make)))
        .padded(ui::kGap, 6)
        .filled(Tone::Well)
        .grown();
}

Node FileDialogScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.width = 440, .height = 640, .may_crop = true});
    const bool has_choice = !field_.text().empty() || selection_.row(shown_.size());
    Node body =
        ui::column(6, places(), entries(viewport.row_height()), ui::text(refusal_, {14, Tone::Bad, true}));
    Node field = field_
                     .node("path", sought_ == Sought::Folder ? tr("Find a folder") : tr("A name or a path"),
                           !viewport.is_touch)
                     .grown();
    const std::string label = sought_ == Sought::Folder ? tr("Use this folder")
                              : sought_ == Sought::Game ? tr("Open")
                                                        : tr("Add");
    Node accept = ui::button({"accept",
                              label,
                              ui::only_if(has_choice || sought_ == Sought::Folder, [this] { submit(); }),
                              {},
                              Emphasis::Primary});
    return stage.assemble(
        BoardView::still(context(), {context().game ? context().game->state().game().board() : Board(),
                                     context().settings->notation}),
        stage.form(going_back(), title_for(sought_), std::move(body).grown(),
                   ui::group(ui::Flow::Wrap, ui::kGap, std::move(field), std::move(accept))));
}

}  // namespace gomoku::gui
