#include "gomoku/gui/engine_lines.hpp"

#include <algorithm>
#include <cmath>

#include "gomoku/gui/game/message.hpp"
#include "gomoku/gui/prospects.hpp"

namespace gomoku::gui {

namespace {

constexpr double kSignWidth = 44;
constexpr double kSignHeight = 34;
/// More ghost stones than this cannot be read.
constexpr std::size_t kWholeLine = 40;

double move_height(const Viewport& viewport) {
    return viewport.is_touch ? ui::kTarget : 24;
}

}  // namespace

double EngineLines::RowShape::height(const Viewport& viewport) const {
    return (lines - 1) * move_height(viewport) + std::max(kSignHeight, move_height(viewport));
}

void EngineLines::update(const Game& game, analysis::Findings findings, bool is_running, Milliseconds elapsed,
                         const Reading& reading) {
    if (is_running_) time_ += elapsed;
    if (game.board() != game_.board() || game.to_move() != game_.to_move() || (is_running && !is_running_))
        restart();
    game_ = game;
    findings_ = std::move(findings);
    best_ = reading.best;
    side_ = reading.side.value_or(game.to_move());
    is_running_ = is_running;
    if (std::ranges::none_of(candidates(),
                             [this](const analysis::Candidate& one) { return one.line.front() == pinned_; }))
        pinned_.reset();
    if (findings_.proof && !reading.is_restricted) {
        last_expected_ = {{}, findings_.proof};
        last_mover_ = game.to_move();
    } else if (reading.expected < candidates().size()) {
        last_expected_ = candidates()[reading.expected];
        last_mover_ = game.to_move();
        // That these moves lose says nothing of the others.
        if (!reading.is_restricted && last_expected_->proof) last_expected_.reset();
    } else if (!is_running || (last_expected_ && last_expected_->proof)) {
        // An old figure is soon corrected, but an old proof would be a false one.
        last_expected_.reset();
    }
}

void EngineLines::restart() {
    time_ = {};
    hovered_.reset();
    pinned_.reset();
}

bool EngineLines::shows_chances() const {
    return std::ranges::any_of(candidates(),
                               [](const analysis::Candidate& one) { return one.chance && !one.foreseen; });
}

Node EngineLines::status(const std::string& failure) const {
    if (!failure.empty())
        return ui::text(tr_in("a clause as a sentence", "{cause}.", {{"cause", failure}}), {14, Tone::Bad})
            .named("summary");
    std::string words = is_running_ ? tr("Thinking") : tr("Finished");
    if (findings_.depth > 0) words += " · " + tr("depth {depth}", {{"depth", findings_.depth}});
    words +=
        " · " + tr("{seconds} s", {{"seconds", std::chrono::floor<std::chrono::seconds>(time_).count()}});
    Node symbol = is_running_ ? thinking_dots(time_) : ui::icon(Icon::Check, Tone::Muted, 16);
    return ui::row(6, std::move(symbol).at_least(22, 16),
                   ui::text(words, ui::kSmall).named("analysis.status").grown());
}

Node EngineLines::chances() const {
    if (!last_expected_) return ui::column(0).at_least(0, ui::kSmall.line_height());
    if (last_expected_->proof) return verdict_on(*last_expected_, last_mover_);
    return chance_figures(blacks_chances(*last_expected_, last_mover_));
}

Node EngineLines::bar() const {
    if (const auto& outcome = game_.outcome()) {
        const auto has_won = [&](Colour colour) { return outcome->winner == colour ? 1.0 : 0.0; };
        return evaluation_bar({has_won(Colour::Black), outcome->winner ? 0.0 : 1.0, has_won(Colour::White)});
    }
    return last_expected_ ? evaluation_bar(blacks_chances(*last_expected_, last_mover_)) : Node();
}

Sign EngineLines::sign_at(std::size_t index) const {
    const analysis::Candidate& candidate = candidates()[index];
    Sign sign = sign_for(candidate, side_);
    // An outside engine's line has no figure.
    if (sign.kind == Sign::Kind::Doubt && candidates().size() == 1 && candidate.line.size() > 1)
        return Sign::advice();
    sign.is_best = index == best_ && findings_.depth > 0;  // Only a search ranks its lines.
    return sign;
}

void EngineLines::preview_on_hover(Node& node, Stretch stretch) {
    node.hover = [this, stretch](std::optional<Vec> mouse, const ui::Placement&) {
        const auto before = hovered_;
        if (mouse) mouse_ = mouse;
        if (mouse && mouse != clicked_at_) {
            hovered_ = stretch;
            clicked_at_.reset();
        } else if (hovered_ == stretch) {
            hovered_.reset();
        }
        return hovered_ != before;
    };
}

Node EngineLines::move_button(Stretch stretch, const Namer& namer, const Go& go) {
    const std::vector<Move>& line = candidates()[stretch.index].line;
    const std::string number = std::to_string(game_.moves().size() + stretch.length) + '.';
    const std::string name = namer.label(line[stretch.length - 1]);
    Node node = ui::row(2, ui::text(number, {ui::kSmallestText, Tone::Muted}),
                        ui::text(name, {14, Tone::Text, stretch.length == 1}));
    node.id = "line." + std::to_string(stretch.index + 1) + '.' + std::to_string(stretch.length);
    node.role = ui::Role::Button;
    node.label = number + ' ' + name;
    node.radius = 5;
    preview_on_hover(node, stretch);
    if (go)
        node.press =
            [this, go,
             moves = std::vector(line.begin(), line.begin() + static_cast<std::ptrdiff_t>(stretch.length))] {
                clicked_at_ = mouse_;
                go(moves);
            };
    return std::move(node).padded(3, 0);
}

Node EngineLines::row(std::size_t index, const Viewport& viewport, const RowShape& shape, const Namer& namer,
                      const Go& go, Node remark) {
    const analysis::Candidate& candidate = candidates().at(index);
    Node verdict = verdict_on(candidate, side_);
    int lines_left = shape.lines + shape.spare_lines;
    Node words = ui::column(0, std::move(verdict).padded(3, 0));
    // In even columns, so that no move shifts under the pointer as the line changes.
    constexpr double kEllipsisWidth = 12;
    const double room = shape.width - kSignWidth - kEllipsisWidth;
    const double least = game_.moves().size() < 80 ? 51 : 60;
    const int columns = std::max(static_cast<int>(room / least), 1);
    for (std::size_t length = 1; lines_left > 0 && length <= candidate.line.size(); --lines_left) {
        Node moves = ui::row(0);
        for (int column = 0; column < columns && length <= candidate.line.size(); ++column, ++length)
            moves.add(move_button({index, length}, namer, go)
                          .at_least(std::floor(room / columns), move_height(viewport)));
        const bool stops_short =
            candidate.proof && std::ssize(candidate.line) < 2 * candidate.proof->moves - 1;
        if (length <= candidate.line.size() ? lines_left == 1 : stops_short)
            moves.add(ui::text("…", {ui::kSmallestText, Tone::Muted}));
        words.add(std::move(moves));
    }
    if (candidate.line.size() == 1) words.children.back().add(std::move(remark).padded(6, 0).grown());

    const Sign sign = sign_at(index);
    Node chip = ui::picture(
        {kSignWidth, std::max(kSignHeight, move_height(viewport))},
        [sign](Canvas& canvas, Box box, ui::WidgetState) { draw_sign(canvas, box.centre(), 24, sign); });
    const Move first = candidate.line.front();
    const double inset = std::max(kSignHeight - move_height(viewport), 0.0) / 2;
    Node node = ui::row(0, std::move(chip), std::move(words).padded(0, inset).grown()).aligned(Align::Start);
    node.id = "line." + std::to_string(index + 1);
    node.role = ui::Role::Option;
    node.label =
        namer.label(first) + " · " + sign.text + (candidate.chance && !candidate.foreseen ? "%" : "");
    node.selected = first && pinned_ == first;
    if (node.selected) node.outline = Tone::Accent;
    node.press = [this, first] { pinned_ = pinned_ == first ? Move() : first; };
    preview_on_hover(node, {index, kWholeLine});
    return std::move(node).at_least(0, shape.height(viewport));
}

bool EngineLines::preview(BoardPicture& picture, Move pointed) const {
    const auto beginning_with = [this](Move first) -> std::optional<Stretch> {
        const auto found = std::ranges::find_if(candidates(), [&](const analysis::Candidate& candidate) {
            return first && candidate.line.front() == first && candidate.line.size() > 1;
        });
        if (found == candidates().end()) return std::nullopt;
        return Stretch{static_cast<std::size_t>(found - candidates().begin()), kWholeLine};
    };
    // A row that was scrolled away under the mouse is never told that the mouse has left.
    const auto shown = hovered_ && !pointed ? hovered_ : beginning_with(pinned_ ? pinned_ : pointed);
    if (!shown || shown->index >= candidates().size()) return false;
    const std::span<const Move> line = candidates()[shown->index].line;
    show_alone(picture, line.first(std::min(shown->length, line.size())));
    return true;
}

void EngineLines::show_alone(BoardPicture& picture, std::span<const Move> line) const {
    // A study's own marks would be taken for the engine's.
    std::erase_if(picture.marks, [&](const Mark& mark) {
        return mark.kind != Mark::Kind::Number &&
               (mark.kind != Mark::Kind::Barred || std::ranges::count(line, mark.point) > 0);
    });
    picture.show_line(line, game_.to_move(), game_.moves().size() + 1);
}

void EngineLines::mark(BoardPicture& picture) const {
    // The best comes last, so that no neighbour covers its star.
    for (std::size_t index = candidates().size(); index-- > 0;) {
        if (const Move first = candidates()[index].line.front()) picture.add_sign(*first, sign_at(index));
    }
}

}  // namespace gomoku::gui
