#include <gmock/gmock.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>
#include <pugixml.hpp>

#include "gomoku/records/reading.hpp"
#include "gomoku/study/diagram.hpp"

namespace gomoku::study {
namespace {

Diagram diagram_for(std::string_view sgf, const DiagramOptions& options = {}) {
    const records::Record record = records::read_game(sgf).record;
    return diagram_of(record, record.tree.main_end(), options);
}

TEST(Diagram, AUsersTextStaysTextInSvg) {
    const std::string svg =
        write_svg(diagram_for("(;PB[<script>&]PW[\"五\"];B[hh]LB[aa:</text><a>]C[--> \x01\uFFFF\\]\\]>])"));
    pugi::xml_document document;
    ASSERT_TRUE(document.load_string(svg.c_str()));
    EXPECT_TRUE(document.select_nodes("//script | //a").empty());
    EXPECT_STREQ(document.child("svg").child_value("title"), "<script>& – \"五\"");
    EXPECT_STREQ(document.child("svg").child_value("desc"), "-->   ]]>");
    EXPECT_EQ(document.select_nodes("//text[. = '</text><a>']").size(), 1U);
}

TEST(Diagram, NumbersGiveWayToMarksAndTheBoardTurns) {
    pugi::xml_document document;
    document.load_string(write_svg(diagram_for("(;B[ba];W[ii];B[jj]TR[ii])", {.turn = kMirror})).c_str());
    EXPECT_EQ(document.select_nodes("//text[@fill = '#141414']").size(), 0U);
    EXPECT_EQ(document.select_node("//text[@fill = '#ffffff'][. = '1']").node().attribute("x").as_int(),
              52 + 13 * 40);
}

TEST(Diagram, APngShowsTheStonesWithTheirNumbers) {
    records::Notes notes;
    const std::string png = write_png(diagram_for("(;SZ[9];B[aa];W[ba])"), notes);
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> grey(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()),
                              &width, &height, nullptr, 1),
        stbi_image_free);
    ASSERT_EQ(width, 2 * (2 * 52 + 8 * 40));
    const stbi_uc* first_line = grey.get() + 104 * width;
    EXPECT_LT(first_line[104 - 28], 30);
    EXPECT_GT(first_line[184 - 28], 250);
    EXPECT_GT(*std::max_element(first_line + 94, first_line + 114), 250);
    EXPECT_TRUE(notes.empty());
    write_png(diagram_for("(;LB[aa:\U0010FFF0])"), notes);
    EXPECT_THAT(notes, testing::ElementsAre(testing::HasSubstr("No font")));
}

}  // namespace
}  // namespace gomoku::study
