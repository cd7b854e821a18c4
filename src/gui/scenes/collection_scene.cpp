#include "gomoku/gui/scenes/collection_scene.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/thumbnail.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

Wake CollectionScene::update(Milliseconds /*elapsed*/) {
    if (searched_ != search_.text()) {
        searched_ = search_.text();
        games_.search(searched_);
        selection_.clear();
        pointed_ = 0;
    }
    if (!games_.is_reading()) return kNever;
    try {
        games_.update();
        if (!games_.is_reading() && games_.total() == 0) open_first_game(file_, encoding_.chosen);
        if (games_.total() == 1 && games_.size() == 1) open(0);
    } catch (const Error& error) {
        failure_ = tr_in("a clause as a sentence", "{cause}.", {{"cause", error.what()}});
    } catch (const std::bad_alloc&) {
        failure_ = tr("It is too large for the memory at hand.");
    }
    return kSoon;
}

void CollectionScene::open(std::size_t match) {
    // The first game of an SGF file carries the others along, so it can be saved back to its file.
    if (games_.number_of(match) == 0 && !games_.game(match).sgf.empty())
        return open_first_game(file_, encoding_.chosen);
    records::Reading reading{.record = {}};
    reading.record = games_.game(match).record(reading.notes);
    start_game(play::open_reading(std::move(reading), context().open_options()));
}

bool CollectionScene::on_key(Key key) {
    if (selection_.press(key, games_.size())) {
        pointed_ = selection_.row(games_.size()).value_or(0);
    } else if (key.is_enter() && games_.size() > 0) {
        open(selection_.row(games_.size()).value_or(0));
    } else if (key.code == SDLK_ESCAPE && !search_.text().empty()) {
        search_.set_text("");
    } else {
        return false;
    }
    return true;
}

Node CollectionScene::game_row(std::size_t match) {
    const records::ListedGame& game = games_.game(match);
    const auto player = [&](Colour colour) {
        const std::string& name = game.names[colour];
        Node words = ui::text(name.empty() ? label_of(colour) : name,
                              {14, Tone::Text, game.result && game.result->winner == colour});
        words.elides = !name.empty();
        return ui::row(6, stone_icon(colour, 14), std::move(words).grown());
    };
    const std::string number = std::to_string(games_.number_of(match) + 1);
    std::vector<std::string> facts{number, game.date, games_.opening_of(match), game.event};
    std::erase(facts, "");
    if (!game.fault.empty()) facts.insert(facts.begin() + 1, game.fault);
    Node details = ui::text(fmt::to_string(fmt::join(facts, " · ")),
                            game.fault.empty() ? ui::kSmall : ui::kSmall.in(Tone::Bad));
    details.elides = true;
    Node standing = ui::column(
        2,
        ui::text(game.result ? play::result_title(*game.result) : "", {13, Tone::Accent, true, Align::End}),
        ui::text(tr_n("{count} move", "{count} moves", game.moves.size()), ui::kSmall.aligned(Align::End)));
    Node row =
        ui::column(2,
                   ui::row(ui::kGap, ui::column(2, player(Colour::Black), player(Colour::White)).grown(),
                           std::move(standing)),
                   std::move(details));
    row.role = ui::Role::Button;
    row.label = tr("Game {number}", {{"number", number}});
    row.press = [this, match] { open(match); };
    row.hover = [this, match](std::optional<Vec> mouse, const ui::Placement&) {
        // A mouse at rest leaves the choice to the keyboard.
        if (!mouse || mouse == std::exchange(pointed_from_, mouse)) return false;
        return std::exchange(pointed_, match) != match;
    };
    row.selected = selection_.row(games_.size()) == match;
    if (row.selected) row.outline = Tone::Accent;
    return std::move(row).named("game." + number).padded(10, 6).filled(Tone::Well);
}

Node CollectionScene::games() {
    if (!failure_.empty())
        return empty_list(Icon::Warning, tr("This file cannot be opened"), failure_, Tone::Bad);
    if (games_.is_reading())
        return ui::column(12, ui::text(tr("Reading…"), ui::kBody.in(Tone::Muted)),
                          ui::progress_bar(games_.share_read()),
                          ui::button({"cancel", tr("Cancel"), going_back()}))
            .justified(Align::Centre)
            .grown();
    if (games_.size() == 0)
        return empty_list(Icon::Lens, tr("Nothing found"),
                          tr("The search looks at players, events, dates, rules and openings."));
    return ui::list("games." + searched_,
                    selection_.rows(games_.size(), [this](std::size_t match) { return game_row(match); }), 6);
}

Node CollectionScene::preview() {
    Game game;
    try {
        records::Notes unused;
        if (pointed_ < games_.size()) game = games_.game(pointed_).record(unused).game();
    } catch (const Error&) {  // Opening it says why.
    }
    return BoardView::still(context(), BoardPicture::of(game, context().settings->notation));
}

Node CollectionScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.width = 440, .height = 640, .may_crop = true});
    const std::string count = games_.total() == 0
                                  ? ""
                                  : tr_n("{found} of {count} game", "{found} of {count} games",
                                         games_.total(), {{"found", games_.size()}});
    // An on-screen keyboard would cover the list, so a finger must ask for it.
    Node body =
        ui::column(ui::kGap, search_.node("search", tr("Search"), !viewport.is_touch), games()).grown();
    return stage.assemble(
        preview(), stage.form(going_back(), tr("Choose a game"), std::move(body),
                              ui::row(ui::kGap, users_text(file_.filename().string(), ui::kSmall).grown(),
                                      ui::text(count, ui::kSmall))));
}

}  // namespace gomoku::gui
