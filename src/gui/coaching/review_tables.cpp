#include "gomoku/gui/coaching/review_tables.hpp"

#include <cmath>

#include <fmt/format.h>

#include "gomoku/gui/coaching/graphs.hpp"
#include "gomoku/gui/scoresheet.hpp"
#include "gomoku/gui/thumbnail.hpp"

namespace gomoku::gui {

using coach::Grade;

namespace {

std::string signed_name(const coach::ReviewedMove& move, const Namer& namer) {
    return namer.label(move.played) + (move.grade > Grade::Good ? ' ' + sign_of(move.grade) : "");
}

Node graded_cell(const coach::ReviewedMove& move, std::size_t index, bool is_current, const Namer& namer,
                 const ChooseMove& choose) {
    const std::string number = std::to_string(index + 1);
    return move_cell(
        "move." + number, number, stone_icon(move.mover, 14),
        ui::text(signed_name(move, namer), {15, tone_of(std::max(move.grade, Grade::Good)), is_current}),
        is_current, [choose, index] { choose(index); });
}

}  // namespace

std::string title_of(Grade grade) {
    constexpr std::array kTitles{translatable("Best move"), translatable("Good move"),
                                 translatable("Inaccuracy"), translatable("Mistake"),
                                 translatable("Blunder")};
    const std::string title = tr(kTitles.at(static_cast<std::size_t>(grade)));
    return grade > Grade::Good ? title + ' ' + sign_of(grade) : title;
}

std::string opening_title(const coach::OpeningError& error) {
    return (error.colour == Colour::Black ? tr("Black's opening") : tr("White's opening")) + ' ' +
           sign_of(error.grade);
}

Node accuracy_table(const coach::Review& review) {
    Node table = ui::column(2).named("accuracy");
    for (const Colour colour : kColours) {
        const auto accuracy = review.accuracy(colour);
        const std::string share =
            accuracy ? tr("{percent}% accuracy", {{"percent", std::lround(100 * *accuracy)}}) : "–";
        Node row = ui::row(6, stone_icon(colour, 16), ui::text(share, {14, Tone::Text, true}).grown());
        for (const Grade grade : {Grade::Inaccuracy, Grade::Mistake, Grade::Blunder}) {
            const auto count = std::count_if(review.moves.begin(), review.moves.end(), [&](const auto& move) {
                return move.mover == colour && move.grade == grade;
            });
            Node cell = ui::text(fmt::format("{} {}", count, sign_of(grade)),
                                 {14, count > 0 ? tone_of(grade) : Tone::Muted, false, Align::End});
            cell.tooltip = title_of(grade);
            row.add(std::move(cell).at_least(38, 0));
        }
        table.add(std::move(row));
    }
    return std::move(table).padded(6, 0);
}

Node graded_moves(const coach::Review& review, std::size_t current, const Namer& namer,
                  const ChooseMove& choose, double row_height) {
    const int offset = review.moves.front().mover == Colour::Black ? 0 : 1;
    const int count = static_cast<int>(review.moves.size());
    const auto make = [=, &review](int row) {
        Node pair = ui::row(4).aligned({});
        for (const int place : {2 * row - offset, 2 * row + 1 - offset}) {
            const auto index = static_cast<std::size_t>(place);
            pair.add((place < 0 || place >= count
                          ? ui::spacer()
                          : graded_cell(review.moves[index], index, index == current, namer, choose))
                         .grown());
        }
        return pair;
    };
    return scoresheet({(count + offset + 1) / 2, make, (static_cast<int>(current) + offset) / 2, current},
                      row_height);
}

std::string change_of_chance(const coach::ReviewedMove& move) {
    return fmt::format("{:.0f}% → {:.0f}%", 100 * move.chance_before, 100 * move.chance_after);
}

Node error_list(const coach::Review& review, std::size_t current, const Namer& namer,
                const ChooseMove& choose, double row_height) {
    Node list = ui::column(0);
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        const coach::ReviewedMove& move = review.moves[index];
        if (move.grade <= Grade::Good) continue;
        const std::string number = std::to_string(index + 1);
        Node row = move_cell("error." + number, number, stone_icon(move.mover, 14),
                             ui::text(namer.label(move.played)).at_least(32, 0), index == current,
                             [choose, index] { choose(index); });
        row.add(ui::text(title_of(move.grade), {14, tone_of(move.grade)}).grown());
        row.add(ui::text(change_of_chance(move), ui::kSmall.aligned(Align::End)));
        list.add(std::move(row).at_least(0, row_height));
    }
    if (list.children.empty()) list.add(ui::text(tr("Neither side gave anything away."), ui::kSmall));
    return ui::column(4, ui::text(tr("Where the game turned"), {13, Tone::Muted, true}),
                      ui::scrolling("errors", std::move(list)))
        .padded(10, ui::kGap)
        .filled(Tone::Well)
        .grown();
}

Node graded_move_menu(const coach::Review& review, std::size_t current, const Namer& namer,
                      const ChooseMove& choose, double row_height) {
    std::vector<ui::Option> moves;
    moves.reserve(review.moves.size());
    for (const coach::ReviewedMove& move : review.moves) {
        const std::string number = std::to_string(moves.size() + 1);
        moves.push_back({number, number + ". " + signed_name(move, namer)});
    }
    return ui::drop_down("move", std::move(moves), current, choose, row_height);
}

}  // namespace gomoku::gui
