#include "gomoku/gui/scenes/career_scene.hpp"

#include "gomoku/gui/coaching/cards.hpp"
#include "gomoku/gui/scenes/filter_scene.hpp"
#include "gomoku/gui/scenes/puzzle_scene.hpp"
#include "gomoku/gui/study/game_row.hpp"
#include "gomoku/gui/thumbnail.hpp"

namespace gomoku::gui {

CareerScene::CareerScene(Context& context) : Scene(context) {
    if (context.career_file.empty()) {
        read({});
    } else {
        context.game_filter = context.career.filter();
    }
}

void CareerScene::read(const std::filesystem::path& file) {
    file_ = file;
    reading_.start([folders = context().folders, databases = context().databases(),
                    file](const records::OnProgress& progress) {
        return file.empty() ? study::Collection::of_player(folders, progress)
                            : databases.open_with_games(file, {}, progress);
    });
}

bool CareerScene::on_drop(const std::filesystem::path& file) {
    read(file);
    return true;
}

Wake CareerScene::update(Milliseconds /*elapsed*/) {
    study::CareerReview& review = context().career;
    study::GameFilter& filter = context().game_filter;
    const double rating = context().progress->game_rating.value;
    try {
        if (auto games = reading_.poll()) {
            // A server's download is about the one who is in most of its games.
            const std::vector<study::Collection::Person> players = games->players({});
            filter = {.player = file_.empty() || players.empty() ? "" : players.front().name};
            review.begin(std::make_shared<study::Collection>(std::move(*games)), filter, rating);
            context().career_file = file_;
        }
    } catch (const Error& error) {
        report(file_.empty() ? context().folders.data : file_, Error(error.what()));
    }
    if (review.games() && !reading_.is_active() && review.filter() != filter)
        review.begin(review.games(), filter, rating);
    return reading_.is_active() || review.is_busy() ? kSoon : kNever;
}

void CareerScene::practise() {
    const coach::Lessons& moments = context().career.moments();
    // They were missed before today, and so are due now.
    context().progress.change([&](coach::Progress& progress) {
        progress.record_lessons(moments, context().today() - std::chrono::days(1));
    });
    std::vector<coach::Puzzle> puzzles;
    puzzles.reserve(moments.mistakes.size());
    for (const coach::Lesson& lesson : moments.mistakes) puzzles.push_back(lesson.puzzle);
    std::ranges::stable_sort(puzzles, {}, &coach::Puzzle::length);
    push<PuzzleScene>(context().puzzle_filter, std::move(puzzles));
}

Node CareerScene::findings() const {
    const study::CareerReview& review = context().career;
    if (review.size() == 0)
        return ui::text(tr("There is no finished game of one player here. Choose a player in the filter, or "
                           "open a file."),
                        ui::kBody.in(Tone::Muted));
    Node results = ui::column(4, ui::text(tr("Results by opening and colour"), ui::kStrong));
    for (const auto& [opening, tally] : review.results())
        results.add(tally_row(stone_icon(opening.second, 16), opening.first, tally));
    return ui::column(16, motif_counts(tr("Wins that were missed"), review.missed()),
                      motif_counts(tr("Mistakes that allowed a win"), review.allowed()), std::move(results));
}

Node CareerScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.width = 400, .height = 680, .may_crop = true});
    Node board = BoardView::still(context(), {showpiece().board(), context().settings->notation});
    const study::CareerReview& review = context().career;
    const std::string title = tr("Review all games");
    if (reading_.is_active() || !review.games())
        return stage.assemble(
            std::move(board),
            stage.form(going_back(), title, reading_progress(reading_.share(), going_back()), {}));
    const auto ask_for_file = [this] {
        ask_for_game_file([this](Scene& chooser, const std::filesystem::path& file) {
            read(file);
            chooser.pop();
        });
    };
    const std::size_t done = review.done();
    const std::size_t all = review.size();
    Node source = ui::row(4,
                          ui::column(0, users_text(review.games()->name(), ui::kStrong).elided(),
                                     users_text(review.filter().label(), ui::kSmall.in(Tone::Accent)),
                                     ui::text(tr_n("{found} of {count} game", "{found} of {count} games", all,
                                                   {{"found", done}}),
                                              ui::kSmall))
                              .grown(),
                          ui::icon_button(filter_command(*this, review.games())),
                          context().career_file.empty()
                              ? Node()
                              : ui::icon_button({"own", tr("My games"), [this] { read({}); }, Icon::Person}),
                          ui::icon_button({"open", tr("Open a file…"), ask_for_file, Icon::Folder}));
    Node body = ui::column(
        stage.gap(), std::move(source),
        done < all ? ui::progress_bar(static_cast<double>(done) / static_cast<double>(all)) : Node(),
        findings());
    const std::size_t moments = review.moments().mistakes.size();
    const Command puzzles{"practise", tr("Practise the mistakes: {number}", {{"number", moments}}),
                          ui::only_if(moments > 0, [this] { practise(); }), Icon::Target, Emphasis::Primary};
    return stage.assemble(
        std::move(board),
        stage.form(going_back(), title, ui::scrolling("career", std::move(body)), ui::button(puzzles)));
}

}  // namespace gomoku::gui
