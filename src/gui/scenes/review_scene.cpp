#include "gomoku/gui/scenes/review_scene.hpp"

#include <cmath>

#include <fmt/format.h>

#include "gomoku/gui/chance_graph.hpp"
#include "gomoku/gui/scenes/exercise_scene.hpp"
#include "gomoku/gui/thumbnail.hpp"

namespace gomoku::gui {

using coach::Grade;

namespace {

std::string title_of(Grade grade) {
    constexpr std::array kTitles{translatable("Best move"), translatable("Good move"),
                                 translatable("Inaccuracy"), translatable("Mistake"),
                                 translatable("Blunder")};
    const std::string title = tr(kTitles.at(static_cast<std::size_t>(grade)));
    return grade > Grade::Good ? title + ' ' + sign_of(grade) : title;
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
    const int all = static_cast<int>(review_.moves.size());
    switch (key.code) {
        case SDLK_LEFT: step(-1); break;
        case SDLK_RIGHT: step(1); break;
        case SDLK_HOME: step(-all); break;
        case SDLK_END: step(all); break;
        default: return false;
    }
    return true;
}

std::vector<KeyHelp> ReviewScene::keys() {
    return {{"← →", tr("Previous or next move")}, {tr("Home, End"), tr("First or last move")}};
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
        picture.marks.push_back({Mark::Kind::Badge, move.played.value(), kDangerInk, sign_of(move.grade)});
    }
    picture.outline(reason.stones, kDangerInk);
    picture.show_line(reason.line, game.to_move(), line_step_);
    if (move.grade > Grade::Good && move.best && line_step_ == 0)
        picture.marks.push_back({Mark::Kind::Halo, *move.best});
    return picture;
}

Node ReviewScene::waiting() {
    const std::size_t moves = game_.moves().size();
    return ui::column(12, title_bar(going_back(), tr_in("title", "Review")),
                      ui::text(tr("Looking at move {move} of {moves}…",
                                  {{"move", std::min(done_ + 1, moves)}, {"moves", moves}}),
                               ui::kBody.in(Tone::Muted)),
                      ui::progress_bar(static_cast<double>(done_) / static_cast<double>(moves)));
}

std::string ReviewScene::explanation() const {
    const coach::ReviewedMove& move = current();
    const Namer namer = context().namer(game_.board());
    if (move.grade <= Grade::Good) {
        if (move.chance_before == 0) return tr("The game was already lost here.");
        return move.grade == Grade::Good
                   ? tr("The engine would play {point}.", {{"point", namer.label(move.best)}})
                   : "";
    }
    const std::string reason = coach::sentence(move.reason, move.mover, {namer, you_});
    return move.reason.is_missed_win()
               ? reason
               : reason + '\n' + tr("Better was {point}.", {{"point", namer.label(move.best)}});
}

Node ReviewScene::verdict(const Stage& stage) {
    const coach::ReviewedMove& move = current();
    const std::string figures = fmt::format("{}. {} · {:.0f}% → {:.0f}%", index_ + 1,
                                            context().namer(game_.board()).label(move.played),
                                            100 * move.chance_before, 100 * move.chance_after);
    Node title =
        ui::text(title_of(move.grade), {stage.is_tight() ? 16.0 : 20.0, tone_of(move.grade), true}).grown();
    Node words = ui::column(stage.gap() / 2,
                            ui::group(ui::Flow::Wrap, 2, std::move(title),
                                      ui::row(6, stone_icon(move.mover, 16), ui::text(figures, ui::kSmall)))
                                .aligned(Align::Centre),
                            review_.decisive == index_
                                ? ui::text(tr("This move decided the game"), {13, Tone::Accent, true})
                                : Node(),
                            ui::text(explanation(), {stage.is_tight() ? 13.0 : 15.0}));
    return ui::column(stage.gap(), ui::scrolling("verdict." + std::to_string(index_), std::move(words)),
                      exercises())
        .padded(10, stage.is_tight() ? 6 : 10)
        .filled(Tone::Well)
        .grown();
}

/// For an error: stepping through its line, and trying again.
Node ReviewScene::exercises() {
    const coach::ReviewedMove& move = current();
    if (move.grade <= Grade::Good) return {};
    const std::size_t length = move.reason.line.size();
    const auto try_again = [this, length,
                            goal = move.reason.is_missed_win() ? coach::Puzzle::Goal::Win
                                                               : coach::Puzzle::Goal::Improve] {
        push<ExerciseScene>(coach::Puzzle{goal, static_cast<int>(length + 1) / 2, 0, before_current()});
    };
    Node steps = ui::stepper({"previous-step", tr("Previous step"),
                              ui::only_if(line_step_ > 0, [this] { --line_step_; }), Icon::Left},
                             line_step_ == 0 ? tr("The line") : fmt::format("{} / {}", line_step_, length),
                             {"next-step", tr("Next step"),
                              ui::only_if(line_step_ < length, [this] { ++line_step_; }), Icon::Right});
    return ui::row(6, length > 0 ? std::move(steps).filled(Tone::Panel).grown() : Node(),
                   ui::button({"try-again", tr("Try again"), try_again, {}, Emphasis::Primary},
                              {14, Tone::Text, true})
                       .grown(0.5))
        .aligned({});
}

Node ReviewScene::tally() const {
    constexpr double kColumnWidth = 44;
    const auto stone = [](Colour colour) { return stone_icon(colour, 18).at_least(kColumnWidth, 18); };
    Node table = ui::column(2, ui::row(0, ui::spacer(), stone(Colour::Black), stone(Colour::White)));
    for (const Grade grade : {Grade::Inaccuracy, Grade::Mistake, Grade::Blunder}) {
        const ui::TextStyle style{14, tone_of(grade)};
        Node row = ui::row(0, ui::text(title_of(grade), style).grown());
        for (const Colour colour : kColours) {
            const auto count =
                std::count_if(review_.moves.begin(), review_.moves.end(),
                              [&](const auto& move) { return move.mover == colour && move.grade == grade; });
            row.add(ui::text(std::to_string(count), style.centred()).at_least(kColumnWidth, 0));
        }
        table.add(std::move(row));
    }
    return std::move(table).padded(6, 0);
}

Node ReviewScene::controls() {
    const std::string place =
        tr("Move {move} of {moves}", {{"move", index_ + 1}, {"moves", review_.moves.size()}});
    return ui::row(
        0, ui::icon_button({"previous-error", tr("Previous error"), jump_to_error(-1), Icon::PreviousAlert}),
        ui::icon_button({"previous",
                         tr("Previous move"),
                         ui::only_if(index_ > 0, [this] { step(-1); }),
                         Icon::Left,
                         {},
                         "←"}),
        ui::text(place, {14, Tone::Muted, true, Align::Centre}).grown(),
        ui::icon_button({"next",
                         tr("Next move"),
                         ui::only_if(index_ + 1 < review_.moves.size(), [this] { step(1); }),
                         Icon::Right,
                         {},
                         "→"}),
        ui::icon_button({"next-error", tr("Next error"), jump_to_error(1), Icon::NextAlert}));
}

Node ReviewScene::build(const Viewport& viewport) {
    const Stage stage(viewport);
    Node board = view_.node(picture(), {});
    if (review_.moves.empty()) return stage.assemble(std::move(board), waiting());
    Node graph = chance_graph(review_, index_, [this](std::size_t index) { go_to(index); });
    Node top = title_bar(going_back(), tr_in("title", "Review"));
    if (stage.is_tight()) {
        top.children.back().grow = 0;
        top.add(std::move(graph).at_least(ui::kTarget, ui::kTarget).grown());
    } else {
        top.add(ui::text(graph.label, ui::kSmall));
        top = ui::column(ui::kGap, std::move(top), std::move(graph).at_least(0, 0.17 * stage.inner_height()),
                         stage.inner_height() > 480 ? tally() : Node());
    }
    return stage.assemble(std::move(board),
                          ui::column(stage.gap(), std::move(top), verdict(stage), controls()));
}

}  // namespace gomoku::gui
