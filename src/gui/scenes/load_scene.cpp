#include "gomoku/gui/scenes/load_scene.hpp"

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/thumbnail.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

void LoadScene::list(bool recent) {
    if (recent_ != recent) selection_.clear();
    recent_ = recent;
    games_ = std::make_unique<play::SaveList>(folder(), context().open_options());
    games_->search(searched_);
    if (!selection_.row(games_->size())) selection_.clear();
}

Wake LoadScene::update(Milliseconds /*elapsed*/) {
    if (searched_ != search_.text()) {
        searched_ = search_.text();
        games_->search(searched_);
        selection_.clear();
    }
    const auto selected = selection_.row(games_->size());
    const std::filesystem::path chosen = selected ? games_->file(*selected).path : "";
    const bool goes_on = games_->update();
    // A search that is still reading can find more games above the chosen one.
    for (std::size_t index = selected.value_or(games_->size()) + 1; index < games_->size(); ++index) {
        if (games_->file(index).path == chosen) selection_.choose(index);
    }
    return goes_on ? kNextFrame : kNever;
}

/// A recent game's file name says nothing to the player.
std::string LoadScene::title_of(std::size_t index) {
    const play::GameSummary* summary = games_->summary(index);
    if (recent_ && summary == nullptr) return "…";
    return recent_ && !summary->players.empty() ? summary->players
                                                : games_->file(index).path.filename().string();
}

void LoadScene::confirm_delete(std::size_t index) {
    const auto remove = [this, path = games_->file(index).path] {
        try {
            play::delete_game(path);
        } catch (const Error& error) {
            context().problems.push_back(tr("It could not be deleted: {cause}.", {{"cause", error.what()}}));
        }
        list(recent_);
    };
    const play::GameSummary* summary = games_->summary(index);
    const std::size_t count = summary != nullptr ? summary->games : 0;
    const std::string question = count == 1 ? tr("Delete this game?")
                                 : count > 1
                                     ? tr_n("Delete {count} game?", "Delete all {count} games?", count)
                                     : tr("Delete this file and all that it holds?");
    ask({question,
         title_of(index) + "\n\n" +
             (count > 1 ? tr("They will be gone for good.") : tr("It will be gone for good.")),
         {{"keep", count > 1 ? tr("Keep them") : tr("Keep it"), {}, {}, Emphasis::Primary},
          {"confirm-delete", count > 1 ? tr("Delete them") : tr("Delete it"), remove}}});
}

bool LoadScene::on_key(Key key) {
    const auto selected = selection_.row(games_->size());
    if (selection_.press(key, games_->size())) return true;
    if (key.code == SDLK_LEFT || key.code == SDLK_RIGHT) {
        list(key.code == SDLK_RIGHT);
    } else if (key.is_enter() && games_->size() > 0) {
        open_file(games_->file(selected.value_or(0)).path);
    } else if (key.code == SDLK_DELETE && selected) {
        confirm_delete(*selected);
    } else if (key.code == SDLK_ESCAPE && !search_.text().empty()) {
        search_.set_text("");
    } else if (key == Key{SDLK_o, true}) {
        choose_game_to_open();
    } else {
        return false;
    }
    return true;
}

std::vector<KeyHelp> LoadScene::keys() {
    return {{"↑ ↓", tr("Choose a game")},
            {"← →", tr("Saved or recent games")},
            {tr_in("key", "Delete"), tr("Delete the chosen game")},
            {with_ctrl("O"), tr("Open a file…")}};
}

Node LoadScene::game_row(std::size_t index) {
    constexpr double kSide = 76;
    const storage::SaveFile& file = games_->file(index);
    const play::GameSummary* summary = games_->summary(index);
    const bool is_broken = summary != nullptr && !summary->game;
    Node picture = is_broken ? ui::icon(Icon::Warning, Tone::Bad, 32).at_least(kSide, kSide)
                             : thumbnail(summary != nullptr ? summary->game->board() : Board(), kSide);

    Node words = ui::column(
        1, users_text(title_of(index), ui::kStrong),
        ui::text(summary == nullptr ? tr("Reading…") : summary->details,
                 ui::kSmall.in(is_broken ? Tone::Bad : Tone::Muted)),
        ui::group(ui::Flow::Wrap, 0,
                  ui::text(summary != nullptr ? summary->standing : "", {13, Tone::Accent, true}).grown(),
                  ui::text(play::when(file.time), ui::kSmall)));
    const std::string name = file.path.filename().string();
    Node open =
        ui::row(12, std::move(picture), std::move(words).grown()).named("game." + name).padded(6, 6).grown();
    open.role = ui::Role::Button;
    open.label = title_of(index);
    open.press = [this, path = file.path] { open_file(path); };
    selection_.follow_mouse(open, index);
    Node row = ui::row(0, std::move(open),
                       ui::icon_button({"delete." + name, tr_in("command", "Delete"),
                                        [this, index] { confirm_delete(index); }, Icon::Bin}));
    row.selected = selection_.row(games_->size()) == index;
    if (row.selected) row.outline = Tone::Accent;
    return std::move(row).filled(Tone::Well);
}

Node LoadScene::games() {
    if (!games_->failure().empty())
        return empty_list(Icon::Warning, tr("This folder cannot be read"),
                          folder().string() + '\n' + games_->failure(), Tone::Bad);
    if (games_->size() > 0)
        return ui::list(
            (recent_ ? "recent." : "saved.") + searched_,
            selection_.rows(games_->size(), [this](std::size_t index) { return game_row(index); }), 6);
    if (!searched_.empty())
        return empty_list(Icon::Lens, tr("Nothing found"),
                          tr("The search looks at names, players and results."));
    if (recent_)
        return empty_list(Icon::Grid, tr("No games yet"), tr("Every game is kept here as you play it."));
    return empty_list(Icon::Disk, tr("No saves yet"),
                      tr("Save a game to give it a name. Every game that you play is also under Recent."));
}

Node LoadScene::preview() {
    const Notation notation = context().settings->notation;
    const play::GameSummary* summary =
        selection_.pointed() < games_->size() ? games_->summary(selection_.pointed()) : nullptr;
    return BoardView::still(context(), summary != nullptr && summary->game
                                           ? BoardPicture::of(*summary->game, notation)
                                           : BoardPicture{.notation = notation});
}

Node LoadScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.width = 440, .height = 640, .may_crop = true});
    Node tabs = ui::choice("shelf", {{"saved", tr("Saved")}, {"recent", tr("Recent")}}, recent_ ? 1 : 0,
                           [this](std::size_t index) { list(index == 1); });
    // An on-screen keyboard would cover the list, so a finger must ask for it.
    Node top =
        ui::row(ui::kGap, std::move(tabs), search_.node("search", tr("Search"), !viewport.is_touch).grown());
    return stage.assemble(preview(), stage.form(going_back(), tr("Load a game"),
                                                ui::column(ui::kGap, std::move(top), games()).grown(),
                                                ui::button({"open",
                                                            tr("Open a file…"),
                                                            [this] { choose_game_to_open(); },
                                                            Icon::Folder,
                                                            {},
                                                            with_ctrl("O")})));
}

}  // namespace gomoku::gui
