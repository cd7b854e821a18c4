#include "gomoku/gui/stage.hpp"

#include <algorithm>
#include <cmath>

#include "gomoku/storage/library.hpp"

namespace gomoku::gui {

namespace {

constexpr double kGaugeBelow = 8;

/// A phone on its side has no height to give away.
double table_margin(Vec window) {
    return window.y < 480 ? 4 : 18;
}

double board_beside(Vec window, const Stage::Needs& needs) {
    const double margin = table_margin(window);
    return std::floor(std::min(window.y - 2 * margin, window.x - 3 * margin - needs.width));
}

/// A large window gives the panel more than it needs.
double panel_below(Vec window, const Stage::Needs& needs) {
    return std::max(needs.height, std::floor(0.28 * window.y));
}

}  // namespace

// Whichever gives a game the larger board, so that all scenes have the same arrangement.
Stage::Stage(const Viewport& viewport, const Needs& needs)
    : is_beside_(board_beside(viewport.size, {}) >=
                 std::min(viewport.size.x, viewport.size.y - panel_below(viewport.size, {}))),
      margin_(is_beside_ ? table_margin(viewport.size) : 0) {
    const double least_board = viewport.size.y < 480 ? 200 : 300;
    constexpr double kLeastStrip = 72;
    const Vec window = viewport.size;
    if (is_beside_) {
        constexpr double kTwoColumns = kRoomForTwoColumns + 28;
        // A wish for a wider panel never leaves the board lost on the table.
        const double largest = std::max({board_beside(window, needs), least_board,
                                         std::min(std::floor(0.65 * window.y), board_beside(window, {}))});
        // A second column is worth a fifth of the board's width.
        const double beside_two = board_beside(window, {.width = kTwoColumns});
        const bool takes_two = needs.has_regions && window.y >= 600 && beside_two >= 0.8 * largest;
        const double side = takes_two ? beside_two : largest;
        board_ = {side, side};
        panel_ = {std::min(window.x - 3 * margin_ - side, takes_two ? 1'000.0 : 560.0),
                  std::min(window.y - 2 * margin_, std::max(side, takes_two ? 1'000.0 : 740.0))};
        if (needs.is_brief && panel_.y > 800) panel_.y = 640;
        return;
    }
    const double room =
        std::clamp(window.y - panel_below(window, needs) - kGaugeBelow, kLeastStrip, window.x);
    if (room < window.x && !needs.may_crop) margin_ = std::min((window.x - room) / 2, ui::kGap);
    board_ = needs.may_crop ? Vec{window.x, room} : Vec{room - 2 * margin_, room - 2 * margin_};
    panel_ = {window.x, window.y - room - kGaugeBelow};
}

Node Stage::assemble(Node board, Node panel, Node gauge) const {
    board = std::move(board).at_least(board_.x, board_.y).at_most(board_.x);
    panel = ui::column(0, std::move(panel).grown())
                .named("panel")
                .padded(padding().x, padding().y)
                .filled(Tone::Panel);
    panel.hosts_dialogs = true;
    panel.radius = is_beside_ ? 12 : 0;
    if (!is_beside_) {
        Node strip = ui::column(0, std::move(gauge).grown()).at_least(0, kGaugeBelow).filled(Tone::Panel);
        strip.radius = 0;
        return ui::column(0, ui::column(0, std::move(board)).padded(0, margin_), std::move(strip),
                          std::move(panel).grown());
    }
    Node between = ui::column(0, std::move(gauge).grown())
                       .padded(margin_ > 4 ? 3 : 0, 0)
                       .at_least(margin_, board_.y)
                       .at_most(margin_);
    return ui::row(0, std::move(board), std::move(between),
                   std::move(panel).at_least(panel_.x, panel_.y).at_most(panel_.x))
        .justified(Align::Centre);
}

Node Stage::form(Callback back, std::string title, Node body, Node foot) const {
    return ui::column(gap(), title_bar(std::move(back), std::move(title)), std::move(body), std::move(foot))
        .at_most(kWidestForm);
}

Node title_bar(Callback back, std::string title, Node aside) {
    return ui::row(4, ui::icon_button({"back", tr("Back"), std::move(back), Icon::Back, {}, tr("Esc")}),
                   ui::text(std::move(title), ui::kHeading).named("title").grown(), std::move(aside));
}

Node empty_list(Icon icon, std::string heading, std::string text, Tone tone) {
    Node words =
        ui::column(ui::kGap, ui::icon(icon, tone, 40), ui::text(std::move(heading), ui::kStrong.centred()),
                   ui::text(std::move(text), {14, tone, false, Align::Centre}));
    return ui::scrolling("empty",
                         std::move(words).padded(16, 8).justified(Align::Centre).filled(Tone::Well).grown());
}

Node reading_progress(double share, Callback cancel) {
    Node words = ui::text(cancel ? tr("Reading…") : tr("Stopping…"), ui::kBody.in(Tone::Muted));
    return ui::row(12, ui::column(ui::kGap, std::move(words), ui::progress_bar(share)).grown(),
                   ui::button({"cancel", tr("Cancel"), std::move(cancel)}))
        .named("reading")
        .grown();
}

Node users_text(std::string words, const ui::TextStyle& style) {
    Node node = ui::text(std::move(words), style);
    node.elides = node.label.size() > 2 * storage::kLongestName;
    return node;
}

Node captioned(std::string caption, Node control) {
    return ui::column(4, ui::text(std::move(caption), {13, Tone::Muted, true}), std::move(control));
}

}  // namespace gomoku::gui
