#include "gomoku/gui/game/analysis_view.hpp"

#include <cmath>

#include <fmt/format.h>

namespace gomoku::gui {

namespace {

long percent_of(engine::Score score) {
    return std::clamp(std::lround(100 * engine::win_chance(score)), 1L, 99L);
}

/// For a badge on the board, which has room for no word.
std::string chance_text(engine::Score score) {
    if (engine::is_decided(score)) return engine::is_win(score) ? "✓" : "✗";
    return std::to_string(percent_of(score));
}

struct Percents {
    long black;
    long draw;
    long white;
};

/// They add up to 100. An estimate is never a certain win.
Percents percents_of(const engine::Chances& for_black) {
    const long draw = std::lround(100 * for_black.draw);
    const long lead = std::min({std::lround(100 * std::max(for_black.win, for_black.loss)), 99L, 100 - draw});
    const long rest = 100 - lead - draw;
    return for_black.win >= for_black.loss ? Percents{lead, draw, rest} : Percents{rest, draw, lead};
}

std::string prospects_of(Colour side, engine::Score score, long percent) {
    const bool is_black = side == Colour::Black;
    const auto moves = static_cast<std::size_t>(engine::plies_to_five(score) + 1) / 2;
    if (engine::is_win(score))
        return is_black ? tr_n("Black wins in {count}", "Black wins in {count}", moves)
                        : tr_n("White wins in {count}", "White wins in {count}", moves);
    if (engine::is_loss(score)) return {};
    return is_black ? tr("Black {percent}%", {{"percent", percent}})
                    : tr("White {percent}%", {{"percent", percent}});
}

/// A bar of Black's wins, the draws and White's wins, with their figures under it.
Node prospects(engine::Score for_black, engine::Score drawishness) {
    const engine::Chances chances = engine::chances_of(for_black, drawishness);
    Node bar = ui::picture({0, 10}, [chances](Canvas& canvas, Box box, ui::WidgetState) {
        canvas.rounded(box, 5, ui::kWhite);
        canvas.rounded({box.x, box.y, box.width * (1 - chances.loss), box.height}, 5,
                       mix(ui::kBlack, ui::kWhite, 0.55));
        canvas.rounded({box.x, box.y, box.width * chances.win, box.height}, 5, ui::kBlack);
        canvas.frame(box, 5, 1, canvas[Tone::Edge]);
    });
    constexpr ui::TextStyle kFigure{13, Tone::Text, true};
    const auto [black, draw, white] = percents_of(chances);
    return ui::column(
        3, std::move(bar),
        ui::row(
            ui::kGap, ui::text(prospects_of(Colour::Black, for_black, black), kFigure).grown(),
            engine::is_decided(for_black)
                ? Node()
                : ui::text(tr("Draw {percent}%", {{"percent", draw}}), {13}).named("analysis.draw"),
            ui::text(prospects_of(Colour::White, -for_black, white), kFigure.aligned(Align::End)).grown()));
}

/// The line that would be played: of fifth moves on offer, White keeps the worst.
const engine::Line* expected_line(const GameView& view) {
    const auto& lines = view.assistant.report().lines;
    if (lines.empty()) return nullptr;
    return view.assistant.lists_fifths() && view.cursor.match().fifths_due() > 0 ? &lines.back()
                                                                                 : &lines.front();
}

Node aim_choice(coach::Assistant& assistant) {
    return ui::choice("aim",
                      {{"best", assistant.lists_fifths() ? tr("Fifth moves") : tr("Best moves")},
                       {"even", tr("Even moves")}},
                      static_cast<std::size_t>(assistant.aim()), [&assistant](std::size_t index) {
                          assistant.set_aim(static_cast<play::Analysis::Aim>(index));
                      });
}

/// "1. g7 62% · 2. j9 55%", where the order is what matters.
std::string ranking(const GameView& view) {
    std::string text;
    int rank = 0;
    for (const engine::Line& line : view.assistant.report().lines) {
        if (!text.empty()) text += "\u00a0· ";
        text += fmt::format("{}.\u00a0{}\u00a0{}{}", ++rank, view.namer()(line.moves.front()),
                            chance_text(line.score), engine::is_decided(line.score) ? "" : "%");
    }
    return text;
}

}  // namespace

void mark_analysis(BoardPicture& picture, const GameView& view, Move pointed) {
    picture.hint = view.assistant.hint();
    if (const Move hint = picture.hint) picture.marks.push_back({Mark::Kind::Badge, *hint, kAdviceInk, "★"});
    if (!view.assistant.is_analysing()) return;
    const auto& lines = view.assistant.report().lines;
    const auto shown = std::find_if(lines.begin(), lines.end(),
                                    [&](const engine::Line& line) { return line.moves.front() == pointed; });
    if (shown != lines.end())
        return picture.show_line(
            std::span(shown->moves).first(std::min<std::size_t>(shown->moves.size(), 12)),
            view.cursor.game().to_move());
    for (const engine::Line& line : lines) {
        const bool best =
            &line == (view.cursor.match().prompt().value_or(Prompt{}).task == Task::Pick ? expected_line(view)
                                                                                         : lines.data());
        picture.marks.push_back({Mark::Kind::Badge, line.moves.front(),
                                 best ? kAdviceInk : mix(kGridInk, kHoney, 0.2), chance_text(line.score)});
        if (best) picture.marks.push_back({Mark::Kind::Halo, line.moves.front()});
    }
}

Node analysis_view(GameView& view) {
    constexpr std::size_t kMovesNamed = 7;
    const Game& game = view.cursor.game();
    if (!view.assistant.is_analysing() || game.outcome()) return {};
    const engine::Report& report = view.assistant.report();
    const engine::Line* expected = expected_line(view);
    const engine::Score for_black = expected == nullptr               ? 0
                                    : game.to_move() == Colour::Black ? expected->score
                                                                      : -expected->score;
    const bool seeks_balance = view.assistant.aim() == play::Analysis::Aim::Even;
    const bool is_ranked = seeks_balance || view.assistant.lists_fifths();
    // Balance matters only while an opening is being made.
    const bool is_early = seeks_balance || game.board().stone_count() <= 8;
    const auto line = expected == nullptr ? std::span<const Point>() : std::span(expected->moves);
    return ui::column(
               3, prospects(for_black, report.drawishness), is_early ? aim_choice(view.assistant) : Node(),
               is_ranked ? ui::text(ranking(view), {13}).named("analysis.ranking") : Node(),
               ui::row(ui::kGap,
                       ui::text(view.namer()(line.first(std::min(line.size(), kMovesNamed))), ui::kSmall)
                           .named("analysis.line")
                           .grown(),
                       ui::text(tr("depth {depth}", {{"depth", report.depth}}), ui::kSmall)),

               ui::text(
                   view.assistant.lists_fifths()
                       ? tr("The numbers are Black's chances. Of the moves on offer, White keeps the lowest.")
                       : tr("A number on the board is that move's chance of winning, with a draw as half."),
                   ui::kSmall))
        .named("analysis");
}

}  // namespace gomoku::gui
