#include <gtest/gtest.h>

#include "gomoku/gui/scenes/study_scene.hpp"
#include "gomoku/storage/library.hpp"
#include "support/friend.hpp"
#include "support/games.hpp"

namespace gomoku::gui {
namespace {

class Help : public testing::Test, public Driver {
  protected:
    static constexpr const char* kLine = "h8 i9 h10 j9 g9 f7";
    static constexpr const char* kMirrored = "h8 g9 h10 f9 i9 j7";

    std::filesystem::path leave_a_rated_game() {
        return home().write("data/recent/left.sgf", play::as_sgf(play::played(against_level(1), kLine)));
    }

    std::ptrdiff_t rated_games() {
        const auto games = play::games_in(context().folders.recent());
        return std::count_if(games.begin(), games.end(), [this](const play::GameState& game) {
            return game.is_rated() &&
                   (game.outcome() || !context().progress->is_settled(game.resumption().id));
        });
    }

    void play_a_friend() {
        allow_hosting(*this);
        for (const char* id : {"friend", "invite"}) click(id);
        jonas.join();
        const auto moves = split(kLine);
        for (std::size_t index = 0; index < moves.size(); index += 2) {
            play(moves[index]);
            jonas.act(moves[index + 1]);
        }
    }

    void analyse_in_a_study(std::string_view moves) {
        for (const char* id : {"study", "new"}) click(id);
        play(moves);
        click("analyse");
    }

    Friend jonas{*this};
};

TEST_F(Help, KnowsAPositionTurnedOrWithAFewStonesMore) {
    const Game game = play::played({}, std::string(kLine) + " a1 a2").game();
    const auto matches = [&](const std::string& moves, std::size_t opening = 0) {
        return play::comes_from(play::played({}, moves).game().board(), game, opening);
    };
    EXPECT_TRUE(matches(kMirrored));
    EXPECT_TRUE(matches("g9 f7 h10 j9 h8 i9 o1 o3 o5 o7 o9 o11"));
    EXPECT_FALSE(matches("g9 f7 h10 j9 h8 i9 o1 o3 o5 o7 o9 o11 o13"));
    EXPECT_FALSE(matches("h8 i9 h10 j9 g9 f6"));
    EXPECT_FALSE(matches(kLine, 7));
    const Game longer = play::played({}, std::string(kLine) + " a1 a2 a3 a4 a5").game();
    EXPECT_FALSE(play::comes_from(play::played({}, kLine).game().board(), longer, 0))
        << "only the same opening";
    EXPECT_TRUE(
        play::comes_from(play::played({}, "h8 i9 h10 j9 g9 f6 a1 a2 a3 a4 a5").game().board(), longer, 0));
}

TEST_F(Help, InAStudyEndsTheRatingOfTheGameThatItIsAbout) {
    leave_a_rated_game();
    analyse_in_a_study("h8 i9 h10 j9 g9 a1");
    EXPECT_EQ(rated_games(), 1);
    press(SDLK_LEFT);
    play("f7");
    EXPECT_TRUE(shows("no longer rated"));
    EXPECT_EQ(rated_games(), 0);
    EXPECT_EQ(storage::list_saves(context().folders.recent()).size(), 1U);
}

TEST_F(Help, InAGameForTwoEndsItToo) {
    leave_a_rated_game();
    click("two-players");
    play(kMirrored);
    EXPECT_EQ(rated_games(), 1);
    click("hint");
    click("ok");
    scenes().open(context().folders.recent() / "left.sgf");
    EXPECT_FALSE(state().is_rated());
}

TEST_F(Help, InAnOlderSaveEndsItToo) {
    const std::string game = os::read_file(leave_a_rated_game());
    play::GameState older = play::state_of(game);
    older.undo();
    scenes().open(home().write("older.sgf", play::as_sgf(older)));
    pick("more", "redo");
    EXPECT_EQ(rated_games(), 1);
    click("analyse");
    EXPECT_EQ(rated_games(), 0);
}

TEST_F(Help, InAStudyOverTheBoardEndsItToo) {
    scenes().open(leave_a_rated_game());
    scenes().open(home().write("notes.sgf", "(;C[Mine];B[hh];W[ig];B[hf];W[jg];B[gg];W[fi])"));
    wait_for_node("notes");
    press(SDLK_END);
    click("analyse");
    context().game.reset();
    EXPECT_EQ(rated_games(), 0);
}

TEST_F(Help, AReviewOfALongerGameEndsItToo) {
    leave_a_rated_game();
    EXPECT_TRUE(context().help.admits_all_of(
        play::played({}, std::string(kLine) + " a1 a3 a5 a7 a9 a11 a13 a15").game()));
    EXPECT_EQ(rated_games(), 0);
}

TEST_F(Help, AReviewLeavesAGameThatHasJustEndedRated) {
    scenes().open(leave_a_rated_game());
    context().game->act(action::Resign{});
    EXPECT_TRUE(context().help.admits_all_of(state().game()));
    context().game->flush();
    EXPECT_EQ(rated_games(), 1);
    EXPECT_EQ(storage::list_saves(context().folders.recent()).size(), 1U);
}

TEST_F(Help, AGamesFileThatAStudyHasEditedIsNotRated) {
    const auto file = leave_a_rated_game();
    scenes().top().push<StudyScene>(file, std::string());
    scenes().update({});
    wait_for_node("notes");
    press(SDLK_END);
    press(SDLK_DELETE);
    click("save");
    wait_until([&] { return !dynamic_cast<StudyScene&>(scenes().top()).study()->is_busy(); });
    EXPECT_EQ(play::open_game(file, {}).state.game().moves().size(), 5U);
    EXPECT_EQ(rated_games(), 0);
}

TEST_F(Help, IsRefusedInAStudyWhileTheGameWithAFriendRuns) {
    play_a_friend();
    click("menu");
    analyse_in_a_study(kMirrored);
    EXPECT_TRUE(shows("so there is no help"));
}

TEST_F(Help, IsRefusedAfterGoingOnOffline) {
    play_a_friend();
    hooks.start_host = {};
    restart();
    click("continue");
    jonas.wait_for_node("keep-here");
    click("keep-here");
    for (const char* id : {"hint", "analyse"}) {
        click(id);
        EXPECT_TRUE(shows("so there is no help")) << id;
    }
    play("a1 a3 a5 a7 a9 a11 a13");
    click("hint");
    wait_for("Try ");
}

}  // namespace
}  // namespace gomoku::gui
