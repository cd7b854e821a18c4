#include <gmock/gmock.h>
#include <pugixml.hpp>

#include "gomoku/study/worksheet.hpp"
#include "support/problem_sets.hpp"

namespace gomoku::study {
namespace {

std::vector<Diagram> sheet_of(std::size_t problems, Paper paper, const std::string& title = "club") {
    const coach::AnswerKey key = coach::answer_key(coach::small_set().problems.back());
    return worksheet_of(title, std::vector(problems, key), paper, Notation::Tournament);
}

std::size_t times_on(const Diagram& page, std::string_view words) {
    return static_cast<std::size_t>(std::ranges::count_if(page.shapes, [&](const Diagram::Shape& shape) {
        const auto* text = std::get_if<Diagram::Text>(&shape);
        return text != nullptr && text->words.find(words) != std::string::npos;
    }));
}

TEST(Worksheet, HasSixProblemsAPageAndTheAnswersApart) {
    const std::vector<Diagram> pages = sheet_of(7, kA4);
    ASSERT_EQ(pages.size(), 3U);
    EXPECT_EQ(times_on(pages[0], "Black wins in 1 · Renju"), 6U);
    EXPECT_EQ(times_on(pages[1], "7. Black wins in 1"), 1U);
    EXPECT_EQ(times_on(pages[0], "l8") + times_on(pages[1], "l8"), 0U);
    EXPECT_EQ(times_on(pages[2], "l8"), 7U);
}

TEST(Worksheet, IsBlackAndWhiteAndStaysOnThePaper) {
    for (const Paper paper : {kA4, kLetter}) {
        for (const Diagram& page : sheet_of(coach::ProblemSet::kMostProblems, paper, std::string(40, 'W'))) {
            for (const Diagram::Shape& shape : page.shapes) {
                std::visit(
                    [](const auto& one) {
                        EXPECT_TRUE(one.ink == 0 || one.ink == Diagram::kWhite) << one.ink;
                    },
                    shape);
                const auto* text = std::get_if<Diagram::Text>(&shape);
                if (text == nullptr) continue;
                EXPECT_LT(text->place.x + text->size * text_width(text->words), paper.width - 20);
                EXPECT_LT(text->place.y, paper.height - 20);
            }
        }
    }
}

TEST(Worksheet, IsWrittenAsPdf) {
    records::Notes notes;
    const std::string pdf = write_pdf(sheet_of(1, kLetter, "Задачи (1) \\"), notes);
    EXPECT_THAT(pdf, testing::AllOf(testing::StartsWith("%PDF"), testing::HasSubstr("612 792")));
    EXPECT_EQ(notes, records::Notes());
}

}  // namespace
}  // namespace gomoku::study
