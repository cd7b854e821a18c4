#include <gmock/gmock.h>

#include "gomoku/coach/debriefing.hpp"
#include "gomoku/gui/scenes/study_scene.hpp"
#include "gomoku/records/sgf.hpp"
#include "support/driver.hpp"
#include "support/knowledge.hpp"

namespace gomoku::gui {
namespace {

struct Knowing : testing::Test, Driver {
    Knowing() { resize(1920, 1080); }

    /// As a study, at the end of the line.
    void study(const Game& game, const std::string& more = "") {
        records::Record record{game.rule()};
        records::GameTree::Node node = records::GameTree::kRoot;
        for (const Move move : game.moves()) node = record.tree.add(node, move);
        record.tree.set_comment(records::GameTree::kRoot, "A study" + more);
        drop(home().write("study.sgf", records::write_sgf(record)));
        wait_for_node("analyse");
        press(SDLK_END);
    }

    void ask(const char* topic) { pick("question", std::string("question.") + topic); }

    const analysis::Findings& findings() { return context().analysis.findings(); }

    const Game quiet_win = game_of(kQuietWin, Rule::Standard);
};

TEST_F(Knowing, ASetWarnsOfADefenceThatIsProvedToLoseAllTheSame) {
    study(game_of("h8 i9 i7 a15 g9"));
    click("analyse");
    wait_for("Proved: Black wins");
    pick("more", "add-to-set");
    wait_for("answers: ");
    wait_for("Proved: Black wins");
    EXPECT_TRUE(shows("White must defend"));
}

TEST_F(Knowing, TheGameTheStudyTheHintAndTheReviewNeverContradictEachOther) {
    // The game's analysis finds the win, and calls it proved only once it is.
    records::Record record{quiet_win.rule()};
    records::GameTree::Node end = records::GameTree::kRoot;
    for (const Move move : quiet_win.moves()) end = record.tree.add(end, move);
    const auto file = home().write("game.sgf", records::write_sgf(record));
    drop(file);
    wait_for_node("hint");
    click("analyse");
    wait_for("Proved: White wins");
    const analysis::ForcedWin proof = findings().proof.value();
    click("analyse");

    restart();
    resize(1920, 1080);
    drop(file);
    wait_for_node("hint");
    click("hint");
    wait_for("Try ");
    const analysis::Candidate hint = findings().candidates.at(0);
    EXPECT_TRUE(hint.proof && hint.proof->winner == Colour::White && hint.proof->moves <= proof.moves);

    restart();
    resize(1920, 1080);
    study(quiet_win);
    wait_until([&] { return node("node.13").label.find("Proved: White wins") != std::string::npos; });
    click("analyse");
    for (const char* topic : {"best", "white-win", "proof", "map"}) {
        ask(topic);
        wait_until([&] { return !findings().candidates.empty(); });
        EXPECT_EQ(findings().proof.value().winner, Colour::White) << topic;
        EXPECT_EQ(findings().candidates.front().proof.value().winner, Colour::White) << topic;
        EXPECT_FALSE(shows("There is no win")) << topic;
    }
    press(SDLK_LEFT);
    wait_until([&] { return !findings().candidates.empty(); });
    const auto is_played = [&](const analysis::Candidate& move) { return move.line.front() == at("i8"); };
    const auto played = std::ranges::find_if(findings().candidates, is_played);
    EXPECT_TRUE(!played->holds && played->proof.value().winner == Colour::White);

    coach::Debriefing debriefing(play::state_of(records::write_sgf(record)), std::nullopt, 1'500,
                                 context().analysis.store());
    wait_until([&] {
        debriefing.update();
        return debriefing.review().has_value();
    });
    const coach::ReviewedMove& last = debriefing.review().value().moves.back();
    EXPECT_EQ(last.chance_after, 0);
    EXPECT_TRUE(last.was_lost || last.best != at("i8"));
    EXPECT_NE(debriefing.lessons().value().best.value_or(coach::Highlight()).index, 12U);
}

TEST_F(Knowing, ProveThisProvesAQuietWinAndSettingsForgetsIt) {
    study(quiet_win);
    press(SDLK_p);
    wait_for("Proved: White wins");
    for (const char* id : {"back", "settings"}) click(id);
    wait_until([&] { return !shows("Stored results: 0"); });
    for (const char* id : {"forget-analysis", "forget"}) click(id);
    wait_for("Stored results: 0");
}

TEST_F(Knowing, MovesCanBeChosenOrExcluded) {
    study(game_of("h8 h9 i9 j10", Rule::Standard));
    click("analyse");
    wait_until([&] { return findings().depth >= 4; });
    const Move best = findings().candidates.at(0).line.front();
    ask("excluded");
    play(Namer{}(best));
    wait_until([&] { return findings().depth >= 4; });
    for (const analysis::Candidate& each : findings().candidates) EXPECT_NE(each.line.front(), best);
    ask("chosen");
    play("a1 b2 c3 b2");
    wait_until([&] { return findings().candidates.size() == 2; });
    for (const analysis::Candidate& each : findings().candidates)
        EXPECT_THAT(each.line.front(), testing::AnyOf(at("a1"), at("c3")));
    press(SDLK_LEFT);
    wait_for("Best moves");
}

TEST_F(Knowing, AStudyListsTenFifthMovesAndTheSettingsSetTheLines) {
    context().settings.change([](storage::Settings& settings) { settings.analysis.lines = 2; });
    study(game_of("h8 h9 i9 g7", Rule::Renju));
    click("analyse");
    wait_until([&] { return findings().depth >= 2; });
    EXPECT_EQ(findings().candidates.size(), 2U);
    ask("fifths");
    wait_until([&] { return findings().candidates.size() == 10; });
    ask("even");
    wait_until([&] { return findings().candidates.size() == 2; });
}

TEST_F(Knowing, APlayerCanExploreWhyBlackWins) {
    for (const char* id : {"study", "solved"}) click(id);
    for (const char* moves : {"", "h8", "a1"}) {
        play(moves);
        wait_until([&] { return findings().proof && !findings().candidates.empty(); });
        EXPECT_EQ(findings().candidates.front().proof.value().winner, Colour::Black);
    }
}

TEST_F(Knowing, ADatabasesVerdictIsAClaimUntilItIsProved) {
    records::Notes notes;
    const auto record =
        records::read_game("(;RU[Freestyle];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae]XY[108 29997 0])").record;
    const auto file =
        home().write("theirs.db", records::write_game(record, records::Format::YixinDatabase, notes));
    drop(file);
    wait_for_node("analyse");
    press(SDLK_END);
    wait_for("The file claims that Black wins");
    EXPECT_FALSE(shows("Proved"));
    press(SDLK_p);
    wait_until([&] { return !shows("The file claims"); });
    EXPECT_THAT(node("ending").label, HasSubstr("Proved: Black wins within 2"));

    press(SDLK_c);
    type("Mine");
    press(SDLK_s, KMOD_CTRL);
    wait_until([&] { return os::read_file(file).find("Mine") != std::string::npos; });
}

TEST_F(Knowing, TheTreeShowsNothingOnAPositionOfARatedGame) {
    click("one-player");
    for (const char* move : {"a1", "a3", "a5"}) {
        const int before = stones();
        play(move);
        wait_until([&] { return stones() == before + 2; });
    }
    const Game game = state().game();
    analysis::Knowledge knowledge;
    knowledge.learn_win(game, Colour::White, {{}, 7});
    knowledge.learn_win(game.up_to(2), Colour::White, {{}, 9});
    restart();
    resize(1920, 1080);
    context().analysis.store().keep(knowledge.learnt(), game);
    study(game);
    wait_until([&] { return node("node.2").label.find("Proved") != std::string::npos; });
    EXPECT_THAT(node("node.6").label, testing::Not(HasSubstr("Proved")));
}

}  // namespace
}  // namespace gomoku::gui
