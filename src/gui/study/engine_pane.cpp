#include "gomoku/gui/study/engine_pane.hpp"

#include <fmt/format.h>

#include "gomoku/gui/study/move_map.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

using analysis::Candidate;

namespace {

Node legend_for(Colour mover) {
    return ui::text(mover == Colour::Black
                        ? tr("A number estimates Black's chance of winning, with a draw as half.")
                        : tr("A number estimates White's chance of winning, with a draw as half."),
                    ui::kSmall)
        .named("legend")
        .padded(4, 0);
}

}  // namespace

void EnginePane::switch_on(bool on) {
    is_on_ = on;
    if (!on) pause();
}

void EnginePane::pause() {
    service_.stop();
    lines_ = {};
}

void EnginePane::follow(const Game& game) {
    if (game.board() != game_.board() || game.to_move() != game_.to_move() || game.rule() != game_.rule()) {
        // These were about that position alone.
        if (topic_ == asked_ && (topic_.picks_points() || topic_.kind == Topic::Kind::Fifths)) topic_ = {};
        game_ = game;
    }
    if (asked_ != topic_) {
        lines_ = {};
        picked_.clear();
    }
    asked_ = topic_;
    is_refused_ = !view_.context.help.admits(game.board());
    const auto question =
        is_refused_ ? std::nullopt : question_on(topic_, game, picked_, *view_.context.settings);
    if (question) {
        service_.follow(game, *question);
    } else {
        service_.stop();
    }
}

Wake EnginePane::update(Milliseconds elapsed) {
    if (!is_on_) return kNever;
    follow(view_.editor().game());
    service_.update();
    analysis::Findings findings = service_.findings();
    if (topic_.kind == Topic::Kind::MoveMap) keep_exceptions(findings.candidates, game_.to_move());
    EngineLines::Reading reading{.is_restricted = topic_.ranks_moves() && topic_.kind != Topic::Kind::Best};
    if (topic_.seeks_a_win())
        reading.side = topic_.kind == Topic::Kind::BlackWin ? Colour::Black : Colour::White;
    lines_.update(game_, std::move(findings), service_.is_running(), elapsed, reading);
    return service_.is_running() ? wake_for(service_.findings()) : kNever;
}

bool EnginePane::choose(Point point) {
    if (!is_on_ || !topic_.picks_points()) return false;
    if (std::erase(picked_, point) == 0 && game_.is_legal(point)) picked_.push_back(point);
    return true;
}

void EnginePane::mark(BoardPicture& picture, Move pointed) const {
    if (!is_on_) return;
    const std::vector<Candidate>& candidates = service_.findings().candidates;
    if (topic_.picks_points()) {
        picture.in_hand.reset();
        for (const Point point : picked_)
            picture.marks.push_back(
                {topic_.kind == Topic::Kind::Chosen ? Mark::Kind::Halo : Mark::Kind::Barred, point});
    }
    // Where any point may be clicked or has a line, pointing at one must not hide the others.
    const bool is_map = topic_.kind == Topic::Kind::MoveMap;
    if (candidates.empty() || lines_.preview(picture, is_map || topic_.picks_points() ? Move() : pointed))
        return;
    if (topic_.seeks_a_win()) return lines_.show_alone(picture, candidates.front().line);
    if (!is_map) return lines_.mark(picture);
    lines_.show_alone(picture, {});
    mark_move_map(picture, candidates, game_.to_move());
}

Node EnginePane::bar() const {
    return !is_refused_ && (service_.findings().proof || topic_.ranks_moves()) ? lines_.bar() : Node();
}

std::string EnginePane::progress_of_proof() const {
    const analysis::Findings& findings = service_.findings();
    if (findings.proof) return {};
    if (!findings.progress || !service_.is_running())
        return service_.is_running() ? "" : tr("No forced win was found, but there may be one.");
    const engine::ProverProgress& progress = *findings.progress;
    std::string words = progress.attacker == Colour::Black ? tr("Trying to prove that Black wins.")
                                                           : tr("Trying to prove that White wins.");
    words += '\n' + tr("Positions proved: {number}", {{"number", progress.positions}}) + '\n';
    constexpr std::size_t kMostShown = 4;
    for (std::size_t ply = 0; ply < std::min(progress.line.size(), kMostShown); ++ply)
        words +=
            fmt::format("{}. {}  ", game_.moves().size() + ply + 1, view_.namer().label(progress.line[ply]));
    return words + "…";
}

std::string EnginePane::summary() const {
    const analysis::Findings& findings = service_.findings();
    const std::vector<Candidate>& found = findings.candidates;
    if (is_refused_) return play::refusal_of_help();
    if (const auto outcome = game_.outcome()) return play::result_title(*outcome);
    if (topic_.picks_points()) return tr("Click points on the board to pick them.");
    if (topic_.kind == Topic::Kind::Proof) return progress_of_proof();
    if (!service_.failure().empty() || (found.empty() && service_.is_running()) || topic_.ranks_moves())
        return {};
    if (topic_.kind == Topic::Kind::Outside) return findings.remark;
    if (topic_.kind == Topic::Kind::MoveMap) return move_map_legend(found, game_.to_move());
    if (!found.empty())
        return found.front().line.front() ? "" : tr("It wins only if the side to move passes.");
    if (findings.proof) return {};
    return findings.is_exhausted ? tr("There is no win by a series of threats.")
                                 : tr("No forced win was found, but there may be one.");
}

void EnginePane::add(const std::vector<Move>& line) {
    const records::GameTree::Node start = view_.editor().node();
    view_.apply(study::edit::AddLine{line}, tr("The line is in the tree."));
    view_.study->cursor().look_at(start);
}

Node EnginePane::line_row(std::size_t index, const Viewport& viewport, const EngineLines::RowShape& shape) {
    const Candidate& candidate = lines_.candidates().at(index);
    const Node remark = topic_.kind != Topic::Kind::MoveMap || candidate.proof ? Node()
                        : candidate.holds ? ui::text(tr("No loss by threats"), {13})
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
    const bool is_asking =
        !is_refused_ && !game_.outcome() && (topic_.kind != Topic::Kind::Chosen || !picked_.empty());
    // A win's own line says what is proved.
    const bool has_verdict = topic_.ranks_moves() || (service_.findings().proof &&
                                                      (!topic_.seeks_a_win() || lines_.candidates().empty()));
    const std::string words = summary();
    return ui::column(2, is_asking && has_verdict ? lines_.chances() : Node(),
                      is_asking ? lines_.status(service_.failure()) : Node(),
                      words.empty() ? Node() : ui::text(words, {14}).named("summary"))
        .padded(4, 0);
}

Node EnginePane::topic_list(double row_height) {
    const std::vector<Topic> topics = topics_for(game_, *view_.context.settings);
    std::vector<ui::Option> options;
    options.reserve(topics.size());
    for (const Topic& topic : topics) options.push_back(option_for(topic));
    const auto chosen = static_cast<std::size_t>(std::ranges::find(topics, topic_) - topics.begin());
    return ui::drop_down(
        "question", std::move(options), chosen % topics.size(),
        [this, topics](std::size_t index) { topic_ = topics[index]; }, row_height);
}

double EnginePane::least_height(const Viewport& viewport) const {
    return 88 + 3 * (EngineLines::RowShape{}.height(viewport) + 3);
}

Node EnginePane::build(const Viewport& viewport, const Stage& stage, double width) {
    const std::string label = tr("Let the engine analyse");
    if (!is_on_) return ui::toggle("engine", label, false, flip_).filled(Tone::Well).padded(12, 2);
    Node power = ui::bare_toggle("engine", label, true, flip_);
    const bool has_legend = topic_.ranks_moves() && lines_.shows_chances();
    constexpr int kForAWholeWin = 20;
    const bool is_roomy =
        stage.has_two_columns() && stage.inner_height() > 900 && topic_.kind == Topic::Kind::Best;
    const EngineLines::RowShape shape{
        width, is_roomy ? 2 : 1,
        topic_.seeks_a_win() || (topic_.kind == Topic::Kind::Proof && lines_.candidates().size() == 1)
            ? kForAWholeWin
            : 0};
    const std::size_t count = lines_.candidates().size();
    const auto make = [this, viewport, shape, count](int row) {
        const auto index = static_cast<std::size_t>(row);
        if (index == 0) return head();
        if (index > count) return legend_for(game_.to_move());
        return line_row(index - 1, viewport, shape);
    };
    return ui::column(stage.gap() / 2,
                      ui::row(4, topic_list(viewport.row_height()).grown(), std::move(power)),
                      ui::list("lines." + std::to_string(view_.editor().node()),
                               {static_cast<int>(count) + (has_legend ? 2 : 1), make}, 3))
        .grown(1.4);
}

}  // namespace gomoku::gui
