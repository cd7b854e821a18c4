#pragma once

#include <fmt/format.h>

#include "gomoku/coach/course.hpp"
#include "gomoku/coach/practice.hpp"
#include "gomoku/gui/clipboard.hpp"
#include "support/friend.hpp"
#include "support/problem_sets.hpp"

// Every scene, dialog and question of the window, for the layout test and for the screenshots.

namespace gomoku::gui::tour {

using Show = std::function<void(const std::string& name)>;
/// Starts at the menu of a new player, and calls `show` at each sight on its way.
using Walk = void (*)(Driver& driver, const Show& show);

/// The Latin words that the walks type or put in files, which no translation touches.
inline constexpr std::string_view kPlayersWords =
    "gomoku backup Mei Jonas club final lesson broken old pbrain fake exe games notes junk "
    "data saves config recent heard txt sgf png pos WINDOWS UTF example pdf";

inline constexpr const char* kMiddleGame = "j7 i7 m9 j6 h8 i6 i5 g8 h7 h9 i10 g9 g6 g10 g7 i9 j9 i8";

inline void newcomer(Driver& driver, const Show& show) {
    show("menu-newcomer");
    driver.click("level");
    show("menu-levels");
    driver.press(SDLK_ESCAPE);
    driver.click("load");
    show("load-empty");
    driver.click("back");
    driver.click("welcome");
    show("lesson");
    driver.play("a9", 9);
    driver.wait_for_node("take-back");
    show("lesson-wrong");
    driver.click("take-back");
    driver.play("g7", 9);
    driver.settle();
    show("lesson-solved");
    driver.click("back");
    driver.click("puzzles");
    show("puzzles");
    driver.click("daily");
    show("puzzle");
    driver.play("a1");
    driver.wait_for_node("take-back");
    show("puzzle-wrong");
    for (const char* id : {"back", "back", "progress"}) driver.click(id);
    show("progress-new");
}

inline void the_course(Driver& driver, const Show& show) {
    driver.click("lesson");
    show("course");
    driver.click("chapter.1");
    for (const coach::Chapter& chapter : coach::course()) {
        for (const coach::Page& page : chapter.pages) {
            show(fmt::format("page-{}", page.key));
            if (!page.answers.empty()) {
                driver.click("answer.1");
                show(fmt::format("page-{}-answer", page.key));
            }
            driver.click(driver.has("next-chapter") ? "next-chapter" : "way-on");
        }
    }
}

inline void a_month_of_practice(Driver& driver, const Show& show) {
    driver.context().progress.change([&](coach::Progress& progress) {
        for (int day = 0; day < 30; ++day) {
            const coach::Day date = driver.context().today() + std::chrono::days(day - 30);
            progress.record_attempt(next_puzzle(progress, {}, {}).value(), day % 3 != 0, date);
            const int level = 2 + day / 8;
            progress.record_game(
                play::played(against_level(level),
                             day % 3 == 0 ? "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8" : "h8 a1 i8 a3 j8 a5 k8 a7 l8"),
                date);
        }
        progress.own_puzzles = {
            coach::puzzle_from("win 2 500 renju 15 black h8,i8,j8,c3,c4 h9,i7,a1,o15,o1 open_four")};
        progress.record_attempt(progress.own_puzzles[0], false, {});
    });
    driver.click("progress");
    show("progress");
    for (const char* id : {"back", "puzzles"}) driver.click(id);
    show("puzzles-due");
    driver.click("due");
    for (const char* move : {"g8", "f8 k8"}) {
        driver.play(move);
        driver.settle();
        show(fmt::format("puzzle-after-{}", move[0]));
    }
}

inline void against_the_computer(Driver& driver, const Show& show) {
    driver.click("one-player");
    show("game-new");
    driver.play("h8");
    show("game-thinking");
    driver.settle();
    driver.click("more");
    show("game-menu");
    driver.click("resign");
    show("game-resign");
    driver.click("play-on");
    driver.pick("more", "keys");
    show("game-keys");
    driver.click("ok");
    driver.click("menu");
    show("menu-continue");
    driver.context().settings.change([](storage::Settings& settings) { settings.warn_of_losses = true; });
    driver.drop(driver.home().write("lesson.sgf", "(;XC[W]AB[gg][hi][ii]AW[gh][hh][ih]PL[B])"));
    driver.play("k5");
    driver.wait_for_node("think-again");
    show("game-warning");
}

inline void between_friends(Driver& driver, const Show& show) {
    driver.start({.time = {10, 5}});
    driver.click("player.first");
    driver.type("Mei");
    driver.click("name.second");
    driver.type("Jonas");
    show("names");
    driver.click("done");
    driver.play(kMiddleGame);
    driver.settle();
    show("game");
    driver.pick("more", "draw");
    show("game-draw");
    driver.click("decline");
    driver.click("analyse");
    driver.wait_until([&] { return driver.has("line.1.2"); });
    show("game-analysis");
    driver.click("analyse");
    driver.pick("more", "comment");
    for (int line = 0; line < 9; ++line)
        driver.type("黑棋在此处做出活三，白棋必须立刻防守。Чёрные сохраняют инициативу. ");
    show("comment");
    driver.press(SDLK_ESCAPE);
    show("comment-drop");
    driver.click("stay");
    driver.click("done");
    driver.press(SDLK_LEFT);
    driver.play("k5");
    driver.settle();
    show("game-variation");
    driver.click("back-to-game");
    show("game-comment");
    driver.pick("more", "set-up");
    driver.play("c3");
    show("set-up");
    driver.click("back");
    show("set-up-drop");
}

inline void a_win_and_its_review(Driver& driver, const Show& show) {
    driver.drop(driver.home().write(
        "final.sgf",
        "(;XC[W];B[hh];W[ig];B[jh];W[ih];B[ii];W[gg];B[hg];W[hj];B[ji];W[ki];B[hi];W[gi];B[jj];W[jg]"
        ";B[kk];W[ll];B[hf];W[he];B[kj];W[gh];B[ij];W[gj];B[gk];W[gf])"));
    driver.click("review");
    driver.wait_for_node("lesson.1");
    show("review");
    driver.click("lesson.1");
    show("review-lesson");
    driver.play("a1");
    driver.wait_for_node("take-back");
    show("review-lesson-wrong");
    driver.click("tell");
    show("review-lesson-told");
    driver.click("next-step");
    show("review-lesson-step");
    for (const char* id : {"back", "best-move"}) driver.click(id);
    show("review-best-move");
    for (const char* id : {"back", "full-review"}) driver.click(id);
    driver.wait_for_node("graph");
    show("analysis");
    driver.click("try-again");
    show("analysis-try-again");
    driver.drop(driver.home().write("club.sgf", "(;XC[W];B[hh];W[ig];B[ih];W[jg];B[jh];W[kh];B[gh];W[hg])"));
    driver.play("f8");
    driver.settle();
    show("game-won");
}

inline void files(Driver& driver, const Show& show) {
    driver.home().write("data/saves/broken.txt", "junk");
    driver.home().write("data/saves/lesson.pos", "h8i9j8i8i7g9h9");
    driver.home().write("data/saves/final.sgf",
                        "(;XC[W];B[hh];W[ig];B[ih];W[jg];B[jh];W[kh];B[gh];W[hg];B[fh])");
    driver.home().write("games/notes.txt", "");
    driver.click("two-players");
    driver.play(kMiddleGame);
    driver.save_as("club");
    show("game-saved");
    driver.click("save");
    driver.press(SDLK_BACKSPACE);
    driver.click("save");
    show("save-refused");
    driver.type("club");
    driver.home().write("data/saves/club.txt", "(;B[hh])(;B[ii])");
    show("save");
    driver.click("save");
    show("save-replace");
    driver.click("replace");
    driver.click("save");
    driver.click("another-folder");
    driver.settle();
    show("save-folder");
    for (const char* id : {"back", "back", "menu", "load"}) driver.click(id);
    driver.settle();
    show("load");
    driver.press(SDLK_F1);
    show("load-keys");
    driver.click("ok");
    driver.click("search");
    driver.type("heard");
    driver.settle();
    show("load-nothing");
    if (driver.is_finger()) driver.press(SDLK_ESCAPE);  // The first only leaves the field.
    driver.press(SDLK_ESCAPE);
    driver.click("delete.club.txt");
    show("load-delete");
    driver.click("keep");
    driver.click("shelf.recent");
    driver.settle();
    show("load-recent");
    driver.home().write("old.sgf", "(;CA[WINDOWS-1251]PB[\xCE\xE5\xD7\xD3];B[hh])");
    driver.click("open");
    driver.settle();
    show("open");
    driver.click("entry.old.sgf");
    show("open-note");
    driver.click("another-encoding");
    show("open-encoding");
}

inline void a_collection(Driver& driver, const Show& show) {
    driver.drop(driver.home().write(
        "games.sgf",
        "(;PB[Mei]PW[Jonas]EV[club "
        "final]DT[2026-12-25]RE[B+R];B[hh];W[hg];B[ig])(;B[aa])(;PB[Jonas]PW[Mei]RE[0];B[hh];W[ig];B[jf])"));
    driver.wait_for_node("game.1");
    show("collection");
    driver.click("filter");
    show("filter");
    driver.click("player.1");
    driver.click("done");
    show("collection-filtered");
    driver.click("explore");
    driver.click("next.h8");
    show("explorer");
    for (const char* id : {"back", "discard"}) driver.click(id);
    driver.drop(driver.home().write("broken.sgf", "<database>"));
    driver.settle();
    show("collection-broken");
}

inline void a_study(Driver& driver, const Show& show) {
    driver.click("study");
    show("study-menu");
    driver.drop(driver.home().write(
        "club.sgf",
        "(;RU[Renju]PB[Mei];B[hh];W[ig];B[jj]C[白棋必须立刻防守。]LB[ii:A][hi:B][kg:1]TR[hh]SQ[ig]"
        "CR[ff]MA[gf](;W[ii];B[ji](;W[jh];B[hj])(;W[hj]))(;W[hi]C[Mei];B[ih])(;W[ih])(;W[ji]))"));
    driver.wait_for_node("analyse");
    for (const char* id : {"next", "next", "next"}) driver.click(id);
    show("study");
    if (driver.has("notes")) driver.click("notes");
    driver.click("tool.label");
    driver.play("k5");
    show("study-notes");
    driver.pick("more", "find");
    driver.type("Mei");
    driver.wait_for_node("match.1");
    show("study-find");
    driver.click("back");
    driver.pick("more", "check");
    driver.wait_for_node("findings");
    show("study-check");
    driver.click("back");
    driver.click("more");
    show("study-more");
    driver.click("details");
    show("study-details");
    for (const char* id : {"back", "analyse"}) driver.click(id);
    driver.wait_until([&] { return driver.has("line.1.4"); });
    show("study-analysis");
    driver.pick("question", "question.map");
    // A phone has no room for a third row.
    driver.wait_for_node(driver.page().canvas().size().x < 400 ? "line.1" : "line.3");
    show("study-map");
    driver.click("engine");
    if (driver.has("explore")) driver.click("explore");
    show("study-book");
    driver.pick("more", "diagram");
    show("study-diagram");
    driver.click("back");
    driver.pick("more", "drill");
    driver.play("a1");
    show("drill");
    for (const char* id : {"back", "back"}) driver.click(id);
    show("study-leave");
    driver.click("later");
    show("study-menu-draft");
    driver.click("back");
    show("menu-draft");
}

inline void a_repertoire(Driver& driver, const Show& show) {
    driver.home().write("data/saves/club.sgf",
                        "(;RU[Renju];B[hh];W[hg](;B[ig];W[gi];B[hf]LB[gg:A]C["
                        "黑棋在此处做出活三，白棋必须立刻防守。Чёрные сохраняют инициативу, и белым придётся "
                        "защищаться.];W[jh])(;B[hf];W[gi]))");
    driver.click("study");
    driver.wait_for_node("study.club.sgf");
    driver.click("study.club.sgf");
    driver.wait_for_node("analyse");
    driver.play("h8 h9 h10 g7 i9");
    if (driver.has("notes")) driver.click("notes");
    show("study-transposition");
    driver.click("undo");
    driver.click("first");
    driver.pick("more", "drill");
    driver.play("a1");
    for (const char* id : {"back", "back"}) driver.click(id);
    driver.context().today = [day = driver.context().today()] { return day + std::chrono::days(1); };
    driver.wait_for_node("drill.club.sgf");
    show("study-menu-due");
}

inline void a_lesson_from_every_loss(Driver& driver, const Show& show) {
    const std::string game =
        "(;XC[W]PB[Mei]RE[W+R];B[hh];W[ek];B[gi];W[ej];B[ei];W[fi];B[gh];W[gj];B[fh];W[eh];B[dg];W[fk];B[hj];"
        "W[hk]"
        ";B[il];W[gk];B[ik];W[dk])";
    driver.drop(driver.home().write("final.sgf", game));
    driver.click("review");
    driver.wait_for_node("lesson.1");
    show("review-last-chance");
    driver.click("lesson.1");
    show("review-long-lesson");
    driver.click("try-again");
    show("review-first-idea");
    driver.drop(driver.home().write(
        "club.sgf", "(;XC[B]RU[Standard]XP[Swap2]RE[B+R];B[hh];W[hg];B[ig]XO[black];W[gi];B[hf])"));
    driver.click("review");
    driver.wait_for_node("topics");
    driver.settle();
    show("review-opening");
    driver.restart();
    for (const char* id : {"progress", "career"}) driver.click(id);
    driver.drop(driver.home().write("games.sgf", game + game));
    driver.wait_until([&] { return driver.has("practise") && driver.node("practise").press; });
    driver.settle();
    show("career");
}

inline void options(Driver& driver, const Show& show) {
    const auto program = driver.home().fake_engine("exit");
    driver.click("settings");
    show("settings");
    driver.click("language");
    show("settings-languages");
    driver.press(SDLK_ESCAPE);
    driver.click("add-engine");
    driver.settle();
    show("settings-add-engine");
    driver.click("entry." + kFakeEngine);
    show("settings-engine");
    driver.click("back");
    driver.click("custom");
    show("custom");
    driver.click("back");
    driver.start({.seats = {{Seat{}, {.kind = Seat::Kind::Outside, .program = program}}}});
    driver.play("h8");
    driver.wait_for_node("retry");
    show("game-engine-stopped");
    driver.click("menu");
    driver.start({.rule = Rule::Renju, .size = 20, .opening = Opening::Swap2, .time = {90, 30}});
    show("game-swap2");
    driver.play("j10 k11 l10", 20);
    driver.settle();
    show("game-swap2-choice");
}

inline void in_a_browser(Driver& driver, const Show& show) {
    driver.move_to_a_browser();
    show("browser-menu");
    driver.click("settings");
    driver.click("backup");
    show("browser-backup");
    driver.click("back");
    driver.click("back");
    driver.press(SDLK_o, KMOD_CTRL);
    show("browser-picker");
    for (const char* id : {"back", "two-players"}) driver.click(id);
    driver.play("h8");
    driver.click("more");
    show("browser-more");
    driver.press(SDLK_ESCAPE);
    driver.press(SDLK_s, KMOD_CTRL);
    show("browser-save");
}

inline void competition(Driver& driver, const Show& show) {
    driver.context().settings.change([](storage::Settings& settings) { settings.custom = {}; });
    driver.click("custom");
    driver.click("preset.renju");
    show("custom-preset");
    driver.click("details");
    driver.pick("opening", "opening.soosorv-8");
    show("custom-details");
    driver.click("start");
    driver.play("h8 h9");
    show("opening-zone");
    driver.play("i8");
    driver.click("choose.black");
    driver.play("i9");
    show("opening-declare");
    driver.pick("declare", "declare.5");
    driver.click("choose.white");
    driver.play("g7 g8 j7");
    show("opening-offer");
    driver.click("analyse");
    driver.wait_for_node("line.5");
    show("opening-analysis");
    driver.click("analyse");
    driver.play("h7 g10 h6");
    show("opening-pick");
    driver.pick("more", "rules");
    show("rules");
    for (const char* id : {"ok", "menu"}) driver.click(id);
    driver.start({.rule = Rule::Renju, .opening = Opening::Taraguchi10});
    for (const char* move : {"h8", "i9", "j8"}) {
        driver.play(move);
        driver.click("choose.white");
    }
    driver.play("i8");
    show("opening-taraguchi");
    driver.click("menu");
    driver.start({.opening = Opening::LongPro});
    driver.play("h8 i9");
    show("opening-pro");
    driver.click("menu");
    driver.start({Rule::Caro});
    driver.play(kMiddleGame);
    driver.settle();
    show("caro");
}

inline void a_friend_elsewhere(Driver& driver, const Show& show) {
    allow_hosting(driver);
    Friend jonas(driver);
    for (const char* id : {"friend", "terms"}) driver.click(id);
    show("friend-terms");
    driver.click("done");
    show("friend");
    for (const char* id : {"place.server", "invite"}) driver.click(id);
    show("friend-server");
    for (const char* id : {"place.here", "invite"}) driver.click(id);
    jonas.wait_for_node("room-code");
    show("friend-waiting");
    driver.click("back");
    show("friend-list");
    driver.click("room.1");
    jonas.join();
    driver.play("h8");
    jonas.catch_up();
    show("friend-game");
    driver.click("undo");
    jonas.catch_up();
    show("friend-asking");
    jonas.act("i9");
    jonas.propose(OfferKind::Undo);
    show("friend-asked");
    jonas.act("resign");
    jonas.propose(OfferKind::Rematch);
    show("friend-rematch");
    driver.click("rematch");
    jonas.act("h8");
    driver.hooks.start_host = {};
    driver.window().remember_size();
    driver.restart();
    driver.click("continue");
    jonas.wait_for_node("keep-here");
    show("friend-trouble");
    for (const char* id : {"menu", "friend", "way.join"}) driver.click(id);
    show("friend-join");
}

inline void trouble(Driver& driver, const Show& show) {
    driver.drop(driver.home().write("broken.sgf", "junk"));
    show("note");
    driver.click("ok");
    driver.home().write("data", "a file where the folder should be");
    driver.click("two-players");
    driver.play("h8");
    driver.wait_for_node("ok");
    driver.click("ok");
    driver.click("menu");
    show("game-leave");
}

inline void a_class(Driver& driver, const Show& show) {
    for (const char* id : {"puzzles", "sets"}) driver.click(id);
    show("sets-new");
    driver.click("results");
    show("set-results-empty");
    for (const char* id : {"back", "new"}) driver.click(id);
    show("set-empty");
    driver.type("club");
    driver.click("add-puzzles");
    driver.pick("difficulty", "difficulty.1");
    driver.pick("count", "count.8");
    show("set-draw");
    driver.click("draw");
    driver.drop(driver.home().write("final.sgf", "(;B[hh];W[hg])"));
    driver.settle();
    driver.press(SDLK_UP);
    show("set");
    driver.pick("print", "a4");
    show("set-print");
    for (const char* id : {"back", "hand-out"}) driver.click(id);
    show("set-unanswered");
    driver.click("confirm");
    show("set-hand-out");
    driver.click("site");
    driver.type("club.example/gomoku");
    driver.click("copy-link");
    show("set-link");
    for (const char* id : {"back", "back", "paste"}) driver.click(id);
    show("set-given");
    driver.click("solve");
    show("set-problem");
    driver.click("hint");
    driver.settle();
    for (const char* id : {"back", "back"}) driver.click(id);
    show("sets");
    const coach::ProblemSet set = driver.context().progress->classwork.own_sets.at(0).set;
    std::string chat;
    for (std::uint32_t pupil = 0; pupil < 12; ++pupil)
        chat += line_of(coach::work_on(set, pupil % 2 == 0 ? "Mei" : "Jonas",
                                       std::string("333332332313233120310200").substr(pupil, 12), pupil));
    copy_text(chat);
    for (const char* id : {"results", "paste"}) driver.click(id);
    show("set-results");
}

inline constexpr std::array<Walk, 17> kWalks{newcomer,
                                             in_a_browser,
                                             the_course,
                                             a_month_of_practice,
                                             against_the_computer,
                                             between_friends,
                                             a_win_and_its_review,
                                             files,
                                             a_collection,
                                             a_study,
                                             options,
                                             competition,
                                             trouble,
                                             a_friend_elsewhere,
                                             a_repertoire,
                                             a_lesson_from_every_loss,
                                             a_class};

}  // namespace gomoku::gui::tour
