#include "gomoku/gui/game/analysis_view.hpp"

#include <cmath>

#include <fmt/format.h>

#include "gomoku/gui/widgets.hpp"

namespace gomoku::gui {

namespace {

/// "73%", or "Win" or "Loss" once that is seen.
std::string chance_text(engine::Score score) {
    if (engine::is_decided(score)) return engine::is_win(score) ? "Win" : "Loss";
    return fmt::format("{:.0f}%", std::clamp(100 * engine::win_chance(score), 1.0, 99.0));
}

}  // namespace

void mark_analysis(BoardPicture& picture, const GameView& view, Move hovered) {
    if (const Move hint = view.assistant.hint())
        picture.marks.push_back({Mark::Kind::Badge, *hint, palette::kAdvice, "★"});
    if (!view.assistant.is_analysing()) return;
    const auto& lines = view.assistant.report().lines;
    const auto shown = std::find_if(lines.begin(), lines.end(),
                                    [&](const engine::Line& line) { return line.moves.front() == hovered; });
    if (shown != lines.end())
        return picture.show_line(
            std::span(shown->moves).first(std::min<std::size_t>(shown->moves.size(), 12)),
            view.cursor.game().to_move());
    for (const engine::Line& line : lines) {
        const bool best = &line == lines.data();
        picture.marks.push_back({Mark::Kind::Badge, line.moves.front(),
                                 best ? palette::kAdvice : mix(palette::kGrid, palette::kAccent, 0.3),
                                 chance_text(line.score)});
        if (best) picture.marks.push_back({Mark::Kind::Halo, line.moves.front()});
    }
}

void add_analysis(Page& page, Box& panel, const GameView& view) {
    const Game& game = view.cursor.game();
    if (!view.assistant.is_analysing() || game.outcome()) return;
    const engine::Report& report = view.assistant.report();
    const engine::Score for_black = game.to_move() == Colour::Black ? report.score() : -report.score();
    const Box bar = panel.cut_top(14, 5);
    page.paint([bar, share = engine::win_chance(for_black)](Canvas& canvas) {
        canvas.rounded(bar, 5, palette::kText);
        canvas.rounded({bar.x, bar.y, bar.width * share, bar.height}, 5, palette::kBlack);
        canvas.frame(bar, 5, 1, palette::kMuted.faded(0.6));
    });
    const Box figures = panel.cut_top(20, 0);
    const auto prospects = [](std::string side, engine::Score score) {
        return side.append(engine::is_win(score)    ? " wins"
                           : engine::is_loss(score) ? " loses"
                                                    : " " + chance_text(score));
    };
    add_label(page, figures, prospects("Black", for_black), {14, palette::kText, true});
    add_label(page, figures, fmt::format("depth {}", report.depth), style::kSmall.centred());
    add_label(page, figures, prospects("White", -for_black), {14, palette::kText, true, Align::Right});
    add_label(page, panel.cut_top(20), report.lines.empty() ? "" : view.namer()(report.lines.front().moves),
              style::kSmall);
}

}  // namespace gomoku::gui
