#include "gomoku/gui/prospects.hpp"

#include <algorithm>
#include <cmath>

namespace gomoku::gui {

namespace {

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

}  // namespace

Sign sign_for(const analysis::Candidate& candidate, Colour mover) {
    const auto count = [mover](const analysis::ForcedWin& win) {
        return (win.winner == mover ? "+" : "−") + std::to_string(win.moves);
    };
    if (const auto& proof = candidate.proof)
        return {proof->winner == mover ? Sign::Kind::ProvedWin : Sign::Kind::ProvedLoss, count(*proof)};
    if (const auto& win = candidate.foreseen) return {.text = count(*win) + '?'};
    if (const auto chance = candidate.chance)
        return {.text = std::to_string(std::clamp(std::lround(100 * *chance), 1L, 99L))};
    if (candidate.holds) return {.text = "="};
    return {Sign::Kind::Doubt, "?"};
}

std::string proof_in_words(const analysis::ForcedWin& proof) {
    const auto moves = static_cast<std::size_t>(proof.moves);
    return proof.winner == Colour::Black
               ? tr_n("Proved: Black wins within {count}", "Proved: Black wins within {count}", moves)
               : tr_n("Proved: White wins within {count}", "Proved: White wins within {count}", moves);
}

Node verdict_on(const analysis::Candidate& candidate, Colour mover) {
    if (const auto& proof = candidate.proof)
        return ui::text(proof_in_words(*proof), {13, proof->winner == mover ? Tone::Good : Tone::Bad, true});
    const auto& win = candidate.foreseen;
    if (!win) return {};
    const auto moves = static_cast<std::size_t>(win->moves);
    return ui::text(win->winner == Colour::Black
                        ? tr_n("Black seems to win in {count}", "Black seems to win in {count}", moves)
                        : tr_n("White seems to win in {count}", "White seems to win in {count}", moves),
                    {13});
}

engine::Chances blacks_chances(const analysis::Candidate& candidate, Colour mover) {
    if (candidate.proof)
        return candidate.proof->winner == Colour::Black ? engine::Chances{1, 0, 0} : engine::Chances{0, 0, 1};
    const double movers = candidate.chance.value_or(0.5);
    const double share = mover == Colour::Black ? movers : 1 - movers;
    return {share - candidate.draw / 2, candidate.draw, 1 - share - candidate.draw / 2};
}

Node chance_figures(const engine::Chances& for_black) {
    constexpr ui::TextStyle kFigure{13, Tone::Text, true};
    const auto [black, draw, white] = percents_of(for_black);
    return ui::row(
        ui::kGap, ui::text(tr("Black {percent}%", {{"percent", black}}), kFigure).grown(),
        ui::text(tr("Draw {percent}%", {{"percent", draw}}), {13}).named("analysis.draw"),
        ui::text(tr("White {percent}%", {{"percent", white}}), kFigure.aligned(Align::End)).grown());
}

Node evaluation_bar(const engine::Chances& for_black) {
    Node bar = ui::picture({}, [for_black](Canvas& canvas, Box box, ui::WidgetState) {
        const auto part = [&](double from, double to) {
            if (box.width > box.height)
                return Box{box.x + from * box.width, box.y, (to - from) * box.width, box.height};
            return Box{box.x, box.bottom() - to * box.height, box.width, (to - from) * box.height};
        };
        canvas.fill(box, ui::kWhite);
        canvas.fill(part(0, 1 - for_black.loss), mix(ui::kBlack, ui::kWhite, 0.55));
        canvas.fill(part(0, for_black.win), mix(ui::kBlack, ui::kWhite, 0.06));
        canvas.frame(box, 1, 1.5, mix(kHoney, kGridInk, 0.25));
        canvas.fill(part(0.498, 0.502), canvas[Tone::Primary]);
    });
    bar.label = tr("Black's chance of winning");
    return std::move(bar).named("evaluation");
}

}  // namespace gomoku::gui
