#include "gomoku/gui/game/player_cards.hpp"

#include "gomoku/gui/level_emblems.hpp"
#include "gomoku/gui/thumbnail.hpp"
#include "gomoku/play/opening_words.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

namespace {

Node clock_of(const play::GameState& state, Player player, double size) {
    if (!state.options().time.is_on()) return {};
    const Milliseconds left = state.time_left(player);
    const bool runs = state.clock().runs_in(state.match()) && state.match().on_turn() == player;
    const Tone tone = state.clock().is_low(player) ? Tone::Bad : runs ? Tone::Text : Tone::Muted;
    // As wide as any time, so that the name beside it keeps still.
    return ui::text(play::clock_text(left), {size, tone, true}).at_least(3 * size, 0);
}

Node score_of(const GameView& view, Player player) {
    const Series& series = view.game.series();
    const bool are_both_human =
        view.state().seat_of(Player::First).is_human() && view.state().seat_of(Player::Second).is_human();
    if (!are_both_human && !series.has_begun()) return {};
    Node score = ui::text(series.after(view.state().match()).score_of(player), ui::kStrong.centred())
                     .padded(4, 2)
                     .at_least(28, 0)
                     .filled(Tone::Panel);
    score.radius = 6;
    score.tooltip = tr("Score");
    return std::move(score).named(player == Player::First ? "score.first" : "score.second");
}

Node name_on_card(const GameView& view, Player player, double size) {
    const play::GameState& state = view.state();
    const Seat& seat = state.seat_of(player);
    const bool is_given = seat.is_human() && !state.record().names[state.match().colour_of(player)].empty();
    const bool is_usual = seat.is_human() && !is_given && !state.lone_human();
    Node name = ui::text(is_usual ? view.game.series().usual_name(player) : play::player_name(state, player),
                         {size, Tone::Text, true});
    if (!state.lone_human() && view.game.you() == player)
        name.label = is_given ? tr("{name} (you)", {{"name", name.label}}) : tr("You");
    name.elides = is_given || seat.kind == Seat::Kind::Outside;
    return name;
}

std::string name_of_side(const GameView& view, Colour colour) {
    const Match& match = view.cursor.match();
    const bool is_black = colour == Colour::Black;
    if (match.next_chooser() && !match.outcome())
        return is_black ? tr("Black, for now") : tr("White, for now");
    if (view.context.settings->draws_in_cells(match.game().rule()))
        return is_black ? tr("Black, the X") : tr("White, the O");
    return label_of(colour);
}

Node player_card(const GameView& view, GameCommands& commands, Player player, bool is_small,
                 bool has_emblem) {
    const play::GameState& state = view.state();
    const Match& match = view.cursor.match();
    const Colour colour = match.colour_of(player);
    const auto outcome = match.outcome();
    const bool is_active = outcome ? outcome->winner == colour : match.prompt().value().actor == player;
    const bool is_undecided = match.next_chooser() && !play::has_chosen_colours(match) && !outcome;
    const double side = is_small ? 24 : 32;
    const bool is_away = view.game.connection().is_away[player];
    Node stone = is_small && is_away ? ui::icon(Icon::Warning, Tone::Bad, side)
                 : is_undecided      ? ui::icon(Icon::Person, Tone::Muted, side)
                                     : stone_icon(colour, side);
    const std::string role = is_away        ? tr("Not connected")
                             : is_undecided ? play::role_of(player, state.options().opening)
                                            : name_of_side(view, colour);
    const Seat& seat = state.seat_of(player);
    const bool is_level = seat.kind == Seat::Kind::Level;
    Node name = ui::row(6, name_on_card(view, player, is_small ? 13 : 15),
                        is_level && has_emblem ? ui::icon(emblem_of(seat.level), Tone::Accent, 18) : Node());
    Node words =
        ui::column(0, std::move(name), is_small ? clock_of(state, player, 15) : ui::text(role, ui::kSmall));
    Node card = ui::row(is_small ? 6 : 10, std::move(stone), std::move(words).grown(),
                        is_small ? Node() : clock_of(state, player, 21), score_of(view, player));
    card.id = player == Player::First ? "player.first" : "player.second";
    if (is_level) card.tooltip = manner_of(seat.level);
    card.selected = is_active;
    if (is_active) card.outline = Tone::Accent;
    if (seat.is_human() && !view.game.is_refereed()) {
        card.role = ui::Role::Button;
        card.label = card.tooltip = tr("Players' names");
        card.press = [&commands] { commands.name_players(); };
    }
    return std::move(card)
        .padded(is_small ? 8 : 12, is_small ? 2 : 7)
        .at_least(0, ui::kTarget)
        .filled(is_active ? Tone::Raised : Tone::Well);
}

}  // namespace

Node player_cards(const GameView& view, GameCommands& commands, const Stage& stage) {
    constexpr double kTwoLargeCards = 620;
    const bool is_stacked = stage.is_wide() && (stage.inner_height() > 760 || stage.inner_width() < 480);
    const bool is_small = !is_stacked && stage.inner_width() < kTwoLargeCards;
    Node cards = is_stacked ? ui::column(6) : ui::row(6).aligned({});
    for (const Player player : kPlayers) {
        Node card = player_card(view, commands, player, is_small, !is_small || stage.inner_width() > 440);
        cards.add(is_stacked ? std::move(card)
                             : std::move(card).at_most((stage.inner_width() - 6) / 2).grown());
    }
    return cards;
}

Node about_the_game(const GameView& view) {
    const auto entry = [](Icon icon, std::string title, std::string words) {
        return ui::row(12, ui::icon(icon, Tone::Accent, 32),
                       ui::column(0, ui::text(std::move(title), {14, Tone::Text, true}),
                                  ui::text(std::move(words), ui::kSmall))
                           .grown());
    };
    Node all = ui::column(12);
    for (const Seat& seat : view.state().options().seats.values) {
        if (seat.kind == Seat::Kind::Level)
            all.add(entry(emblem_of(seat.level), play::seat_name(seat), manner_of(seat.level)));
    }
    all.add(entry(Icon::Book, tr("The rules"), play::help_on(view.state().options())));
    return std::move(all).padded(12, 12).filled(Tone::Well);
}

Node game_terms(const GameView& view) {
    const bool is_rated = view.state().is_rated();
    const int watching = view.game.connection().spectators;
    return ui::row(ui::kGap, ui::text(play::rules_in_force(view.state().options()), ui::kSmall).grown(),
                   ui::text(watching > 0 ? tr("Watching: {count}", {{"count", watching}})
                            : is_rated   ? tr("Rated")
                                         : tr("Unrated"),
                            {13, is_rated ? Tone::Accent : Tone::Muted, true}))
        .padded(4, 0);
}

}  // namespace gomoku::gui
