#include <gmock/gmock.h>

#include "gomoku/gui/scenes/study_scene.hpp"
#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

struct BigScreen : testing::Test, Driver {
    BigScreen() { resize(1920, 1080); }

    const study::Editor& editor() { return dynamic_cast<StudyScene&>(scenes().top()).study()->editor(); }

    void open_study() {
        drop(home().write("club.sgf", "(;RU[Renju];B[hh]C[The centre](;W[hg])(;W[ig]))"));
        wait_for_node("analyse");
        click("next");
    }
};

TEST_F(BigScreen, TextKeepsItsSizeUpToFullHdAndThenGrowsLessThanTheWindow) {
    EXPECT_EQ(page().canvas().scale(), 1);
    resize(3840, 2160);
    EXPECT_THAT(page().canvas().scale(), testing::AllOf(testing::Gt(1), testing::Lt(2)));
}

TEST_F(BigScreen, AStudyShowsAllItsPanesAtOnceAndAPhoneHasTabs) {
    open_study();
    EXPECT_FALSE(has("analysis.status")) << "help must be asked for";
    click("engine");
    wait_for_node("line.1");
    for (const auto& [width, height] : {std::pair(1920, 1080), std::pair(1280, 720)}) {
        resize(width, height);
        for (const char* id : {"tree", "comment", "line.1", "source", "evaluation"})
            EXPECT_TRUE(has(id)) << id << width;
    }
    resize(360, 640);
    EXPECT_TRUE(has("line.1") && !has("tree") && !has("comment") && !has("source"));
    click("show-tree");
    EXPECT_TRUE(has("tree") && !has("evaluation"));
    settle();  // An engine that is out of sight has stopped.
}

TEST_F(BigScreen, AClickOnAMoveOfALineGoesThereInAStudy) {
    open_study();
    click("analyse");
    wait_for_node("line.1.3");
    EXPECT_THAT(node("line.1.3").label, testing::StartsWith("4. "));
    click("line.1.3");
    EXPECT_EQ(editor().game().moves().size(), 4U);
    click("analyse");
    EXPECT_FALSE(has("evaluation"));
}

TEST_F(BigScreen, AClickOnAMoveOfALineLeavesAGameAsItIs) {
    click("two-players");
    play("h8 i9");
    for (const bool is_over : {false, true}) {
        click("analyse");
        wait_for_node("line.1.3");
        click("line.1.3");
        EXPECT_EQ(cursor().game().moves().size(), 5U);
        EXPECT_EQ(stones(), 2);
        EXPECT_EQ(state().outcome().has_value(), is_over);
        click("back-to-game");
        click("analyse");
        if (is_over) break;
        pick("more", "resign");
        click("confirm-resign");
    }
}

TEST_F(BigScreen, TheEngineSaysWhatItHasProvedAndHowLongItHasRun) {
    click("two-players");
    play("h8 a1 i8 a3 j8 a5");
    click("analyse");
    wait_for("Proved: Black wins within 2");
    for (const char* id : {"first", "next"}) click(id);
    scenes().update(std::chrono::seconds(7));
    EXPECT_THAT(node("analysis.status").label,
                testing::AllOf(testing::StartsWith("Thinking"), testing::EndsWith("7 s")));
}

}  // namespace
}  // namespace gomoku::gui
