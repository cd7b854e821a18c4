#include "gomoku/gui/study/engine_pane.hpp"

#include "gomoku/gui/study/move_map.hpp"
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

bool seeks_a_win(const Question& question) {
    return question.kind == Question::Kind::BlackWin || question.kind == Question::Kind::WhiteWin;
}

}  // namespace

void EnginePane::switch_on(bool on) {
    is_on_ = on;
    if (!on) pause();
}

void EnginePane::pause() {
    analyst_.stop();
    lines_ = {};
}

Wake EnginePane::update(Milliseconds elapsed) {
    if (!is_on_) return kNever;
    const Game& game = view_.editor().game();
    is_refused_ = !view_.context.help.admits(game.board());
    if (is_refused_) analyst_.stop();
    if (!is_refused_) analyst_.follow(game, question_);
    analyst_.update();
    if (asked_ != question_) lines_ = {};
    asked_ = question_;
    study::Findings findings = analyst_.findings();
    if (question_.kind == Question::Kind::MoveMap) keep_exceptions(findings.candidates);
    EngineLines::Reading reading;
    if (seeks_a_win(question_))
        reading.side = question_.kind == Question::Kind::BlackWin ? Colour::Black : Colour::White;
    lines_.update(game, std::move(findings), analyst_.is_running(), elapsed, reading);
    return analyst_.is_running() ? 2 * kSoon : kNever;
}

void EnginePane::mark(BoardPicture& picture, Move pointed) const {
    const std::vector<Candidate>& candidates = analyst_.findings().candidates;
    // On the map every point has a line, so pointing at one must not hide the map.
    const bool is_map = question_.kind == Question::Kind::MoveMap;
    if (candidates.empty() || lines_.preview(picture, is_map ? Move() : pointed)) return;
    if (seeks_a_win(question_)) return lines_.show_alone(picture, candidates.front().line);
    if (!is_map) return lines_.mark(picture);
    lines_.show_alone(picture, {});
    mark_move_map(picture, candidates, view_.editor().game().to_move());
}

Node EnginePane::bar() const {
    // A win that needs a pass says nothing of the position as it is.
    const bool has_win =
        seeks_a_win(question_) && !lines_.candidates().empty() && lines_.candidates().front().line.front();
    return !is_refused_ && (has_win || question_.kind == Question::Kind::BestMoves) ? lines_.bar() : Node();
}

std::string EnginePane::summary() const {
    const study::Findings& findings = analyst_.findings();
    const std::vector<Candidate>& found = findings.candidates;
    if (is_refused_) return play::refusal_of_help();
    if (!analyst_.failure().empty())
        return tr_in("a clause as a sentence", "{cause}.", {{"cause", analyst_.failure()}});
    if (const auto outcome = view_.editor().game().outcome()) return play::result_title(*outcome);
    if (found.empty() && analyst_.is_running()) return {};
    switch (question_.kind) {
        case Question::Kind::BestMoves:
            return view_.editor().game().to_move() == Colour::Black
                       ? tr("A number estimates Black's chance of winning, with a draw as half.")
                       : tr("A number estimates White's chance of winning, with a draw as half.");
        case Question::Kind::Outside: return findings.remark;
        case Question::Kind::MoveMap: return move_map_legend(found);
        case Question::Kind::BlackWin:
        case Question::Kind::WhiteWin: break;
    }
    if (found.empty())
        return findings.is_exhausted ? tr("There is no win by a series of threats.")
                                     : tr("No forced win was found, but there may be one.");
    return found.front().line.front() ? "" : tr("It wins only if the side to move passes.");
}

void EnginePane::add(const std::vector<Move>& line) {
    const records::GameTree::Node start = view_.editor().node();
    view_.apply(study::edit::AddLine{line}, tr("The line is in the tree."));
    view_.study->cursor().look_at(start);
}

Node EnginePane::line_row(std::size_t index, const Viewport& viewport, const EngineLines::RowShape& shape) {
    const Candidate& candidate = lines_.candidates().at(index);
    const Node remark = question_.kind != Question::Kind::MoveMap ? Node()
                        : candidate.holds                         ? ui::text(tr("No loss by threats"), {13})
                                          : ui::text(tr("No loss found so far"), ui::kSmall);
    const auto go = [this](const std::vector<Move>& line) { view_.apply(study::edit::AddLine{line}); };
    const double side = viewport.row_height();
    Node plus =
        ui::icon_button({"add." + view_.namer()(candidate.line.front()), tr("Add this line to the tree"),
                         [this, line = candidate.line] { add(line); }, Icon::Plus});
    return ui::row(0,
                   lines_
                       .row(index, viewport, {shape.width - side, shape.lines, shape.spare_lines},
                            view_.namer(), go, remark)
                       .grown(),
                   std::move(plus).at_least(side, side))
        .filled(Tone::Well);
}

/// What stands above the lines.
Node EnginePane::head() const {
    const bool is_asking = !is_refused_ && !view_.editor().game().outcome() && analyst_.failure().empty();
    const bool has_chances = is_asking && question_.kind == Question::Kind::BestMoves;
    Node words = ui::text(summary(), {14, analyst_.failure().empty() ? Tone::Text : Tone::Bad});
    return ui::column(2, has_chances ? lines_.chances() : Node(), is_asking ? lines_.status() : Node(),
                      has_chances ? Node() : std::move(words).named("summary"))
        .padded(4, 0);
}

double EnginePane::least_height(const Viewport& viewport) const {
    return 88 + 3 * (EngineLines::RowShape{}.height(viewport) + 3);
}

Node EnginePane::build(const Viewport& viewport, const Stage& stage, double width) {
    const std::string label = tr("Let the engine analyse");
    if (!is_on_) return ui::toggle("engine", label, false, flip_).filled(Tone::Well).padded(12, 2);
    Node power = ui::bare_toggle("engine", label, true, flip_);
    const bool has_legend = question_.kind == Question::Kind::BestMoves && lines_.shows_chances();
    constexpr int kForAWholeWin = 20;
    const bool is_roomy =
        stage.has_two_columns() && stage.inner_height() > 900 && question_.kind == Question::Kind::BestMoves;
    const EngineLines::RowShape shape{width, is_roomy ? 2 : 1, seeks_a_win(question_) ? kForAWholeWin : 0};
    const std::size_t count = lines_.candidates().size();
    const auto make = [this, viewport, shape, count](int row) {
        const auto index = static_cast<std::size_t>(row);
        if (index == 0) return head();
        if (index > count) return ui::text(summary(), ui::kSmall).named("summary").padded(4, 0);
        return line_row(index - 1, viewport, shape);
    };
    return ui::column(stage.gap() / 2,
                      ui::row(4,
                              value_list("question", questions_for(*view_.context.settings), question_,
                                         wording_of, viewport.row_height())
                                  .grown(),
                              std::move(power)),
                      ui::list("lines." + std::to_string(view_.editor().node()),
                               {static_cast<int>(count) + (has_legend ? 2 : 1), make}, 3))
        .grown(1.4);
}

}  // namespace gomoku::gui
