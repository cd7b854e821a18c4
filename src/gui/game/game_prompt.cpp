#include "gomoku/gui/game/game_prompt.hpp"

#include <cmath>

#include "gomoku/coach/sentences.hpp"
#include "gomoku/gui/game/offer_messages.hpp"
#include "gomoku/gui/prospects.hpp"
#include "gomoku/gui/thumbnail.hpp"
#include "gomoku/play/opening_words.hpp"
#include "gomoku/play/words.hpp"
#include "gomoku/rules/named_opening.hpp"

namespace gomoku::gui {

namespace {

std::string hint_in_words(const GameView& view) {
    const std::string words = tr("Try {point}.", {{"point", view.namer()(view.assistant.hint())}});
    const auto& lines = view.assistant.findings().candidates;  // An opening's advice has none.
    const auto proof = !lines.empty() && lines.front().line.front() == view.assistant.hint()
                           ? lines.front().proof
                           : std::nullopt;
    return proof && proof->winner == view.cursor.game().to_move() ? words + '\n' + proof_in_words(*proof)
                                                                  : words;
}

Callback acting(GameView& view, const Action& action) {
    return [&view, action] { view.game.act(action); };
}

Message resignation(GameView& view) {
    const Match& match = view.state().match();
    const Colour loser = match.colour_of(view.game.local_player().value());
    return {ui::icon(Icon::Flag, Tone::Bad, 22),
            tr("Resign?"),
            match.next_chooser() || view.game.you() ? tr("Your opponent will win the game.")
            : loser == Colour::Black                ? tr("Black gives up, and White wins.")
                                                    : tr("White gives up, and Black wins."),
            {{"play-on", tr("Play on"), [&view] { view.resigning.reset(); }, {}, Emphasis::Primary},
             {"confirm-resign", tr("Resign"), acting(view, action::Resign{})}}};
}

Message looking_around(GameView& view) {
    const auto play_from_here = [&view] {
        view.game.play_from(view.cursor.node());
        if (view.state().tip() != view.cursor.node())
            view.context.notice = tr("The opening must be finished from here first.");
        view.cursor.return_to_game();
    };
    const auto outcome = view.cursor.match().outcome();
    const Colour mover = view.cursor.game().to_move();
    const bool has_comment = !view.state().tree().comment(view.cursor.node()).empty();
    return {
        outcome ? ui::icon(Icon::Flag, Tone::Muted, 22) : stone_icon(mover, 22),
        outcome ? play::result_title(*outcome) : play::turn_of(mover),
        outcome ? play::result_reason(*outcome)
        : has_comment || view.assistant.is_analysing() || view.game.is_refereed()
            ? ""
            : tr("A stone placed here starts a variation."),
        {{"back-to-game",
          tr("Back to game"),
          [&view] { view.cursor.return_to_game(); },
          {},
          Emphasis::Primary},
         {"play-from-here", tr("Play from here"), ui::only_if(!view.game.is_refereed(), play_from_here)}}};
}

Message warning_of(GameView& view, const coach::Assistant::Warning& warning) {
    return {ui::icon(Icon::Warning, Tone::Bad, 22),
            tr("That move loses"),
            coach::fault(warning.reason, view.namer()),
            {{"think-again",
              tr("Think again"),
              [&view] { view.assistant.dismiss_warning(); },
              {},
              Emphasis::Primary},
             {"play-it", tr("Play it"), acting(view, action::Place{warning.point})}},
            Tone::Bad};
}

Message ending(const GameView& view, GameCommands& commands) {
    const play::GameState& state = view.state();
    const Outcome outcome = state.outcome().value();
    const bool is_defeat =
        outcome.winner && view.game.you() == opponent(state.match().holder_of(*outcome.winner));
    const bool is_triumph = outcome.winner && !is_defeat && state.seat_of(*outcome.winner).is_human();
    std::string text = is_defeat && outcome.ending == Ending::Resignation ? tr("You resigned")
                                                                          : play::result_reason(outcome);
    if (const auto& change = view.game.rating_change()) {
        const long gain = std::lround(change->after) - std::lround(change->before);
        text += '\n' + tr("Your rating is now {rating} ({change}).",
                          {{"rating", std::lround(change->after)},
                           {"change", (gain < 0 ? "−" : "+") + std::to_string(std::abs(gain))}});
    }
    if (const std::string trouble = view.game.connection().trouble; !trouble.empty()) text += '\n' + trouble;
    if (state.ended_too_soon()) text += '\n' + tr("The game was too short to be rated.");
    return {ui::icon(is_triumph       ? Icon::Cup
                     : outcome.winner ? Icon::Flag
                                      : Icon::Equals,
                     is_triumph ? Tone::Accent : Tone::Muted, is_triumph ? 28 : 22),
            is_triumph && view.game.you() ? tr("You win!")
            : is_defeat                   ? tr("You lost")
                                          : play::result_title(state),
            text,
            {{"rematch", tr("Rematch"),
              ui::only_if(view.game.may_offer(OfferKind::Rematch), [&commands] { commands.rematch(); }),
              Icon::Again, Emphasis::Primary},
             {"review", tr_in("command", "Review"),
              ui::only_if(!state.game().moves().empty(), [&commands] { commands.review(); }), Icon::Lens}},
            is_triumph ? Tone::Accent : Tone::Text,
            is_triumph};
}

Message failure_of(GameView& view, const std::string& failure) {
    return {ui::icon(Icon::Warning, Tone::Bad, 22),
            tr("The engine stopped"),
            failure + '\n' + tr("Your game is kept."),
            {{"use-level", tr("Use a level"),
              [&view] { view.game.replace_failed_engine(view.context.settings->level); }},
             {"retry", tr("Try again"), [&view] { view.game.retry(); }, {}, Emphasis::Primary}},
            Tone::Bad};
}

Message opening_question(const GameView& view) {
    return {ui::icon(Icon::People, Tone::Accent, 22), tr("The opening"),
            play::instruction_for(view.state().match())};
}

Message colour_question(GameView& view, const Prompt& prompt) {
    const auto& advice = view.assistant.advice();
    const auto choose = [&](const std::string& label, Choice choice) {
        const bool is_advised = advice && decision_in(*advice) == Decision(action::Choose{choice});
        return Command{"choose." + std::string(key_of(choice)),
                       is_advised ? "★ " + label : label,
                       acting(view, action::Choose{choice}),
                       {},
                       is_advised ? Emphasis::Selected : Emphasis::Plain};
    };
    Message message = opening_question(view);
    const Match& match = view.state().match();
    const bool is_black = match.colour_of(prompt.actor) == Colour::Black;
    const bool has_colours = play::has_chosen_colours(match);
    message.answers = {choose(!has_colours ? tr("Take Black")
                              : is_black   ? tr("Stay Black")
                                           : tr("Swap to Black"),
                              Choice::Black),
                       choose(!has_colours ? tr("Take White")
                              : is_black   ? tr("Swap to White")
                                           : tr("Stay White"),
                              Choice::White)};
    if (prompt.may_defer()) message.answers.push_back(choose(tr(prompt.deferral), Choice::Defer));
    return message;
}

Message number_question(GameView& view, const Prompt& prompt) {
    Message message = opening_question(view);
    if (const auto& advice = view.assistant.advice())
        message.text = tr_n("Try {count} fifth move.", "Try {count} fifth moves.",
                            static_cast<std::size_t>(std::get<action::Declare>(*advice).count));
    message.answers = {{"declare", tr("Choose the number"), [] {}, Icon::Down, Emphasis::Primary}};
    for (int count = 1; count <= prompt.count; ++count) {
        message.menu.push_back(
            {"declare." + std::to_string(count),
             tr_n("{count} fifth move", "{count} fifth moves", static_cast<std::size_t>(count)),
             acting(view, action::Declare{count})});
    }
    return message;
}

/// While the position still looks like it.
std::string opening_name(const Game& game) {
    const int stones = game.board().stone_count();
    const auto opening = stones <= 6 && !can_shut_in(game.rule()) ? named_opening(game) : std::nullopt;
    return opening ? tr("Opening: {code} {name}", {{"code", opening->code}, {"name", tr(opening->name)}})
                   : "";
}

Message message_of(GameView& view, GameCommands& commands, Milliseconds age) {
    const play::GameState& state = view.state();
    if (view.cursor.is_off_tip()) return looking_around(view);
    if (view.asks_to_resign()) return resignation(view);
    if (auto message = offer_message(view)) return *std::move(message);
    if (const auto& warning = view.assistant.warning()) return warning_of(view, *warning);
    if (state.outcome()) return ending(view, commands);
    if (const auto& failure = view.game.failure()) return failure_of(view, *failure);
    const bool has_more =
        view.assistant.is_analysing() || !view.notice.empty() || !state.tree().comment(state.tip()).empty();
    const RuleSet rules = rule_set(state.options().rule);
    const bool has_passed = rules.allows_passes && !state.game().moves().empty() && !state.game().last_move();
    const std::string rule = has_passed
                                 ? tr("The last move was a pass. Another would end the game in a draw.")
                             : has_more ? ""
                                        : tr(rules.summary);
    if (view.game.is_thinking()) return {thinking_dots(age), tr("Thinking"), rule};
    if (!view.game.is_asked()) return waiting_message(view, rule);
    const Prompt prompt = state.match().prompt().value();
    switch (prompt.task) {
        case Task::Choose: return colour_question(view, prompt);
        case Task::Declare: return number_question(view, prompt);
        case Task::Place:
        case Task::Offer:
        case Task::Pick: break;
    }
    const Colour mover = state.game().to_move();
    const bool is_in_opening = state.match().is_in_opening();
    return {stone_icon(mover, 22),
            prompt.task == Task::Offer
                ? tr("Offer {number} of {count}",
                     {{"number", state.match().offers().size() + 1}, {"count", state.match().fifths_due()}})
            : prompt.task == Task::Pick ? tr("Pick Black's fifth move")
            : view.game.you()           ? tr("Your move")
            : is_in_opening             ? tr("The opening")
                                        : play::turn_of(mover),
            view.assistant.hint()                             ? hint_in_words(view)
            : is_in_opening && !view.assistant.is_analysing() ? play::instruction_for(state.match())
                                                              : rule};
}

/// Without the rule's summary, which would be heard after every move.
std::string spoken(const GameView& view, const Message& message) {
    const bool is_summary = message.text == tr(rule_set(view.state().options().rule).summary);
    return message.heading + '\n' + message.offer + '\n' + view.notice + '\n' +
           (is_summary ? "" : message.text);
}

}  // namespace

bool has_question(const GameView& view) {
    const play::GameState& state = view.state();
    if (view.cursor.is_off_tip() || state.outcome()) return false;
    return view.asks_to_resign() || view.assistant.warning() || view.game.failure() ||
           has_offer_message(view) ||
           (view.game.is_asked() && state.match().prompt().value().task != Task::Place &&
            state.match().allowed_points().empty());
}

Node game_prompt(GameView& view, GameCommands& commands, const Stage& stage, Milliseconds age,
                 Node analysis) {
    Message message = message_of(view, commands, age);
    add_offer(view, message);
    const ui::TextStyle body{stage.is_tight() ? 13.0 : 14.0};
    const double heading_size = (stage.is_tight() ? 15 : 17) * (message.is_triumph ? 1.35 : 1);

    Node lead = ui::column(
        stage.gap() / 2,
        ui::row(ui::kGap, std::move(message.symbol),
                ui::text(message.heading, {heading_size, message.tone, true}).named("status").grown(),
                message.aside ? ui::button(*std::move(message.aside), body).padded(8, 0) : Node()),
        ui::text(message.offer, {body.size, Tone::Accent, true}),
        ui::text(view.notice, {body.size, Tone::Accent, true}), ui::text(message.text, body),
        std::move(analysis), ui::text(opening_name(view.cursor.game()), ui::kSmall));
    const std::string& comment = view.state().tree().comment(view.cursor.node());
    // Each position, and each new remark, is read from the top.
    const std::string id =
        "prompt." + std::to_string(view.cursor.node()) + '.' + message.heading + view.notice;
    Node answers = ui::row(6).aligned({});
    for (Command& answer : message.answers)
        answers.add(ui::button(std::move(answer), {14, Tone::Text, true}).padded(6, 2).grown());
    if (!message.menu.empty())
        answers.children.front() =
            ui::with_menu(std::move(answers.children.front()), std::move(message.menu), ui::kTarget);
    Node card = ui::column(stage.gap(), ui::scrolling_text(id, comment, body, std::move(lead).padded(0, 2)),
                           answers.children.empty() ? Node() : std::move(answers));
    if (message.is_triumph) card.outline = Tone::Accent;
    card.announcement = spoken(view, message);
    return std::move(card)
        .named("prompt")
        .padded(10, stage.is_tight() ? 4 : 10)
        .filled(message.is_triumph ? Tone::Chosen : Tone::Well);
}

}  // namespace gomoku::gui
