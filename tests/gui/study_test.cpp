#include <gmock/gmock.h>

#include "gomoku/gui/scenes/study_scene.hpp"
#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

struct Studying : testing::Test, Driver {
    const study::Study& study() { return *dynamic_cast<StudyScene&>(scenes().top()).study(); }
    const study::Editor& editor() { return study().editor(); }
    std::string sgf() { return records::write_sgf(editor().record()); }
    std::size_t depth() { return editor().game().moves().size(); }

    void open(const std::filesystem::path& path) {
        drop(path);
        wait_for_node("analyse");
    }

    const std::string text = "(;;B[hh](;W[ii];B[jj])(;W[ih]C[second]))";
    const std::filesystem::path file = home().write("club.sgf", text);
};

TEST_F(Studying, AnAnnotatedFileIsEditedAndChangesOnlyOnSave) {
    resize(1366, 768);
    open(file);
    EXPECT_TRUE(shows("club.sgf") && shows("Saved") && !has("hint"));
    play("h8");
    click("node.4");
    click("promote");
    press(SDLK_c);
    type(" and more");
    for (const SDL_Keycode code : {SDLK_a, SDLK_DELETE, SDLK_UP, SDLK_ESCAPE}) press(code);
    click("tool.triangle");
    play("h8");
    click("tool.label");
    play("a1 b1");
    EXPECT_TRUE(shows("Unsaved changes"));
    EXPECT_EQ(os::read_file(file), text);
    press(SDLK_s, KMOD_CTRL);
    wait_for("Saved");
    EXPECT_THAT(os::read_file(file), HasSubstr(";B[hh]\n(;W[ih]TR[hh]LB[ao:A][bo:B]C[second and more])"));
}

TEST_F(Studying, EditsSurviveAKillAndCanStillBeUndone) {
    open(file);
    play("h8");
    press(SDLK_DELETE);
    wait_until([&] { return !study().is_busy(); });
    // A restart would let the study say goodbye.
    std::filesystem::copy(context().folders.drafts(), home() / "killed",
                          std::filesystem::copy_options::recursive);
    for (const char* id : {"back", "discard"}) click(id);
    std::filesystem::remove(context().folders.drafts());
    std::filesystem::rename(home() / "killed", context().folders.drafts());
    restart();
    EXPECT_TRUE(shows("1 unsaved study"));
    click("study");
    click("draft.1");
    wait_for("Your unsaved edits are back");
    EXPECT_TRUE(editor().is_blank());
    click("undo");
    click("back");
    EXPECT_FALSE(has("draft.1"));
}

TEST_F(Studying, LeavingAsksAndSavingGoesOnToLeave) {
    for (const char* id : {"study", "new"}) click(id);
    play("h8");
    press(SDLK_ESCAPE);
    click("save-first");
    type("mine.psq");
    press(SDLK_RETURN);
    EXPECT_TRUE(shows("Only .sgf, .lib and .db"));
    press(SDLK_a, KMOD_CTRL);
    type("mine");
    press(SDLK_RETURN);
    wait_for_node("new");
    EXPECT_EQ(records::load_game(context().folders.saves() / "mine.sgf").record.tree.main_length(), 1U);
    EXPECT_FALSE(has("draft.1"));
}

TEST_F(Studying, AsksBeforeItLosesMarks) {
    const auto library = home().write("tree.lib", os::read_file(GOMOKU_SEEDS "/tree.lib"));
    open(library);
    for (const char* id : {"notes", "tool.square"}) click(id);
    play("a1");
    click("save");
    wait_for("no other marks");
    click("save-as");
    press(SDLK_RETURN);
    wait_for("Saved");
    EXPECT_THAT(os::read_file(home() / "tree.sgf"), HasSubstr("SQ[ao]"));
    EXPECT_EQ(os::read_file(library), os::read_file(GOMOKU_SEEDS "/tree.lib"));
}

TEST_F(Studying, ATurnedBoardTakesClicksWhereTheyAreSeen) {
    open(file);
    press(SDLK_r);
    play("o15");
    press(SDLK_m);
    play("o15");
    EXPECT_THAT(sgf(), HasSubstr("(;B[aa];W[ao])"));
}

TEST_F(Studying, AGameIsStudiedAsACopyAndGoesOnAfterwards) {
    click("one-player");
    play("h8");
    settle();
    pick("more", "study");
    EXPECT_EQ(depth(), 2U);
    pick("more", "details");
    type("Mei");
    pick("rule", "rule.2");
    click("done");
    EXPECT_THAT(sgf(), HasSubstr("RU[Renju]PB[Mei]"));
    for (const char* id : {"back", "discard"}) click(id);
    EXPECT_TRUE(stones() == 2 && !state().is_rated() && state().options().rule == Rule::Freestyle);
}

TEST_F(Studying, AProvedLineIsAddedWithOneClickAndPastedMovesJoinTheTree) {
    open(file);
    SDL_SetClipboardText("1. h8 a1 2. i8 a3 3. j8 o1");
    press(SDLK_v, KMOD_CTRL);
    EXPECT_TRUE(shows("read in tournament notation"));
    click("analyse");
    pick("question", "question.black-win");
    wait_for("Proved: Black wins within 2");
    wait_until([&] { return has("add.h7") || has("add.h11"); });
    click(has("add.h7") ? "add.h7" : "add.h11");
    EXPECT_EQ(depth(), 6U);
    press(SDLK_END);
    EXPECT_EQ(editor().game().outcome().value().winner, Colour::Black);
    EXPECT_EQ(editor().tree().main_length(), 3U);
}

TEST_F(Studying, PlayFromHereLeadsBackToTheStudy) {
    for (const bool is_over_a_game : {false, true}) {
        restart();
        if (is_over_a_game) click("two-players");
        is_over_a_game ? pick("more", "study") : open(home().write("other.sgf", text));
        play("h8 a1");
        pick("more", "play");
        EXPECT_EQ(stones(), 2);
        pick("more", "new");
        press(SDLK_ESCAPE);
        EXPECT_EQ(editor().game().last_move(), at("a1"));
        EXPECT_FALSE(context().game);
        for (const char* id : {"back", "discard"}) click(id);
        EXPECT_TRUE(has("one-player"));
    }
}

TEST_F(Studying, AFoulIsNamed) {
    open(home().write("foul.sgf", "(;RU[Renju]AB[gh][ih][hg][hi]AW[aa]PL[B]C[Try the centre])"));
    play("h8");
    EXPECT_THAT(node("ending").label, HasSubstr("h8 is forbidden: it makes a double three"));
    play("a2");
    EXPECT_THAT(node("notice").label, HasSubstr("forbidden move"));
}

TEST_F(Studying, ItsNotationOutlastsAnotherRuleAnotherSettingADraftAndASave) {
    open(file);
    pick("more", "details");
    pick("rule", "rule.2");
    for (const char* id : {"done", "back", "later"}) click(id);
    context().settings.change([](storage::Settings& settings) { settings.notation = Notation::Tournament; });
    open(file);
    EXPECT_EQ(study().notation(), Notation::Classic);
    for (const Notation notation : {Notation::Classic, Notation::Tournament}) {
        if (notation != study().notation()) pick("more", "notation");
        click("save");
        wait_until([&] { return !editor().is_modified(); });
        restart();
        open(file);
        EXPECT_EQ(study().notation(), notation);
    }
}

TEST_F(Studying, AClassicStudyAsksBeforeItBecomesALibrary) {
    open(home().write("renju.sgf", "(;RU[Renju]XN[classic];B[hh]C[Then g9])"));
    pick("more", "save-as");
    type("club.lib");
    press(SDLK_RETURN);
    wait_for("comments would name other points");
    EXPECT_FALSE(os::is_present(home() / "club.lib"));
}

TEST_F(Studying, TheExplorerLeadsToTheGamesThatReachedThePosition) {
    for (const char* id : {"study", "new", "explore"}) click(id);
    pick("source", "source.open");
    drop(home().write("games.sgf", "(;PB[Mei]RE[B+R];B[hh];W[hi];B[aa])(;;B[hh];W[ii])"));
    wait_for("2 games");
    play("h8 i8");
    EXPECT_TRUE(shows("Black won 1") && !has("game.2"));
    click("game.1");
    EXPECT_TRUE(shows("Mei – White") && depth() == 2);
}

TEST_F(Studying, ADrillChecksTheMovesAndADiagramIsSaved) {
    open(file);
    pick("more", "drill");
    play("a1");
    EXPECT_TRUE(shows("is not in your tree"));
    click("side.white");
    wait_for("Play your move");
    play("i8");
    EXPECT_TRUE(shows("Right to the end") && shows("second"));
    click("back");
    pick("more", "diagram");
    EXPECT_TRUE(shows("club.png"));
    type("start.svg");
    press(SDLK_RETURN);
    EXPECT_THAT(os::read_file(home() / "start.svg"), HasSubstr("<svg"));
    EXPECT_FALSE(editor().is_modified());
}

TEST_F(Studying, AQuestionGoesWithTheStudyThatItWasAbout) {
    open(file);
    play("a1");
    click("back");
    drop(home().write("other.sgf", "(;C[other])"));
    wait_for("other.sgf");
    EXPECT_FALSE(has("discard"));
}

TEST_F(Studying, EditsThatCannotBeKeptAreAskedAboutFromAnySceneAbove) {
    home().write("data/drafts", "a file where the folder should be");
    open(file);
    play("a1");
    wait_for("not being kept");
    click("ok");
    pick("more", "diagram");
    scenes().handle({SDL_QUIT});
    EXPECT_TRUE(scenes().is_running() && shows("Leave this study?"));
}

TEST_F(Studying, AFileThatCannotBeReadSaysWhyAndLeavesTheStudyOpen) {
    open(file);
    drop(home().write("junk.lib", "junk"));
    wait_for("junk.lib cannot be opened");
    click("ok");
    EXPECT_TRUE(shows("club.sgf"));
}

}  // namespace
}  // namespace gomoku::gui
