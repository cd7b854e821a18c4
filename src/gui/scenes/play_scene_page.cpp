#include <cmath>

#include <fmt/format.h>

#include "gomoku/coach/threats.hpp"
#include "gomoku/gui/scenes/play_scene.hpp"
#include "gomoku/gui/scenes/save_scene.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

using play::Phase;

namespace {

void draw_thinking(Canvas& canvas, Vec start, Milliseconds age) {
    for (int dot = 0; dot < 3; ++dot) {
        const double pulse = 0.5 + 0.5 * std::sin(static_cast<double>(age.count()) / 160 - dot);
        canvas.disc(start + Vec{9.0 * dot, 0}, 5, palette::kAccent.faded(0.3 + 0.7 * pulse));
    }
}

/// Over the board's top margin, so that no stone is hidden.
void add_banner(Page& page, Box board, const Outcome& outcome) {
    const std::string text =
        fmt::format("{} · {}", play::result_title(outcome), play::result_reason(outcome));
    constexpr TextStyle kStyle{19, palette::kAccent, true, Align::Centre};
    const Box box =
        Box::around({board.centre().x, board.y + 7}, page.canvas().width_of(text, kStyle) + 56, 42);
    page.paint([box](Canvas& canvas) {
        canvas.rounded(box, 21, palette::kWell);
        canvas.frame(box, 21, 1.5, palette::kAccent);
    });
    add_label(page, box, text, kStyle);
}

}  // namespace

BoardPicture PlayScene::picture() const {
    const Game& shown = session_.shown();
    const play::Settings& settings = *context().settings;
    BoardPicture picture = BoardPicture::of(shown, settings.notation);
    if (settings.move_numbers) picture.number_moves(shown);
    if (!shown.outcome() &&
        (session_.is_browsing() || (session_.awaits_human() && !session_.awaits_choice())))
        picture.in_hand = shown.to_move();
    for (const Colour colour : kColours) {
        if (!settings.show_threats || shown.outcome()) break;
        const Rgba tint = colour == shown.to_move() ? palette::kAdvice : palette::kDanger;
        for (const coach::Threat& threat : coach::threats_of(shown.board(), shown.rule(), colour)) {
            picture.outline(threat.stones, tint);
            if (threat.kind == coach::Threat::Kind::Four) picture.outline(threat.next, tint);
        }
    }
    if (warning_) {
        picture.marks.push_back({Mark::Kind::Badge, warning_->first, palette::kDanger, "?"});
        picture.outline(warning_->second.stones, palette::kDanger);
        picture.show_line(warning_->second.line, opponent(shown.to_move()));
    } else {
        analysis_.mark(picture, shown, view_.hovered());
    }
    return picture;
}

std::string PlayScene::status_of(Colour colour) const {
    if (const auto outcome = session_.outcome())
        return !outcome->winner            ? "Draw"
               : outcome->winner == colour ? "Winner"
                                           : std::string(name_of(colour));
    if (colour != session_.actor())
        return session_.phase() == Phase::Play ? std::string(name_of(colour)) : "Waiting";
    if (live_.failure()) return "Stopped";
    if (live_.is_thinking()) return "Thinking";
    return session_.awaits_choice() ? "To choose" : session_.lone_human() ? "Your move" : "To move";
}

void PlayScene::add_player(Page& page, Box box, Colour colour) const {
    const auto outcome = session_.outcome();
    const bool active = outcome ? outcome->winner == colour : session_.actor() == colour;
    const std::string status = status_of(colour);
    const TextStyle status_style{14, active ? palette::kAccent : palette::kMuted, active};
    Box rest = box.inset(10, 8);
    const Vec stone = rest.cut_left(34, 10).centre();
    const Vec dots{rest.x + page.canvas().width_of(status, status_style) + 10, rest.bottom() - 8};
    page.paint([=, thinking = active && live_.is_thinking(), undecided = session_.phase() != Phase::Play,
                age = age_](Canvas& canvas) {
        canvas.rounded(box, kRadius, active ? palette::kRaised : palette::kWell);
        if (active) canvas.frame(box, kRadius, 1.5, palette::kAccent);
        canvas.disc(stone, 33, palette::kMuted.faded(0.35));
        if (undecided) {
            canvas.text("?", Box::around(stone, 30, 30), style::kStrong.centred());
        } else {
            canvas.stone(stone, 31, colour);
        }
        if (thinking) draw_thinking(canvas, dots, age);
    });
    Box lower = rest;
    if (session_.options().time.is_on()) {
        const Milliseconds left = session_.standing().time_left[colour];
        add_label(page, rest.cut_right(62, 2), play::clock_text(left),
                  {20,
                   left < std::chrono::seconds(20) ? palette::kBad
                   : active                        ? palette::kText
                                                   : palette::kMuted,
                   true, Align::Right});
    }
    add_label(page, rest.cut_top(21), play::player_name(session_, colour), {15, palette::kText, true});
    add_label(page, lower.cut_bottom(19), status, status_style);
}

void PlayScene::add_swap2_prompt(Page& page, Box& panel) {
    if (!session_.awaits_choice()) {
        const char* text = session_.phase() == Phase::PlaceThree
                               ? "Place three stones: black, white, black. Keep it even, since your opponent "
                                 "then picks a colour."
                               : "Add a white and a black stone. Your opponent then picks a colour.";
        return add_paragraph(page, panel, text, {15});
    }
    const auto choose = [this](play::Choice choice) { return [this, choice] { session_.choose(choice); }; };
    add_paragraph(page, panel, "Pick a colour. White moves next.", {15});
    add_buttons(page, panel.cut_top(38),
                {{"Take Black", choose(play::Choice::TakeBlack), Emphasis::Selected},
                 {"Take White", choose(play::Choice::TakeWhite), Emphasis::Selected}});
    if (session_.phase() == Phase::FirstChoice)
        add_button(page, panel.cut_top(38),
                   {"Add two stones", choose(play::Choice::AddTwo), Emphasis::Selected});
}

/// Whatever the player is being asked or told just now.
void PlayScene::add_prompt(Page& page, Box& panel) {
    add_paragraph(page, panel, session_.tree().comment(session_.cursor()), {14},
                  analysis_.is_live() ? 60 : 140);
    if (session_.is_browsing()) {
        add_buttons(page, panel.cut_top(38),
                    {{"Back to game", [this] { session_.look_at(session_.tip()); }, Emphasis::Primary},
                     {"Play from here", [this] { session_.play_from_here(); }}});
    } else if (warning_) {
        const Game& game = session_.game();
        add_paragraph(page, panel,
                      coach::sentence(warning_->second, game.to_move(),
                                      {context().namer(game.board()), session_.lone_human()}),
                      {15, palette::kBad, true});
        add_buttons(page, panel.cut_top(38),
                    {{"Think again", [this] { warning_.reset(); }, Emphasis::Primary},
                     {"Play it", [this, point = warning_->first] { session_.play(point); }}});
    } else if (session_.outcome()) {
        add_paragraph(page, panel, rating_news_, {15});
        if (!session_.game().moves().empty())
            add_button(page, panel.cut_top(kButtonHeight),
                       {"Review the game", [this] { review(); }, Emphasis::Primary});
    } else if (const auto& failure = live_.failure()) {
        add_button(
            page, panel.cut_top(38),
            {"Restart the engine", [this, text = *failure] { report_failure(text); }, Emphasis::Primary});
    } else if (session_.phase() != Phase::Play && session_.awaits_human()) {
        add_swap2_prompt(page, panel);
    }
}

void PlayScene::add_commands(Page& page, Box& panel) {
    const auto& seats = session_.options().seats;
    const bool can_concede = !session_.outcome() && session_.phase() == Phase::Play &&
                             (seats[Colour::Black].is_human() || seats[Colour::White].is_human());
    const std::array rows{panel.cut_bottom(38), panel.cut_bottom(38), panel.cut_bottom(38, 12)};
    add_buttons(page, rows[2],
                {{"Undo", only_if(session_.can_undo(), [this] { session_.undo(); })},
                 {"Redo", only_if(session_.can_redo(), [this] { session_.redo(); })},
                 {"Hint", only_if(!session_.shown().outcome() && !analysis_.is_live(), [this] { hint(); })},
                 {"Analyse", [this] { toggle_analysis(); },
                  analysis_.is_live() ? Emphasis::Selected : Emphasis::Plain}});
    add_buttons(page, rows[1],
                {{"Draw", only_if(can_concede, [this] { offer_draw(); })},
                 {"Resign", only_if(can_concede, [this] { confirm_resignation(); })},
                 {"Save", [this] { push<SaveScene>(session_); }},
                 {"More", [this] { show_more(); }}});
    add_buttons(page, rows[0], {{"New game", [this] { start_again(); }}, back_button("Menu")});
}

void PlayScene::build(Page& page) {
    auto [board, panel] = add_stage(page);
    const Namer namer = context().namer(session_.game().board());
    view_.add_to(page, board, picture(), [this](Point point) { click(point); });
    if (const auto outcome = session_.is_browsing() ? session_.shown().outcome() : session_.outcome())
        add_banner(page, board, *outcome);

    add_label(page, panel.cut_top(18, 12), play::rules_in_force(session_.options()), style::kSmall.centred());
    for (const Colour colour : kColours)
        add_player(page, panel.cut_top(56, colour == Colour::Black ? 6 : 12), colour);
    analysis_.add_to(page, panel, session_.shown(), namer);
    add_prompt(page, panel);
    add_commands(page, panel);
    moves_.add_to(page, panel, namer);
}

}  // namespace gomoku::gui
