#include "gomoku/gui/coaching/review_tables.hpp"

#include <cmath>

#include <fmt/format.h>

#include "gomoku/gui/coaching/graphs.hpp"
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
    const std::string name = signed_name(move, namer);
    Node cell = ui::row(5, ui::text(number, ui::kSmall.aligned(Align::End)).at_least(26, 0),
                        stone_icon(move.mover, 14),
                        ui::text(name, {15, tone_of(std::max(move.grade, Grade::Good)), is_current}));
    cell.id = "move." + number;
    cell.role = ui::Role::Option;
    cell.label = name;
    cell.selected = is_current;
    cell.radius = 6;
    if (is_current) cell.fill = Tone::Chosen;
    cell.press = [choose, index] { choose(index); };
    return std::move(cell).padded(3, 0);
}

}  // namespace

std::string title_of(Grade grade) {
    constexpr std::array kTitles{translatable("Best move"), translatable("Good move"),
                                 translatable("Inaccuracy"), translatable("Mistake"),
                                 translatable("Blunder")};
    const std::string title = tr(kTitles.at(static_cast<std::size_t>(grade)));
    return grade > Grade::Good ? title + ' ' + sign_of(grade) : title;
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
        return std::move(pair).at_least(0, row_height);
    };
    return ui::column(0, ui::list("moves", {(count + offset + 1) / 2, make,
                                            (static_cast<int>(current) + offset) / 2, current}))
        .padded(ui::kGap, 6)
        .filled(Tone::Well);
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
