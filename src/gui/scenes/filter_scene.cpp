#include "gomoku/gui/scenes/filter_scene.hpp"

#include "gomoku/base/unicode.hpp"
#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/value_list.hpp"

namespace gomoku::gui {

namespace {

/// One that is still being typed does not count yet.
std::optional<int> year_typed(const ui::TextField& field) {
    const long long year = to_integer(trimmed(plain_form(field.text()))).value_or(0);
    return year >= 1'000 && year <= 9'999 ? std::optional(static_cast<int>(year)) : std::nullopt;
}

}  // namespace

FilterScene::FilterScene(Context& context, std::shared_ptr<const study::Collection> games)
    : Scene(context), games_(std::move(games)) {
    // A search for one player's name was a filter for that player.
    if (const std::string player = games_->select(filter_).player;
        filter_.player.empty() && !player.empty()) {
        filter_.player = player;
        filter_.words.clear();
    }
    show(filter_);
}

void FilterScene::show(const study::GameFilter& filter) {
    filter_ = filter;
    player_.set_text(filter.player);
    first_year_.set_text(filter.first_year ? std::to_string(*filter.first_year) : "");
    last_year_.set_text(filter.last_year ? std::to_string(*filter.last_year) : "");
}

Wake FilterScene::update(Milliseconds /*elapsed*/) {
    filter_.player = player_.text();
    filter_.first_year = year_typed(first_year_);
    filter_.last_year = year_typed(last_year_);
    if (counted_ == filter_) return kNever;
    counted_ = filter_;
    count_ = games_->select(filter_).games.size();
    players_ = games_->players(filter_.player);
    return kNever;
}

Node FilterScene::suggestions(double row_height) {
    constexpr std::size_t kMostShown = 3;
    Node names = ui::column(0);
    for (std::size_t rank = 0; rank < std::min(players_.size(), kMostShown); ++rank) {
        const study::Collection::Person& player = players_[rank];
        Node row = ui::row(ui::kGap, ui::text(player.name).elided().grown(),
                           ui::text(std::to_string(player.games), ui::kSmall));
        row.role = ui::Role::Button;
        row.label = player.name;
        row.focusable = true;
        row.press = [this, name = player.name] { player_.set_text(name); };
        if (player.name != filter_.player)
            names.add(std::move(row)
                          .named("player." + std::to_string(rank + 1))
                          .padded(10, 0)
                          .at_least(0, row_height));
    }
    // The fields below keep their places while a name is typed.
    return std::move(names).at_least(0, kMostShown * row_height);
}

Node FilterScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.height = 600, .may_crop = true});
    const double row_height = viewport.row_height();
    std::vector<std::optional<Opening>> openings{std::nullopt};
    openings.insert(openings.end(), kOpenings.begin(), kOpenings.end());
    const auto opening_label = [](std::optional<Opening> opening) {
        return opening ? label_of(*opening) : tr("Any opening rule");
    };
    const auto colour_label = [](std::optional<Colour> colour) {
        return !colour ? tr("With either colour") : colour == Colour::Black ? tr("As Black") : tr("As White");
    };
    Node form = ui::column(
        stage.gap(), player_.node("player", tr("Player"), !viewport.is_touch), suggestions(row_height),
        value_list<std::optional<Colour>>("colour", {std::nullopt, Colour::Black, Colour::White},
                                          filter_.colour, colour_label, row_height),
        ui::row(ui::kGap, first_year_.node("first-year", tr("From year"), false).grown(),
                last_year_.node("last-year", tr("To year"), false).grown()),
        value_list("opening", openings, filter_.opening, opening_label, row_height));
    Node foot = ui::column(4,
                           ui::text(tr_n("{found} of {count} game", "{found} of {count} games",
                                         games_->size(), {{"found", count_}}),
                                    ui::kSmall),
                           ui::buttons({{"clear", tr("Clear"), [this] { show({}); }},
                                        {"done", tr("Done"), going_back(), Icon::Check, Emphasis::Primary}}));
    return stage.assemble(
        BoardView::still(context(), {.notation = context().settings->notation}),
        stage.form(going_back(), tr("Filter"), ui::scrolling("form", std::move(form)), std::move(foot)));
}

Command filter_command(Scene& scene, std::shared_ptr<const study::Collection> games) {
    return {"filter", tr("Filter"), [&scene, games = std::move(games)] { scene.push<FilterScene>(games); },
            Icon::Sliders,
            scene.context().game_filter == study::GameFilter() ? Emphasis::Plain : Emphasis::Selected};
}

}  // namespace gomoku::gui
