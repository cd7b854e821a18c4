#include "gomoku/gui/game/game_prompt.hpp"

#include <cmath>

#include <fmt/format.h>

#include "gomoku/gui/widgets.hpp"

namespace gomoku::gui {

namespace {

constexpr double kAnswerHeight = 38;

Callback acting(GameView& view, const Action& action) {
    return [&view, action] { view.game.act(action); };
}

void add_ways_back(Page& page, Box& panel, GameView& view) {
    const auto play_from_here = [&view] {
        view.game.play_from(view.cursor.node());
        view.cursor.return_to_game();
    };
    add_buttons(page, panel.cut_top(kAnswerHeight),
                {{"Back to game", [&view] { view.cursor.return_to_game(); }, Emphasis::Primary},
                 {"Play from here", play_from_here}});
}

void add_warning(Page& page, Box& panel, GameView& view, const coach::Assistant::Warning& warning) {
    const Colour mover = view.state().game().to_move();
    const coach::Voice voice{view.namer(), view.state().lone_human() ? std::optional(mover) : std::nullopt};
    add_paragraph(page, panel, coach::sentence(warning.reason, mover, voice), {15, palette::kBad, true});
    add_buttons(page, panel.cut_top(kAnswerHeight),
                {{"Think again", [&view] { view.assistant.dismiss_warning(); }, Emphasis::Primary},
                 {"Play it", acting(view, action::Place{warning.point})}});
}

void add_ending(Page& page, Box& panel, const GameView& view, const Callback& review) {
    if (const auto& change = view.game.rating_change()) {
        add_paragraph(page, panel,
                      fmt::format("Your rating is now {:.0f} ({:+}).", change->after,
                                  std::lround(change->after - change->before)),
                      {15});
    }
    if (view.state().ended_too_soon())
        add_paragraph(page, panel, "The game was too short to be rated.", {15});
    if (!view.state().game().moves().empty())
        add_button(page, panel.cut_top(kButtonHeight), {"Review the game", review, Emphasis::Primary});
}

void add_failure(Page& page, Box& panel, GameView& view, const std::string& failure) {
    add_paragraph(page, panel, failure + ". Your game is kept.", {15, palette::kBad, true}, 90);
    add_buttons(page, panel.cut_top(kAnswerHeight),
                {{"Use a level", [&view] { view.game.replace_failed_engine(view.context.settings->level); }},
                 {"Try again", [&view] { view.game.retry(); }, Emphasis::Primary}});
}

void add_question(Page& page, Box& panel, GameView& view, const Prompt& prompt) {
    add_paragraph(page, panel, std::string(prompt.instruction), {15});
    const auto choose = [&](std::string_view label, Choice choice) {
        return Button{std::string(label), acting(view, action::Choose{choice}), Emphasis::Selected};
    };
    switch (prompt.task) {
        case Task::Place: break;
        case Task::Choose:
            add_buttons(page, panel.cut_top(kAnswerHeight),
                        {choose("Take Black", Choice::Black), choose("Take White", Choice::White)});
            if (prompt.may_defer())
                add_button(page, panel.cut_top(kAnswerHeight), choose(prompt.deferral, Choice::Defer));
            break;
        case Task::AnswerDraw: {
            const Colour asked = view.state().match().colour_of(prompt.actor);
            add_paragraph(
                page, panel,
                fmt::format("{} offers a draw. {}, do you agree?", name_of(opponent(asked)), name_of(asked)),
                {15});
            add_buttons(page, panel.cut_top(kAnswerHeight),
                        {{"Play on", acting(view, action::AnswerDraw{false}), Emphasis::Primary},
                         {"Agree", acting(view, action::AnswerDraw{true})}});
            break;
        }
    }
}

}  // namespace

void add_game_prompt(Page& page, Box& panel, GameView& view, const Callback& review) {
    const play::GameState& state = view.state();
    add_paragraph(page, panel, state.tree().comment(view.cursor.node()), {14},
                  view.assistant.is_analysing() ? 60 : 140);
    if (view.cursor.is_browsing()) {
        add_ways_back(page, panel, view);
    } else if (const auto& warning = view.assistant.warning()) {
        add_warning(page, panel, view, *warning);
    } else if (state.outcome()) {
        add_ending(page, panel, view, review);
    } else if (const auto& failure = view.game.failure()) {
        add_failure(page, panel, view, *failure);
    } else if (state.awaits_human()) {
        add_question(page, panel, view, state.match().prompt().value());
    }
}

}  // namespace gomoku::gui
