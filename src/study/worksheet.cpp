#include "gomoku/study/worksheet.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/base/text.hpp"
#include "gomoku/coach/problem_set.hpp"

namespace gomoku::study {

namespace {

constexpr double kPageMargin = 40;
constexpr double kBelowHeading = kPageMargin + 26;
constexpr double kLineHeight = 15;
constexpr double kWritingSize = 10.5;
constexpr Diagram::Rgb kPrintersInk = 0;

/// Smaller if it would be wider than `room`.
void print(Diagram& page, Diagram::Place start, const std::string& words, double room,
           double size = kWritingSize) {
    page.shapes.emplace_back(
        Diagram::Text{start, std::min(size, room / text_width(words)), words, kPrintersInk, false});
}

/// Its heading leaves `aside` free on the right.
Diagram page_under(const std::string& heading, Paper paper, double aside = 0) {
    Diagram page{.width = paper.width, .height = paper.height, .paper = Diagram::kWhite, .title = heading};
    print(page, {kPageMargin, kPageMargin + 6}, heading, paper.width - 2 * kPageMargin - aside, 15);
    return page;
}

Diagram page_for_a_pupil(const std::string& title, Paper paper) {
    constexpr double kForTheName = 200;
    Diagram page = page_under(title, paper, kForTheName + 10);
    const double right = paper.width - kPageMargin;
    print(page, {right - kForTheName, kPageMargin + 6}, tr("Your name"), kForTheName / 2, 8);
    page.shapes.emplace_back(Diagram::Stroke{
        {right - kForTheName, kPageMargin + 14}, {right, kPageMargin + 14}, 0.5, kPrintersInk});
    return page;
}

void add_problems(std::vector<Diagram>& pages, const std::string& title,
                  const std::vector<coach::AnswerKey>& keys, Paper paper, Notation notation) {
    constexpr std::size_t kColumns = 2;
    constexpr std::size_t kRows = 3;
    const double width = (paper.width - 2 * kPageMargin) / kColumns;
    const double height = (paper.height - kBelowHeading - kPageMargin) / kRows;
    const double side = height - kLineHeight - 6;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (index % (kColumns * kRows) == 0) pages.push_back(page_for_a_pupil(title, paper));
        const Game& game = keys[index].problem.game;
        const std::size_t row = index / kColumns % kRows;
        const Diagram::Place corner{kPageMargin + width * static_cast<double>(index % kColumns),
                                    kBelowHeading + height * static_cast<double>(row)};
        print(pages.back(), {corner.x, corner.y + kLineHeight / 2},
              coach::numbered_caption(keys[index].problem, index), width - 8);
        const Diagram board =
            diagram_of({game.rule(), game.board(), game.to_move()}, records::GameTree::kRoot,
                       {.notation = notation, .is_for_print = true});
        pages.back().insert(board, {corner.x, corner.y + kLineHeight}, side / board.width);
    }
}

std::vector<std::string> answer_lines(const coach::AnswerKey& key, Notation notation) {
    constexpr std::size_t kMovesInALine = 16;
    const Namer namer{notation, key.problem.game.board().size()};
    std::vector<std::string> lines;
    for (std::size_t index = 0; index < key.line.size(); ++index) {
        if (index % kMovesInALine == 0) lines.emplace_back();
        const std::string move = namer(key.line[index]);
        lines.back() += index % 2 == 0 ? move + ' ' : '(' + move + ") ";
    }
    if (key.answers.size() != 1) {
        if (key.line.size() == 1) lines.clear();
        lines.push_back(coach::verdict_on(key, namer));
    }
    return lines;
}

void add_answers(std::vector<Diagram>& pages, const std::string& title,
                 const std::vector<coach::AnswerKey>& keys, Paper paper, Notation notation) {
    constexpr double kIndent = 30;
    double depth = paper.height;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const std::vector<std::string> lines = answer_lines(keys[index], notation);
        if (depth + kLineHeight * static_cast<double>(lines.size()) > paper.height - kPageMargin) {
            pages.push_back(page_under(tr("Answers: {title}", {{"title", title}}), paper));
            const std::string legend =
                tr("The opponent's moves are in brackets.") + ' ' +
                (notation == Notation::Classic ? tr("Letters are rows, from the top.")
                                               : tr("Letters are columns, from the left."));
            print(pages.back(), {kPageMargin, kBelowHeading}, legend, paper.width - 2 * kPageMargin, 8);
            depth = kBelowHeading + 1.5 * kLineHeight;
        }
        print(pages.back(), {kPageMargin, depth}, fmt::format("{}.", index + 1), kIndent);
        for (const std::string& line : lines) {
            print(pages.back(), {kPageMargin + kIndent, depth}, line,
                  paper.width - 2 * kPageMargin - kIndent);
            depth += kLineHeight;
        }
        depth += kLineHeight / 3;
    }
}

}  // namespace

std::vector<Diagram> worksheet_of(const std::string& title, const std::vector<coach::AnswerKey>& keys,
                                  Paper paper, Notation notation) {
    std::vector<Diagram> pages;
    add_problems(pages, title, keys, paper, notation);
    add_answers(pages, title, keys, paper, notation);
    return pages;
}

bool is_pdf_name(const std::filesystem::path& file) {
    return lower_case(file.extension().string()) == ".pdf";
}

}  // namespace gomoku::study
