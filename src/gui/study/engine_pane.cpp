#include "gomoku/gui/study/engine_pane.hpp"

#include <algorithm>
#include <cmath>

#include "gomoku/gui/value_list.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

using study::Candidate;
using study::Question;

namespace {

std::string wording_of(const Question& question) {
    switch (question.kind) {
        case Question::Kind::BlackWin: return tr("Find a forced win for Black");
        case Question::Kind::WhiteWin: return tr("Find a forced win for White");
        case Question::Kind::MoveMap: return tr("Moves that do not lose");
        case Question::Kind::Outside: return std::filesystem::path(question.program).filename().string();
        case Question::Kind::BestMoves: break;
    }
    return tr("Best moves");
}

std::vector<Question> questions_for(const storage::Settings& settings) {
    std::vector<Question> questions{{Question::Kind::BestMoves},
                                    {Question::Kind::BlackWin},
                                    {Question::Kind::WhiteWin},
                                    {Question::Kind::MoveMap}};
    for (const std::string& program : settings.engines)
        questions.push_back({Question::Kind::Outside, program, settings.engine_time});
    return questions;
}

long whole_percent(double chance) {
    return std::clamp(std::lround(100 * chance), 1L, 99L);
}

Node verdict_on(const Candidate& candidate, Colour mover, bool is_map) {
    if (const auto& proof = candidate.proof) {
        const Tone tone = proof->winner == mover ? Tone::Good : Tone::Bad;
        const auto moves = static_cast<std::size_t>(proof->moves);
        return ui::text(proof->winner == Colour::Black
                            ? tr_n("Proved: Black wins in {count}", "Proved: Black wins in {count}", moves)
                            : tr_n("Proved: White wins in {count}", "Proved: White wins in {count}", moves),
                        {14, tone, true});
    }
    if (candidate.chance)
        return ui::text(tr("{percent}% at depth {depth}",
                           {{"percent", whole_percent(*candidate.chance)}, {"depth", candidate.depth}}) +
                            " · " + tr("Draw {percent}%", {{"percent", std::lround(100 * candidate.draw)}}),
                        {14});
    if (!is_map) return {};
    return candidate.holds ? ui::text(tr("Holds"), {14, Tone::Good, true})
                           : ui::text(tr("No loss found so far"), {14, Tone::Muted});
}

void mark_candidate(BoardPicture& picture, const Candidate& candidate, Colour mover, bool is_first) {
    const Point point = candidate.line.front().value();
    if (const auto& proof = candidate.proof)
        return picture.add_badge(point, proof->winner == mover ? kAdviceInk : kDangerInk,
                                 (proof->winner == mover ? "✓" : "✗") + std::to_string(proof->moves));
    picture.add_badge(point, is_first ? kAdviceInk : mix(kGridInk, kHoney, 0.2),
                      candidate.chance ? std::to_string(whole_percent(*candidate.chance)) : "★");
}

Mark mark_on_the_map(const Candidate& candidate) {
    const Point point = candidate.line.front().value();
    if (candidate.proof) return {Mark::Kind::Dot, point, kDangerInk.faded(0.7)};
    return {Mark::Kind::Disc, point, candidate.holds ? kAdviceInk : Rgba{120, 116, 110}};
}

/// For when the engine's marks would be taken for the study's.
void keep_only_fouls(BoardPicture& picture) {
    std::erase_if(picture.marks, [](const Mark& mark) { return mark.kind != Mark::Kind::Cross; });
}

void show_candidate(BoardPicture& picture, const Candidate& candidate, Colour mover) {
    std::vector<Point> stones;
    for (const Move& move : candidate.line) {
        if (move) stones.push_back(*move);
    }
    keep_only_fouls(picture);
    picture.show_line(stones, candidate.line.front() ? mover : opponent(mover));
}

}  // namespace

Wake EnginePane::update() {
    if (node_ != view_.editor().node()) {
        node_ = view_.editor().node();
        chosen_.reset();
        hovered_.reset();
    }
    const Game& game = view_.editor().game();
    is_refused_ = !view_.context.help.admits(game.board());
    if (is_refused_) analyst_.stop();
    if (!is_refused_) analyst_.follow(game, question_);
    analyst_.update();
    return analyst_.is_running() ? 2 * kSoon : kNever;
}

void EnginePane::mark(BoardPicture& picture, Move pointed) const {
    const std::vector<Candidate>& candidates = analyst_.findings().candidates;
    const Colour mover = view_.editor().record().to_move_at(view_.editor().node());
    const bool is_map = question_.kind == Question::Kind::MoveMap;
    const bool is_one_win =
        question_.kind == Question::Kind::BlackWin || question_.kind == Question::Kind::WhiteWin;
    // On the map every point has a line, so pointing at one must not hide the map.
    Move wanted = hovered_ ? hovered_ : chosen_;
    if (!wanted && !is_map) wanted = pointed;
    for (const Candidate& candidate : candidates) {
        if (is_one_win || (wanted == candidate.line.front() && candidate.line.size() > 1))
            return show_candidate(picture, candidate, mover);
    }
    if (is_map) keep_only_fouls(picture);
    for (const Candidate& candidate : candidates) {
        if (is_map) picture.marks.push_back(mark_on_the_map(candidate));
        if (!is_map) mark_candidate(picture, candidate, mover, &candidate == candidates.data());
    }
}

std::string EnginePane::summary() const {
    const study::Findings& findings = analyst_.findings();
    const std::vector<Candidate>& found = findings.candidates;
    if (is_refused_) return play::refusal_of_help();
    if (!analyst_.failure().empty())
        return tr_in("a clause as a sentence", "{cause}.", {{"cause", analyst_.failure()}});
    if (const auto outcome = view_.editor().game().outcome()) return play::result_title(*outcome);
    if (found.empty() && analyst_.is_running()) return tr("Thinking…");
    switch (question_.kind) {
        case Question::Kind::BestMoves:
            return view_.editor().game().to_move() == Colour::Black
                       ? tr("A percentage estimates Black's chance of winning, with a draw as half.")
                       : tr("A percentage estimates White's chance of winning, with a draw as half.");
        case Question::Kind::Outside: return findings.remark;
        case Question::Kind::MoveMap: {
            const auto holding =
                std::count_if(found.begin(), found.end(), [](const Candidate& one) { return one.holds; });
            const auto losing = std::count_if(found.begin(), found.end(),
                                              [](const Candidate& one) { return one.proof.has_value(); });
            return tr(
                "Green, no loss by threats: {holding} · Red, proved lost: {losing} · Grey, unsettled: {open}",
                {{"holding", holding}, {"losing", losing}, {"open", std::ssize(found) - holding - losing}});
        }
        case Question::Kind::BlackWin:
        case Question::Kind::WhiteWin: break;
    }
    if (found.empty())
        return findings.is_exhausted ? tr("There is no win by a series of threats.")
                                     : tr("No forced win was found, but there may be one.");
    return found.front().line.front() ? "" : tr("It wins only if the side to move passes.");
}

void EnginePane::add(const std::vector<Move>& line) {
    view_.apply(study::edit::AddLine{line}, tr("The line is in the tree."));
    view_.study->cursor().look_at(node_);
}

Node EnginePane::candidate_row(const Candidate& candidate, Colour mover) {
    const Move first = candidate.line.front();
    const Namer namer = view_.namer();
    std::string rest;
    for (std::size_t ply = 1; ply < candidate.line.size(); ++ply)
        rest += (ply > 1 ? " " : "") + namer.label(candidate.line[ply]);
    Node words = ui::column(
        1,
        ui::row(ui::kGap, ui::text(first ? namer(first) : tr("Threat"), ui::kStrong).at_least(30, 0),
                verdict_on(candidate, mover, question_.kind == Question::Kind::MoveMap).grown()),
        ui::text(rest, ui::kSmall));
    words.role = ui::Role::Option;
    words.label = namer.label(first);
    words.press = [this, first] { chosen_ = chosen_ == first ? Move() : first; };
    words.hover = [this, first](std::optional<Vec> mouse, const ui::Placement&) {
        const Move before = hovered_;
        if (mouse) hovered_ = first;
        if (!mouse && hovered_ == first) hovered_.reset();
        return hovered_ != before;
    };
    Node row = ui::row(0,
                       std::move(words)
                           .named("line." + namer(first))
                           .padded(10, 4)
                           .at_least(0, ui::kTarget)
                           .justified(Align::Centre)
                           .grown(),
                       ui::icon_button({"add." + namer(first), tr("Add this line to the tree"),
                                        [this, line = candidate.line] { add(line); }, Icon::Plus}));
    if (chosen_ && chosen_ == first) row.outline = Tone::Accent;
    return std::move(row).filled(Tone::Well);
}

Node EnginePane::build(const Viewport& viewport, const Stage& stage) {
    const Colour mover = view_.editor().game().to_move();
    const auto make = [this, mover](int index) {
        if (index == 0)
            return ui::column(0, ui::text(summary(),
                                          ui::kSmall.in(analyst_.failure().empty() ? Tone::Muted : Tone::Bad))
                                     .named("summary"))
                .padded(4, 0);
        return candidate_row(analyst_.findings().candidates.at(static_cast<std::size_t>(index - 1)), mover);
    };
    const int count = static_cast<int>(analyst_.findings().candidates.size()) + 1;
    return ui::column(stage.gap() / 2,
                      value_list("question", questions_for(*view_.context.settings), question_, wording_of,
                                 viewport.row_height()),
                      ui::list("lines." + std::to_string(node_), {count, make}, 4));
}

}  // namespace gomoku::gui
