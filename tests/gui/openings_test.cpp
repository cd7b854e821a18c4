#include <gtest/gtest.h>

#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

struct Openings : testing::Test, Driver {
    Openings() {
        context().settings.change(
            [](storage::Settings& settings) { settings.notation = Notation::Tournament; });
    }

    void answer(const Action& action) {
        if (const auto* choose = std::get_if<action::Choose>(&action))
            return click("choose." + std::string(key_of(choose->choice)));
        if (const auto* declare = std::get_if<action::Declare>(&action))
            return pick("declare", "declare." + std::to_string(declare->count));
        const auto* offer = std::get_if<action::Offer>(&action);
        play(Namer()(offer != nullptr ? offer->point : std::get<action::Place>(action).point));
    }

    /// Gives every choice, the least and the greatest number, and one stone, and undoes each again.
    int branches_from_here() {
        const Match match = state().match();
        if (!match.is_in_opening()) return 1;
        std::vector<Action> answers = match.answers();
        const Task task = match.prompt().value().task;
        if (task != Task::Choose)
            answers.erase(answers.begin() + (task == Task::Declare ? 1 : 0), answers.end() - 1);
        int branches = 0;
        for (const Action& action : answers) {
            answer(action);
            EXPECT_EQ(state().match().history().size(), match.history().size() + 1);
            if (HasFailure()) return 0;
            branches += branches_from_here();
            click("undo");
        }
        return branches;
    }

    void start_rif() {
        start({.rule = Rule::Renju, .opening = Opening::Rif});
        play("h8 h9 i8");
        click("choose.black");
        play("i9");
    }
};

TEST_F(Openings, EveryBranchOfEveryRuleCanBeClickedThrough) {
    std::vector<int> branches;
    for (const Opening opening : kOpenings) {
        start({.rule = Rule::Renju, .opening = opening});
        branches.push_back(branches_from_here());
        click("menu");
    }
    EXPECT_EQ(branches, (std::vector{1, 1, 1, 2, 2, 4, 2, 4, 8, 40}));
}

TEST_F(Openings, RefusalsAreExplainedAndDecisionsListedAndKept) {
    start_rif();
    EXPECT_TRUE(shows("D6 Ugetsu") && shows("Colours swapped"));
    play("g7 j7");
    EXPECT_TRUE(shows("j7 is the same move as g7"));
    restart();
    click("continue");
    EXPECT_TRUE(shows("Offer 2 of 2"));
    play("g8 a1");
    EXPECT_TRUE(shows("a1 is not one of the moves on offer") && shows("Offered: g8 g7"));
}

TEST_F(Openings, AnalysisRanksFifthMovesOrEvenOnesAndAHintIsAllowed) {
    start_rif();
    click("hint");
    wait_for("Try ");
    click("analyse");
    wait_for_node("line.2");
    EXPECT_FALSE(has("line.3"));
    EXPECT_TRUE(has("analysis.draw"));
    click("aim.even");
    wait_for_node("line.4");
}

TEST_F(Openings, APresetSetsTheRuleAndARenjuOpeningBringsItsRule) {
    click("custom");
    EXPECT_FALSE(has("rule"));
    click("preset.caro");
    EXPECT_TRUE(shows("shut in at both ends"));
    click("details");
    pick("opening", "opening.yamaguchi");
    click("start");
    EXPECT_EQ(state().options().rule, Rule::Renju);
    pick("more", "rules");
    EXPECT_TRUE(shows("names a number up to 12"));
}

TEST_F(Openings, OmokRefusesWhiteADoubleThreeAndOutlivesARestart) {
    start({Rule::Omok});
    play("a1 f8 a3 g8 a5 h6 a7 h7 a9");
    restart();
    click("continue");
    play("h8");
    EXPECT_TRUE(shows("h8 is forbidden: it makes a double three"));
    EXPECT_EQ(state().game().moves().size(), 9U);
}

TEST_F(Openings, TwoPassesDrawInRenjuAndAShutFiveIsExplainedInCaro) {
    start({Rule::Renju});
    play("h8 h9 i9 g7 a1 o1");
    for (int pass = 0; pass < 2; ++pass) pick("more", "pass");
    EXPECT_TRUE(shows("Both players passed"));
    click("menu");
    start({Rule::Caro});
    play("b1 a1 c1 g1 d1 h8 e1 h10 f1");
    EXPECT_TRUE(shows("does not win in Caro"));
}

}  // namespace
}  // namespace gomoku::gui
