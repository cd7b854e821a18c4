#include <gmock/gmock.h>

#include "gomoku/coach/set_file.hpp"
#include "gomoku/gui/clipboard.hpp"
#include "support/driver.hpp"
#include "support/problem_sets.hpp"

namespace gomoku::gui {
namespace {

using coach::small_set;
using testing::HasSubstr;

struct ProblemSetScenes : testing::Test, Driver {
    const coach::Classwork& classwork() { return context().progress->classwork; }

    void go_to_sets() {
        for (const char* id : {"puzzles", "sets"}) click(id);
    }

    void paste(const std::string& text) {
        copy_text(text);
        press(SDLK_v, KMOD_CTRL);
    }

    void edit_small_set() {
        context().progress.change([](coach::Progress& progress) {
            progress.classwork.keep({1, small_set()});
        });
        go_to_sets();
        click("own.1");
        settle();
    }

    void answer(const char* move) {
        play(move);
        settle();
    }
};

TEST_F(ProblemSetScenes, ASetIsDrawnNamedAndKept) {
    go_to_sets();
    click("new");
    type("Week 1");
    click("add-puzzles");
    pick("difficulty", "difficulty.1");
    click("draw");
    settle();
    EXPECT_TRUE(has("problem.6") && shows("answer") && !shows("No answer"));
    const std::string second = classwork().own_sets.at(0).set.problems.at(1).id();
    click("raise.2");
    for (const char* id : {"remove.3", "remove.1", "undo"}) click(id);
    restart();
    const coach::ProblemSet& set = classwork().own_sets.at(0).set;
    EXPECT_TRUE(set.title == "Week 1" && set.problems.size() == 5 && set.problems[0].id() == second);
}

TEST_F(ProblemSetScenes, PositionsOfAStudyAreCheckedAndThoseWithNoAnswerAreNotHandedOut) {
    for (const char* id : {"study", "new"}) click(id);
    play("h8 a1");
    pick("more", "add-to-set");
    wait_for("No answer");
    click("back");
    play("i8 a3 j8 a5");
    pick("more", "add-to-set");
    click("last-set");
    wait_for("Several answers");
    settle();
    EXPECT_TRUE(shows("2. Black wins in 2"));
    click("hand-out");
    click("confirm");
    click("copy-link");
    EXPECT_EQ(coach::set_in(pasted_text()).problems.size(), 1U);
}

TEST_F(ProblemSetScenes, TheFileOpensAsPuzzlesAndThePupilCanStopAndGoOn) {
    edit_small_set();
    for (const char* id : {"hand-out", "save-set", "save"}) click(id);
    restart();
    drop(home() / "club.sgf");
    click("solve");
    EXPECT_FALSE(shows("k8") || shows("g8"));
    answer("k8");
    answer(shows("l8") ? "g8" : "l8");
    click("way-on");
    play("c3");
    click("back");
    wait_for_node("score");
    restart();
    go_to_sets();
    for (const char* id : {"given.1", "solve"}) click(id);
    EXPECT_TRUE(shows("Problem 2 of 3"));
    answer("k8");
    for (int time = 0; time < 2; ++time) click("way-on");
    EXPECT_FALSE(node("hand-in").press);
    click("pupil");
    type("小明");
    click("hand-in");
    const coach::HandIn work = coach::hand_ins_in(pasted_text()).read.at(0);
    EXPECT_EQ(work, coach::work_on(small_set(), "小明", "320", work.serial));
    EXPECT_EQ(context().progress->puzzle_rating.games, 0);
}

TEST_F(ProblemSetScenes, TheLinkLeadsToThePageThatWasNamed) {
    edit_small_set();
    click("hand-out");
    EXPECT_FALSE(shows("The link as a QR code"));
    click("site");
    type("club.example/go");
    click("copy-link");
    EXPECT_TRUE(shows("The link as a QR code"));
    const std::string link = pasted_text();
    EXPECT_THAT(link, testing::StartsWith("https://club.example/go/#set="));
    restart();
    go_to_sets();
    paste(link.substr(0, link.size() - 3));
    EXPECT_TRUE(shows("cut short"));
    click("ok");
    paste(link);
    EXPECT_TRUE(shows("Solved: 0 of 3"));
}

TEST_F(ProblemSetScenes, PastedLinesBecomeATableThatIsKeptAndSaved) {
    edit_small_set();
    for (const char* id : {"hand-out", "back", "back", "results"}) click(id);
    EXPECT_TRUE(shows("trusts the pupils"));
    paste("hello");
    EXPECT_TRUE(shows("no pupil's result"));
    const std::string line = line_of(coach::work_on(small_set(), "=Mei", "312"));
    paste(line + line + line_of(coach::work_on(small_set(), "Jonas", "333")) + line.substr(0, 30));
    EXPECT_TRUE(shows("Lines read: 3. New or better: 2.") && shows("changed: 1"));
    restart();
    go_to_sets();
    click("results");
    EXPECT_TRUE(shows("=Mei") && shows("Jonas"));
    home().write("club.csv", "my marks");
    for (const char* id : {"save-table", "save"}) click(id);
    EXPECT_EQ(os::read_file(home() / "club.csv"), "my marks");
    press(SDLK_ESCAPE);
    click("name");
    press(SDLK_a, KMOD_CTRL);
    type("marks");
    click("save");
    EXPECT_THAT(os::read_file(home() / "marks.csv"), HasSubstr("\"'=Mei\",1,1,"));
    for (const char* id : {"ok", "clear", "clear.1", "confirm"}) click(id);
    EXPECT_TRUE(!shows("=Mei") && shows("Jonas"));
}

TEST_F(ProblemSetScenes, TheDesktopSavesAPdfAndABrowserPrints) {
    edit_small_set();
    pick("print", "letter");
    click("save");
    EXPECT_THAT(os::read_file(home() / "club.pdf"), HasSubstr("612 792"));
    click("ok");
    std::vector<std::string> printed;
    context().platform.print = [&](const std::vector<std::string>& pages, const std::string&) {
        printed = pages;
    };
    pick("print", "a4");
    EXPECT_THAT(printed, testing::ElementsAre(HasSubstr("1. Black wins in 2"), HasSubstr("Answers: club")));
}

TEST_F(ProblemSetScenes, WhatAnotherWindowAddsIsKept) {
    edit_small_set();
    storage::Problems problems;
    storage::Stored<coach::Progress>(context().folders.progress(), problems)
        .change([](coach::Progress& progress) {
            coach::ProblemSet& set = progress.classwork.own_sets.at(0).set;
            set.title = "final";
            set.problems.insert(set.problems.begin(), coach::built_in_puzzles().front());
        });
    click("remove.1");
    const coach::ProblemSet& set = classwork().own_sets.at(0).set;
    EXPECT_EQ(set.title, "final");
    EXPECT_EQ(set.place_of(coach::built_in_puzzles().front().game), 0U);
    EXPECT_EQ(set.place_of(small_set().problems[0].game), std::nullopt);
}

}  // namespace
}  // namespace gomoku::gui
