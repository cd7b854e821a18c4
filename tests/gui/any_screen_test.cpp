#include <gtest/gtest.h>

#include "gomoku/gui/materials.hpp"
#include "support/contrast.hpp"
#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

using namespace std::chrono_literals;

struct AnyScreen : testing::Test, Driver {
    int moves_in_view() {
        const auto& nodes = page().active();
        return static_cast<int>(std::count_if(
            nodes.begin(), nodes.end(), [](const Node* node) { return node->id.starts_with("move."); }));
    }
};

TEST_F(AnyScreen, AFingerAimsFirstAndPlacesWithASecondTapOrADrag) {
    use_finger();
    click("two-players");
    const Vec between = (place_of(at("h8")) + place_of(at("i8"))) * 0.5;
    drag(between - Vec{3, 0}, between + Vec{3, 0});
    click_at(place_of(at("c3")));
    EXPECT_EQ(stones(), 0);
    EXPECT_TRUE(shows("Tap the point again"));
    click_at(place_of(at("c3")));
    drag(place_of(at("h8")), place_of(at("k9")));
    drag(place_of(at("h8")), node("panel").box.centre());
    EXPECT_EQ(state().game().board(), board_of("c3", "k9"));
}

TEST_F(AnyScreen, ACancelledTouchDoesNothingAndAnyBoardAsksForTheSecondTap) {
    use_finger();
    click("study");
    click("new");
    click_at(place_of(at("c3")));
    EXPECT_TRUE(shows("Tap the point again"));
    for (const Vec place : {place_of(at("c3")), node("back").box.centre()}) {
        pointer(SDL_MOUSEBUTTONDOWN, place);
        scenes().cancel_touch();
        pointer(SDL_MOUSEBUTTONUP, place);
    }
    EXPECT_FALSE(shows("Tap the point again") || shows("Unsaved changes"));
    EXPECT_TRUE(has("analyse"));
}

TEST_F(AnyScreen, ANoteOutlivesTheSceneThatRaisedIt) {
    click("study");
    click("open");
    drop(home().write("empty.sgf", ""));
    wait_for("cannot be opened");
    scenes().update(1s);
    EXPECT_TRUE(shows("cannot be opened") && has("ok"));
}

TEST_F(AnyScreen, EditsFollowTheirFileToAnotherName) {
    const auto first = home().write("a.sgf", "(;B[hh](;W[ii])(;W[jj]))");
    drop(first);
    wait_for_node("analyse");
    play("c3");
    restart();
    os::rename_file(first, home() / "b.sgf");
    drop(home() / "b.sgf");
    wait_for("Your unsaved edits are back");
    click("save");
    wait_until([this] { return os::read_file(home() / "b.sgf").size() > 26; });
    EXPECT_FALSE(os::is_present(first));
}

TEST_F(AnyScreen, ATallWindowGivesTheBoardItsWholeWidth) {
    resize(400, 840);
    click("two-players");
    EXPECT_EQ(node("board").box.width, 400);
    EXPECT_GE(node("panel").box.y, node("board").box.bottom());
}

TEST_F(AnyScreen, ALargeWindowShowsMoreMoves) {
    Random random(3);
    records::Record record;
    const Game game = crowded_game(random, Rule::Freestyle, kClassicSize, 80);
    for (const Move& move : game.moves()) record.tree.add(record.tree.main_end(), move);
    records::Notes notes;
    drop(home().write("long.sgf", records::write_game(record, records::Format::Sgf, notes)));
    resize(1160, 780);
    const int few = moves_in_view();
    resize(2560, 1440);
    EXPECT_GT(moves_in_view(), few + 4);
}

TEST_F(AnyScreen, NothingJumpsAsTheGameGoesOn) {
    for (const auto [width, height] : {SDL_Point{1160, 780}, {400, 840}, {360, 640}}) {
        resize(width, height);
        click("two-players");
        const auto places = [this] {
            std::vector<double> tops;
            for (const char* id : {"board", "prompt", "last", "undo"}) tops.push_back(node(id).box.y);
            return tops;
        };
        auto before = places();
        click("analyse");
        // On a phone the prompt takes the players' room for the lines, once.
        if (!has("player.second")) before[1] = node("prompt").box.y;
        play("h8 a1 h9 a3 h10 a5 h11 a7");
        press(SDLK_c, KMOD_CTRL);
        EXPECT_EQ(places(), before) << "with analysis and a notice";
        press(SDLK_LEFT);
        EXPECT_EQ(places(), before) << "when looking back";
        press(SDLK_END);
        play("h12");
        EXPECT_EQ(places(), before) << "after a win";
        click("menu");
    }
}

TEST_F(AnyScreen, ADoubleClickOnMenuDoesNothingMore) {
    for (const auto [width, height] : {SDL_Point{1160, 780}, {400, 840}}) {
        resize(width, height);
        click("two-players");
        const Vec place = node("menu").box.centre();
        click_at(place);
        EXPECT_FALSE(node("quit").box.contains(place));
        click_at(place, 2);
        EXPECT_TRUE(scenes().is_running() && has("one-player"));
    }
}

TEST_F(AnyScreen, TheWindowRemembersItsSizeAndKeepsItsMinimum) {
    resize(700, 650);
    window().remember_size();
    restart();
    EXPECT_EQ(page().canvas().size(), (Vec{700, 650}));
    resize(100, 100);
    EXPECT_EQ(page().canvas().size(), (Vec{360, 600}));
}

TEST_F(AnyScreen, F11IsFullScreenAndBack) {
    for (const bool is_full : {true, false}) {
        press(SDLK_F11);
        window().show();
        EXPECT_EQ((SDL_GetWindowFlags(window().handle()) & SDL_WINDOW_FULLSCREEN) != 0, is_full);
    }
}

TEST_F(AnyScreen, TheThemeIsASettingThatIsKept) {
    click("settings");
    click("theme.light");
    restart();
    EXPECT_EQ(&page().canvas().theme(), &ui::kLightTheme);
}

TEST_F(AnyScreen, ShortcutsWorkInARussianLayoutAndAQuestionMarkListsThem) {
    click("two-players");
    play("h8");
    press(U'я', KMOD_CTRL, SDL_SCANCODE_Z);
    EXPECT_EQ(stones(), 0);
    press(SDLK_SLASH, KMOD_SHIFT);
    EXPECT_TRUE(has("dialog") && shows("Ctrl+Z") && shows("F11"));
}

TEST_F(AnyScreen, TheSoundDeviceIsGivenBackWhenAllIsQuiet) {
    click("two-players");
    EXPECT_FALSE(context().sound.is_open());
    play("h8");
    EXPECT_TRUE(context().sound.is_open());
    scenes().update(31s);
    EXPECT_FALSE(context().sound.is_open());
}

TEST_F(AnyScreen, ClosingTheWindowAsksBeforeAHalfWrittenCommentIsLost) {
    click("two-players");
    pick("more", "comment");
    type("a thought");
    scenes().handle(SDL_Event{SDL_QUIT});
    EXPECT_TRUE(scenes().is_running());
    click("drop");
    EXPECT_FALSE(scenes().is_running());
}

TEST_F(AnyScreen, ANameTooLongForItsFieldIsShownAndStaysWhole) {
    const std::string name(5'000, 'W');
    drop(home().write("long.sgf", "(;PB[" + name + "];B[hh])"));
    click("player.first");
    window().show();
    click("done");
    EXPECT_EQ(state().record().names[Colour::Black], name);
}

TEST_F(AnyScreen, TheRunningScoreOutlastsAVisitToTheMenu) {
    click("two-players");
    play("a1 b1 a2 b2 a3 b3 a4 b4 a5");
    click("rematch");
    play("h8");
    click("menu");
    click("continue");
    EXPECT_EQ(node("score.second").label, "1");
}

TEST_F(AnyScreen, SaveOffersTheFileThatTheGameCameFrom) {
    const auto file = home().write("club/final.sgf", "(;B[hh])");
    drop(file);
    play("a1");
    click("save");
    click("save");
    EXPECT_THAT(os::read_file(file), testing::HasSubstr("W[ao]"));
    save_as("copy");
    EXPECT_TRUE(os::is_present(context().folders.saves() / "copy.txt"));
}

TEST(BoardInks, MeetWcagAaOnTheWood) {
    EXPECT_GE(ui::contrast(kGridInk, kHoney), 4.5);
    for (const Rgba mark : {kAdviceInk, kDangerInk}) {
        EXPECT_GE(ui::contrast(mark, kHoney), 3);
        EXPECT_GE(ui::contrast(mark, ui::kWhite), 4.5) << "a badge's text";
    }
}

}  // namespace
}  // namespace gomoku::gui
