#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

class InABrowser : public testing::Test, public Driver {
  protected:
    InABrowser() { move_to_a_browser(); }
};

TEST_F(InABrowser, ThereIsNoQuittingAndNoOutsideEngine) {
    EXPECT_FALSE(has("quit"));
    resize(1400, 1600);
    click("settings");
    EXPECT_TRUE(has("resigns"));
    EXPECT_FALSE(has("add-engine"));
}

TEST_F(InABrowser, AFileComesFromThePicker) {
    for (const char* id : {"load", "open"}) click(id);
    EXPECT_EQ(pickers_opened, 1);
    drop(home().write("downloads/junk.sgf", "junk"));
    EXPECT_TRUE(shows("junk.sgf cannot be opened"));
    for (const char* id : {"ok", "pick"}) click(id);
    EXPECT_EQ(pickers_opened, 2);
    drop(home().write("downloads/club.sgf", "(;B[hh];W[ii])"));
    EXPECT_EQ(stones(), 2);
}

TEST_F(InABrowser, ADownloadHoldsTheWholeGameAndSavingStaysInTheBrowser) {
    click("two-players");
    play("h8 i9");
    click("save");
    type("final");
    click("download");
    EXPECT_EQ(records::read_game(os::read_file(home() / "downloads/final.sgf")).record.game().moves(),
              state().game().moves());
    EXPECT_TRUE(context().game_source.file.empty());
    click("save");
    type("kept");
    click("save");
    EXPECT_TRUE(os::is_present(context().folders.saves() / "kept.txt"));
}

TEST_F(InABrowser, ALinkHoldsTheRuleAndTheWholeGameOrTheMovesOnShow) {
    start({.rule = Rule::Renju});
    play("h8 i9 j10");
    press(SDLK_LEFT);
    const auto link = [this](const char* command) {
        pick("more", command);
        return std::string(ui::Owned<char>(SDL_GetClipboardText()).get());
    };
    const std::string whole = link("link");
    EXPECT_THAT(whole, testing::StartsWith("https://example.org/go/#game=%28%3B"));
    EXPECT_THAT(whole, HasSubstr("RU%5BRenju%5D"));
    EXPECT_THAT(whole, testing::EndsWith("%3BB%5Bhh%5D%3BW%5Big%5D%3BB%5Bjf%5D%29"));
    EXPECT_THAT(link("link-here"), testing::EndsWith("%3BB%5Bhh%5D%3BW%5Big%5D%29"));
}

TEST_F(InABrowser, ALinkIsTheSameGameWithoutItsIdAndCanBePasted) {
    start({.opening = Opening::Swap2, .time = {5, 0}});
    play("h8 h9 i9");
    click("choose.black");
    play("a1 j10 a3 k11 a5 l12");
    const play::GameState sent = state();
    pick("more", "link");
    const std::string link = ui::Owned<char>(SDL_GetClipboardText()).get();
    EXPECT_THAT(link, testing::Not(testing::AnyOf(HasSubstr(sent.resumption().id), HasSubstr("rated"))));
    press(SDLK_v, KMOD_CTRL);
    EXPECT_NE(state().resumption().id, sent.resumption().id);
    EXPECT_EQ(state().options().opening, Opening::Swap2);
    EXPECT_EQ(state().match().decisions(), sent.match().decisions());
    EXPECT_EQ(state().match().holder_of(state().outcome().value().winner.value()), Player::Second);
}

TEST_F(InABrowser, ALinkHasTheSeatsAndTheLevelButNoRating) {
    start(against_level(2, Colour::White));
    wait_for("Your move");
    pick("more", "link");
    press(SDLK_v, KMOD_CTRL);
    EXPECT_EQ(state().options(), against_level(2, Colour::White));
    EXPECT_FALSE(state().is_rated());
}

TEST_F(InABrowser, PastingAsksForTheClipboardFirst) {
    click("two-players");
    SDL_SetClipboardText("");
    pick("more", "paste");
    EXPECT_EQ(pastes_asked_for, 1);
    SDL_SetClipboardText("h8 i9");
    press(SDLK_v, KMOD_CTRL);
    EXPECT_EQ(stones(), 2);
}

TEST_F(InABrowser, MovesResultsAndTheCursorAreAnnounced) {
    context().settings.change([](storage::Settings& settings) { settings.notation = Notation::Tournament; });
    click("two-players");
    play("h8 a1");
    EXPECT_EQ(node("board").announcement, "White stone on a1");
    press(SDLK_TAB);
    press(SDLK_UP);
    EXPECT_EQ(node("board").announcement, "h9");
    press(SDLK_DOWN);
    EXPECT_EQ(node("board").announcement, "Black stone on h8");
    play("i8 a2 j8 a3 k8 a4 l8");
    EXPECT_THAT(node("prompt").announcement, HasSubstr("Black wins"));
}

}  // namespace
}  // namespace gomoku::gui
