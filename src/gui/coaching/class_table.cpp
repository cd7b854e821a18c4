#include "gomoku/gui/coaching/class_table.hpp"

#include <algorithm>

#include "gomoku/gui/coaching/set_parts.hpp"

namespace gomoku::gui {

using coach::Grading;

namespace {

constexpr double kCellWidth = 28;
constexpr double kLeastName = 100;
constexpr double kRowPadding = 6;
constexpr ui::TextStyle kFigure{13, Tone::Muted, true, Align::Centre};

Node table_cell(Node content) {
    return ui::column(0, std::move(content))
        .aligned(Align::Centre)
        .at_least(kCellWidth, 0)
        .at_most(kCellWidth);
}

/// For the problems from `first` up to `end`: their numbers, then the pupils, then how many solved each.
Node table_row(const coach::ClassResults& results, std::size_t row, std::size_t first, std::size_t end) {
    const coach::HandIn* work = row > 0 && row <= results.pupils.size() ? &results.pupils[row - 1] : nullptr;
    const std::string heading = row == 0 ? tr("Pupil") : label_of(Grading::Solved);
    Node name =
        work != nullptr ? ui::text(work->pupil, {14}) : ui::text(heading, kFigure.aligned(Align::Start));
    Node line = ui::row(0, ui::column(0, std::move(name).elided()).grown());
    line.add(table_cell(row == 0 ? grading_icon(Grading::Solved)
                        : work != nullptr
                            ? ui::text(std::to_string(work->count(Grading::Solved)), kFigure.in(Tone::Text))
                            : Node()));
    for (std::size_t problem = first; problem < end; ++problem) {
        const auto figure = [&] {
            return std::to_string(row == 0 ? problem + 1 : results.solvers_of(problem));
        };
        line.add(table_cell(work != nullptr ? grading_icon(work->gradings[problem])
                                            : ui::text(figure(), kFigure)));
    }
    if (work != nullptr) line.fill = Tone::Well;
    line.radius = 4;
    return std::move(line).padded(kRowPadding, 0).at_least(0, 26);
}

}  // namespace

void add_class_table(SectionList& list, const coach::ClassResults& results, double width) {
    const double room = width - 2 * kRowPadding - kLeastName - kCellWidth;
    const auto fitting = static_cast<std::size_t>(std::max(room / kCellWidth, 1.0));
    const std::size_t blocks = (results.problems() + fitting - 1) / fitting;
    const std::size_t columns = (results.problems() + blocks - 1) / blocks;
    const std::size_t rows = results.pupils.size() + 2;
    list.add({}, blocks * rows, [&results, columns, rows](std::size_t index) {
        const std::size_t first = index / rows * columns;
        return table_row(results, index % rows, first, std::min(first + columns, results.problems()));
    });
}

Node grading_legend() {
    Node legend = ui::group(ui::Flow::Wrap, 6);
    for (const Grading grading : {Grading::Solved, Grading::Helped, Grading::Unsolved, Grading::Untried})
        legend.add(ui::row(4, grading_icon(grading), ui::text(label_of(grading), ui::kSmall)).padded(3, 0));
    return legend;
}

}  // namespace gomoku::gui
