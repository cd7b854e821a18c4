#include "gomoku/gui/move_list.hpp"

#include <utility>

#include "gomoku/gui/widgets.hpp"

namespace gomoku::gui {

namespace {

constexpr double kRowHeight = 28;
constexpr int kAllTheWay = 10'000;

}  // namespace

void MoveList::choose_line() {
    const records::GameTree& tree = session_.tree();
    const std::size_t depth = tree.depth(session_.cursor());
    const bool still_on_it = depth < line_.size() && line_[depth] == session_.cursor();
    if (std::exchange(stamp_, session_.save_stamp()) == session_.save_stamp() && still_on_it) return;
    line_ = tree.path_to(tree.end_of_line(session_.cursor()));
    line_.insert(line_.begin(), records::GameTree::kRoot);
}

void MoveList::step(int moves) {
    choose_line();
    const auto depth = static_cast<int>(session_.tree().depth(session_.cursor()));
    session_.look_at(
        line_[static_cast<std::size_t>(std::clamp(depth + moves, 0, static_cast<int>(line_.size()) - 1))]);
}

void MoveList::switch_variation(int step) {
    if (session_.cursor() == records::GameTree::kRoot) return;
    const auto& siblings = session_.tree().children(session_.tree().parent(session_.cursor()));
    const auto index = std::find(siblings.begin(), siblings.end(), session_.cursor()) - siblings.begin();
    session_.look_at(*(siblings.begin() + (index + step + std::ssize(siblings)) % std::ssize(siblings)));
}

bool MoveList::press(Key key) {
    switch (key.code) {
        case SDLK_LEFT: step(-1); break;
        case SDLK_RIGHT: step(1); break;
        case SDLK_HOME: step(-kAllTheWay); break;
        case SDLK_END: step(kAllTheWay); break;
        case SDLK_UP: switch_variation(-1); break;
        case SDLK_DOWN: switch_variation(1); break;
        default: return false;
    }
    return true;
}

void MoveList::add_move(Page& page, Box box, Node node, const Namer& namer) {
    const records::GameTree& tree = session_.tree();
    const std::size_t number = tree.depth(node);
    const std::string name = namer(tree.move(node));
    const std::string flags = std::string(tree.children(tree.parent(node)).size() > 1 ? "+" : "") +
                              (tree.comment(node).empty() ? "" : "*");
    const bool current = node == session_.cursor();
    const bool undone = !session_.is_browsing() && number > tree.depth(session_.tip());
    const auto draw = [=, colour = session_.record().mover_after(number - 1)](Canvas& canvas,
                                                                              WidgetState state) {
        if (current || state.hovered)
            canvas.rounded(box.inset(0, 1), 6,
                           current ? mix(palette::kRaised, palette::kAccent, 0.14) : palette::kPanel);
        Box rest = box;
        canvas.text(std::to_string(number), rest.cut_left(32, 6),
                    {13, palette::kMuted.faded(0.8), false, Align::Right});
        const Vec dot = rest.cut_left(14, 7).centre();
        canvas.disc(dot, 12, colour == Colour::Black ? palette::kMuted.faded(0.7) : palette::kText);
        if (colour == Colour::Black) canvas.disc(dot, 9.5, palette::kBlack);
        canvas.text(flags, rest.cut_right(22, 0), {15, palette::kAccent, true});
        canvas.text(name, rest,
                    {15, current ? palette::kAccent : palette::kText.faded(undone ? 0.4 : 1), current});
    };
    page.add({box, "Move " + std::to_string(number), draw, [this, node] { session_.look_at(node); }});
}

/// The other moves that were tried in place of the one on show.
void MoveList::add_variations(Page& page, Box& box, const Namer& namer) {
    const records::GameTree& tree = session_.tree();
    const Node cursor = session_.cursor();
    const auto& siblings = tree.children(tree.parent(cursor));
    if (cursor == records::GameTree::kRoot || siblings.size() < 2) return;
    const auto index = std::find(siblings.begin(), siblings.end(), cursor) - siblings.begin();
    const std::string text = namer(tree.move(cursor)) + " · line " + std::to_string(index + 1) + " of " +
                             std::to_string(siblings.size());
    add_stepper(
        page, box.cut_bottom(36, 6), "variation", text, [this] { switch_variation(-1); },
        [this] { switch_variation(1); });
}

void MoveList::add_arrows(Page& page, Box box) {
    const auto go = [this](bool possible, int moves) {
        return only_if(possible, [this, moves] { step(moves); });
    };
    const bool back = session_.cursor() != records::GameTree::kRoot;
    const bool forth = session_.cursor() != line_.back();
    add_buttons(page, box,
                {{"First move", go(back, -kAllTheWay), Emphasis::Quiet, "⇤"},
                 {"Previous move", go(back, -1), Emphasis::Quiet, "←"},
                 {"Next move", go(forth, 1), Emphasis::Quiet, "→"},
                 {"Last move", go(forth, kAllTheWay), Emphasis::Quiet, "⇥"}});
}

void MoveList::add_to(Page& page, Box box, const Namer& namer) {
    choose_line();
    add_variations(page, box, namer);
    add_card(page, box, palette::kWell);
    box = box.inset(6);
    add_arrows(page, box.cut_bottom(32, 2));
    const int moves = static_cast<int>(line_.size()) - 1;
    if (moves == 0) add_label(page, box, "No moves yet", style::kSmall.centred());

    const int rows_before = scroller_.in_view();
    scroller_.resize((moves + 1) / 2, static_cast<int>(box.height / kRowHeight));
    if (std::exchange(revealed_, session_.cursor()) != session_.cursor() ||
        rows_before != scroller_.in_view()) {
        scroller_.reveal((static_cast<int>(session_.tree().depth(revealed_)) - 1) / 2);
    }
    scroller_.add_bar(page, box.cut_right(10, 0));
    for (int row = scroller_.first(); row < scroller_.end(); ++row) {
        const Box strip = box.cut_top(kRowHeight, 0);
        for (int number = 2 * row + 1; number <= std::min(2 * row + 2, moves); ++number)
            add_move(page, strip.column(1 - number % 2, 2, 4), line_[static_cast<std::size_t>(number)],
                     namer);
    }
}

}  // namespace gomoku::gui
