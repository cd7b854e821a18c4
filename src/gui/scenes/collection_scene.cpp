#include "gomoku/gui/scenes/collection_scene.hpp"

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/scenes/filter_scene.hpp"
#include "gomoku/gui/scenes/study_scene.hpp"
#include "gomoku/gui/study/game_row.hpp"

namespace gomoku::gui {

CollectionScene::CollectionScene(Context& context, std::filesystem::path file, const std::string& encoding,
                                 LoneGame lone_game)
    : Scene(context), file_(std::move(file)), lone_game_(lone_game) {
    context.game_filter = {};
    read(encoding);
}

void CollectionScene::read(const std::string& encoding) {
    encoding_ = encoding;
    games_.reset();
    matches_.clear();
    searched_.reset();
    context().collection.reset();  // There may be no room for two.
    reading_.start(
        [databases = context().databases(), file = file_, encoding](const records::OnProgress& progress) {
            return databases.open(file, encoding, progress);
        });
}

void CollectionScene::reopen(Scene& chooser, const std::filesystem::path& /*file*/,
                             const std::string& encoding) {
    has_told_ = false;
    read(encoding);
    chooser.pop();
}

void CollectionScene::on_show() {
    if (has_passed_on_) return pop();
    search_.set_text(context().game_filter.words);
    if (games_ && games_->is_outdated() && os::is_present(file_))
        read(encoding_);  // A game was saved into it.
}

void CollectionScene::take(study::Collection games) {
    if (games.size() > 1) {
        context().collection = games_ = std::make_shared<study::Collection>(std::move(games));
        if (const auto& assumed = games_->assumed(); assumed && !has_told_)
            tell({records::note_on(*assumed)}, file_, assumed);
        has_told_ = true;
        return;
    }
    lone_game_ == LoneGame::IsStudied ? push<StudyScene>(file_, encoding_)
                                      : open_first_game(file_, encoding_);
    has_passed_on_ = is_leaving();
}

Wake CollectionScene::update(Milliseconds /*elapsed*/) {
    const bool was_reading = reading_.is_active();
    try {
        if (auto games = reading_.poll()) take(std::move(*games));
    } catch (const Error& error) {
        failure_ = tr_in("a clause as a sentence", "{cause}.", {{"cause", error.what()}});
    }
    if (reading_.is_cancelled() && !reading_.is_active()) pop();
    context().game_filter.words = search_.text();
    if (games_ && searched_ != context().game_filter) {
        searched_ = context().game_filter;
        matches_ = games_->select(*searched_).games;
        selection_.clear();
    }
    return was_reading ? kSoon : kNever;
}

void CollectionScene::open(std::size_t number) {
    push<StudyScene>(study::study_document(games_->document(number), title_of_game(*games_, number),
                                           context().folders.drafts()));
}

void CollectionScene::explore() {
    context().collection = games_;
    const Game start = games_->usual_start();
    push<StudyScene>(study::study_record({start.rule(), start.board()}, {}, context().folders.drafts()),
                     StudyScene::Start{.explores = ExplorerPane::Source::File});
}

bool CollectionScene::on_key(Key key) {
    if (selection_.press(key, matches_.size())) return true;
    if (key.is_enter() && !matches_.empty()) {
        open(matches_[selection_.row(matches_.size()).value_or(0)]);
    } else if (key.code == SDLK_ESCAPE && reading_.is_active()) {
        reading_.cancel();
    } else if (key.code == SDLK_ESCAPE && !search_.text().empty()) {
        search_.set_text("");
    } else {
        return false;
    }
    return true;
}

Node CollectionScene::games() {
    if (!failure_.empty())
        return empty_list(Icon::Warning, tr("This file cannot be opened"), failure_, Tone::Bad);
    if (reading_.is_active())
        return reading_progress(reading_.share(),
                                ui::only_if(!reading_.is_cancelled(), [this] { reading_.cancel(); }));
    if (matches_.empty())
        return empty_list(Icon::Lens, tr("Nothing found"),
                          tr("The search looks at players, events, dates, rules and openings."));
    const auto make = [this](std::size_t match) {
        Node row = game_row(*games_, matches_[match], [this, number = matches_[match]] { open(number); });
        selection_.follow_mouse(row, match);
        row.selected = selection_.row(matches_.size()) == match;
        if (row.selected) row.outline = Tone::Accent;
        return row;
    };
    return ui::list("games." + context().game_filter.label(), selection_.rows(matches_.size(), make), 6);
}

Node CollectionScene::preview() {
    Game game;
    try {
        if (selection_.pointed() < matches_.size())
            game = games_->game(matches_[selection_.pointed()]).document().record.game();
    } catch (const Error&) {  // Opening it says why.
    }
    return BoardView::still(context(), BoardPicture::of(game, context().settings->notation));
}

Node CollectionScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.width = 440, .height = 640, .may_crop = true});
    const std::string count = games_ ? tr_n("{found} of {count} game", "{found} of {count} games",
                                            games_->size(), {{"found", matches_.size()}})
                                     : "";
    study::GameFilter beyond_words = context().game_filter;
    beyond_words.words.clear();
    // An on-screen keyboard would cover the list, so a finger must ask for it.
    Node body = ui::column(ui::kGap,
                           ui::row(4, search_.node("search", tr("Search"), !viewport.is_touch).grown(),
                                   games_ ? ui::icon_button(filter_command(*this, games_)) : Node()),
                           users_text(beyond_words.label(), ui::kSmall.in(Tone::Accent)), games())
                    .grown();
    Node foot = ui::row(
        ui::kGap,
        ui::column(0, users_text(file_.filename().string(), ui::kSmall), ui::text(count, ui::kSmall)).grown(),
        games_ ? ui::button({"explore", tr("Explore openings"), [this] { explore(); }, Icon::Book}) : Node());
    return stage.assemble(preview(),
                          stage.form(going_back(), tr("Choose a game"), std::move(body), std::move(foot)));
}

}  // namespace gomoku::gui
