#include "gomoku/gui/analysis_view.hpp"

#include <cmath>

#include <fmt/format.h>

#include "gomoku/gui/widgets.hpp"
#include "gomoku/play/levels.hpp"

namespace gomoku::gui {

std::string chance_text(engine::Score score) {
    if (engine::is_decided(score)) return engine::is_win(score) ? "Win" : "Loss";
    return fmt::format("{:.0f}%", std::clamp(100 * engine::win_chance(score), 1.0, 99.0));
}

void AnalysisView::toggle_live() {
    live_ = !live_;
    hinted_.reset();
}

Wake AnalysisView::update(const Game& game) {
    if (hinted_ && hinted_->board() != game.board()) hinted_.reset();
    if (live_) {
        analysis_.follow(game, {.time = std::chrono::minutes(1),
                                .lines = 4,
                                .threads = play::spare_threads(),
                                .needs_score = true});
    } else if (hinted_) {
        analysis_.follow(game, {.time = Milliseconds(700)});
    } else {
        analysis_.stop();
    }
    analysis_.update();
    return analysis_.is_running() ? 2 * kSoon : kNever;
}

void AnalysisView::mark(BoardPicture& picture, const Game& game, Move hovered) const {
    const auto& lines = analysis_.report().lines;
    if (!live_) {
        if (!lines.empty() && !analysis_.is_running())
            picture.marks.push_back({Mark::Kind::Badge, lines.front().moves.front(), palette::kAdvice, "★"});
        return;
    }
    const auto shown = std::find_if(lines.begin(), lines.end(),
                                    [&](const engine::Line& line) { return line.moves.front() == hovered; });
    if (shown != lines.end())
        return picture.show_line(
            std::span(shown->moves).first(std::min<std::size_t>(shown->moves.size(), 12)), game.to_move());
    for (const engine::Line& line : lines) {
        const bool best = &line == lines.data();
        picture.marks.push_back({Mark::Kind::Badge, line.moves.front(),
                                 best ? palette::kAdvice : mix(palette::kGrid, palette::kAccent, 0.3),
                                 chance_text(line.score)});
        if (best) picture.marks.push_back({Mark::Kind::Halo, line.moves.front()});
    }
}

void AnalysisView::add_to(Page& page, Box& panel, const Game& game, const Namer& namer) const {
    if (!live_ || game.outcome()) return;
    const engine::Report& report = analysis_.report();
    const engine::Score for_black = game.to_move() == Colour::Black ? report.score() : -report.score();
    const Box bar = panel.cut_top(14, 5);
    page.paint([bar, share = engine::win_chance(for_black)](Canvas& canvas) {
        canvas.rounded(bar, 5, palette::kText);
        canvas.rounded({bar.x, bar.y, bar.width * share, bar.height}, 5, palette::kBlack);
        canvas.frame(bar, 5, 1, palette::kMuted.faded(0.6));
    });
    const Box figures = panel.cut_top(20, 0);
    const auto standing = [](std::string side, engine::Score score) {
        return side.append(engine::is_win(score)    ? " wins"
                           : engine::is_loss(score) ? " loses"
                                                    : " " + chance_text(score));
    };
    add_label(page, figures, standing("Black", for_black), {14, palette::kText, true});
    add_label(page, figures, fmt::format("depth {}", report.depth), style::kSmall.centred());
    add_label(page, figures, standing("White", -for_black), {14, palette::kText, true, Align::Right});
    add_label(page, panel.cut_top(20), report.lines.empty() ? "" : namer(report.lines.front().moves),
              style::kSmall);
}

}  // namespace gomoku::gui
