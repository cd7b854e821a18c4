#include "gomoku/gui/scenes/names_scene.hpp"

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/thumbnail.hpp"

namespace gomoku::gui {

namespace {

const std::string& given_name(const play::GameState& state, Player player) {
    return state.record().names[state.match().colour_of(player)];
}

}  // namespace

NamesScene::NamesScene(Context& context)
    : Scene(context),
      game_(context.game.value()),
      fields_{{ui::TextField(given_name(game_.state(), Player::First)),
               ui::TextField(given_name(game_.state(), Player::Second))}},
      kept_{{fields_[Player::First].text(), fields_[Player::Second].text()}} {}

std::optional<Dialog> NamesScene::question_before_leaving() const {
    const auto is_edited = [this](Player player) { return fields_[player].text() != kept_[player]; };
    if (std::none_of(kPlayers.begin(), kPlayers.end(), is_edited)) return std::nullopt;
    return Dialog{tr("Drop what you wrote?"), {}, {}};
}

Node NamesScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.is_brief = true});
    const play::GameState& state = game_.state();
    Node form = ui::column(1.5 * stage.gap());
    for (const Player player : kPlayers) {
        if (!state.seat_of(player).is_human()) continue;
        const std::string usual =
            state.lone_human() ? tr("Your name") : context().game->series().usual_name(player);
        form.add(ui::row(
            10, stone_icon(state.match().colour_of(player), 32),
            fields_[player].node(player == Player::First ? "name.first" : "name.second", usual).grown()));
    }
    const auto done = [this] {
        for (const Player player : kPlayers) {
            if (fields_[player].text() != kept_[player]) game_.rename(player, fields_[player].text());
            kept_[player] = fields_[player].text();
        }
        pop();
    };
    form.add(ui::text(tr("The names are saved with the game, and stay for a rematch."), ui::kSmall));
    form.add(ui::button({"done", tr("Done"), done, Icon::Check, Emphasis::Primary}));
    return stage.assemble(
        BoardView::still(context(), BoardPicture::of(state.game(), context().settings->notation)),
        stage.form(going_back(), tr("Players' names"), ui::scrolling("form", std::move(form)), {}));
}

}  // namespace gomoku::gui
