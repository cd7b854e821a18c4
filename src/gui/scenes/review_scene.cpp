#include "gomoku/gui/scenes/review_scene.hpp"

#include <fmt/format.h>

#include "gomoku/gui/chance_graph.hpp"
#include "gomoku/gui/scenes/exercise_scene.hpp"

namespace gomoku::gui {

using coach::Grade;

namespace {

std::string title_of(Grade grade) {
    constexpr std::array<const char*, 5> kTitles{"Best move", "Good move", "Inaccuracy", "Mistake",
                                                 "Blunder"};
    return kTitles.at(static_cast<std::size_t>(grade));
}

}  // namespace

ReviewScene::ReviewScene(Context& context, const play::GameState& state)
    : Scene(context),
      game_(state.game()),
      seats_{{state.seat_of(Colour::Black), state.seat_of(Colour::White)}},
      view_(context) {
    if (const auto human = state.lone_human()) you_ = state.match().colour_of(*human);
    job_.start([this](const std::stop_token& stop) {
        return coach::review(game_, {}, stop, [this](std::size_t done) { done_ = done; });
    });
}

Wake ReviewScene::update(Milliseconds elapsed) {
    if (auto review = job_.poll()) {
        review_ = std::move(*review);
        go_to(review_.decisive.value_or(review_.moves.size() - 1));
        // Only where the player is known: a game between two may be anybody's.
        if (you_)
            context().progress.change(
                [this](coach::Progress& progress) { progress.record_review(game_, review_, seats_); });
    }
    return job_.is_active() ? kSoon : view_.update(elapsed);
}

Game ReviewScene::before_current() const {
    Game game = game_;
    while (game.moves().size() > index_) game.undo();
    return game;
}

void ReviewScene::go_to(std::size_t index) {
    index_ = index;
    line_step_ = 0;
}

void ReviewScene::step(int moves) {
    if (!review_.moves.empty())
        go_to(static_cast<std::size_t>(
            std::clamp(static_cast<int>(index_) + moves, 0, static_cast<int>(review_.moves.size()) - 1)));
}

bool ReviewScene::on_key(Key key) {
    if (key.code != SDLK_LEFT && key.code != SDLK_RIGHT) return false;
    step(key.code == SDLK_LEFT ? -1 : 1);
    return true;
}

Callback ReviewScene::jump_to_error(int direction) {
    for (std::size_t index = index_; (index += static_cast<std::size_t>(direction)) < review_.moves.size();) {
        if (review_.moves[index].grade > Grade::Good) return [this, index] { go_to(index); };
    }
    return {};
}

BoardPicture ReviewScene::picture() const {
    const Notation notation = context().settings->notation;
    if (review_.moves.empty()) return BoardPicture::of(game_, notation);
    const coach::ReviewedMove& move = current();
    const coach::Reason& reason = move.reason;
    // A missed win is drawn in place of the move.
    Game game = before_current();
    if (!reason.is_missed_win()) game.play(move.played);
    BoardPicture picture = BoardPicture::of(game, notation);
    const auto is_clear = [&](Move point) {
        return point && line_step_ == 0 &&
               std::find(reason.line.begin(), reason.line.end(), *point) == reason.line.end();
    };
    if (move.grade > Grade::Good && is_clear(move.played)) {
        picture.marks.push_back(
            {Mark::Kind::Badge, move.played.value(), palette::kDanger, sign_of(move.grade)});
    }
    picture.outline(reason.stones, palette::kDanger);
    picture.show_line(reason.line, game.to_move(), line_step_);
    if (move.grade > Grade::Good && move.best && line_step_ == 0)
        picture.marks.push_back({Mark::Kind::Halo, *move.best});
    return picture;
}

void ReviewScene::add_waiting(Page& page, Box panel) {
    add_paragraph(page, panel,
                  fmt::format("Looking at move {} of {}…", std::min(done_ + 1, game_.moves().size()),
                              game_.moves().size()),
                  style::kBody.in(palette::kMuted));
    page.paint([bar = panel.cut_top(8), share = static_cast<double>(done_) /
                                                static_cast<double>(game_.moves().size())](Canvas& canvas) {
        canvas.rounded(bar, 4, palette::kWell);
        canvas.rounded({bar.x, bar.y, bar.width * share, bar.height}, 4, palette::kAccent);
    });
    add_button(page, panel.cut_bottom(kButtonHeight), back_button("Cancel"));
}

void ReviewScene::add_verdict(Page& page, Box card) {
    const coach::ReviewedMove& move = current();
    const Namer namer = context().namer(game_.board());
    add_card(page, card, palette::kWell);
    card = card.inset(14, 12);
    if (review_.decisive == index_)
        add_label(page, card.cut_top(18, 4), "This move decided the game", {14, palette::kAccent, true});
    add_label(page, card.cut_top(28, 2), fmt::format("{} {}", title_of(move.grade), sign_of(move.grade)),
              style::kHeading.in(tint_of(move.grade)));
    add_label(page, card.cut_top(20, 8),
              fmt::format("{}. {} {} · {:.0f}% → {:.0f}%", index_ + 1, name_of(move.mover),
                          namer(move.played), 100 * move.chance_before, 100 * move.chance_after),
              style::kSmall);
    if (move.grade <= Grade::Good) {
        const bool lost = move.chance_before == 0;
        return add_paragraph(page, card,
                             lost ? "The game was already lost here."
                             : move.grade == Grade::Good
                                 ? fmt::format("The engine would play {}.", namer(move.best))
                                 : "",
                             {15});
    }
    const Box retry = card.cut_bottom(38);
    if (const std::size_t length = move.reason.line.size(); length > 0) {
        add_stepper(page, card.cut_bottom(38), "step",
                    line_step_ == 0 ? "Step through it" : fmt::format("Step {} of {}", line_step_, length),
                    only_if(line_step_ > 0, [this] { --line_step_; }),
                    only_if(line_step_ < length, [this] { ++line_step_; }));
    }
    const std::string better =
        move.reason.is_missed_win() ? "" : fmt::format(" Better was {}.", namer(move.best));
    add_paragraph(page, card, coach::sentence(move.reason, move.mover, {namer, you_}) + better, {15});
    const auto goal = move.reason.is_missed_win() ? coach::Puzzle::Goal::Win : coach::Puzzle::Goal::Improve;
    const auto try_again = [this, goal, length = static_cast<int>(move.reason.line.size() + 1) / 2] {
        push<ExerciseScene>(coach::Puzzle{goal, length, 0, before_current()});
    };
    add_button(page, retry, {"Try again", try_again, Emphasis::Primary});
}

void ReviewScene::add_tally(Page& page, Box& panel) const {
    const auto add_row = [&](std::string label, const TextStyle& text_style, const auto& cell) {
        Box row = panel.cut_top(21, 0);
        for (const Colour colour : {Colour::White, Colour::Black})
            add_label(page, row.cut_right(60, 0), cell(colour), text_style.aligned(Align::Right));
        add_label(page, row, std::move(label), text_style);
    };
    add_row("", style::kSmall, [](Colour colour) { return std::string(name_of(colour)); });
    for (const Grade grade : {Grade::Inaccuracy, Grade::Mistake, Grade::Blunder}) {
        add_row(fmt::format("{} {}", title_of(grade), sign_of(grade)), style::kSmall.in(tint_of(grade)),
                [&](Colour colour) {
                    return std::to_string(std::count_if(
                        review_.moves.begin(), review_.moves.end(),
                        [&](const auto& move) { return move.mover == colour && move.grade == grade; }));
                });
    }
    panel.cut_top(4);
}

void ReviewScene::build(Page& page) {
    auto [board, panel] = add_stage(page);
    view_.add_to(page, board, picture());
    const Box heading = panel.cut_top(30, 10);
    add_label(page, heading, "Review", style::kHeading);
    if (review_.moves.empty()) return add_waiting(page, panel);

    add_label(page, heading, "Win chances", style::kSmall.aligned(Align::Right));
    add_chance_graph(page, panel.cut_top(112, 10), review_, index_,
                     [this](std::size_t index) { go_to(index); });
    add_tally(page, panel);
    const std::array rows{panel.cut_bottom(kButtonHeight, 12), panel.cut_bottom(38, 6),
                          panel.cut_bottom(38, 12)};
    add_verdict(page, panel);
    add_stepper(page, rows[2], "move", fmt::format("Move {} of {}", index_ + 1, review_.moves.size()),
                only_if(index_ > 0, [this] { step(-1); }),
                only_if(index_ + 1 < review_.moves.size(), [this] { step(1); }));
    add_stepper(page, rows[1], "error", "Errors", jump_to_error(-1), jump_to_error(1));
    add_button(page, rows[0], back_button("Back to the game"));
}

}  // namespace gomoku::gui
