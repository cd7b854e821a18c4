#include <gtest/gtest.h>

#include "gomoku/bots/levels.hpp"
#include "gomoku/play/game_session.hpp"
#include "gomoku/storage/settings.hpp"
#include "gomoku/storage/stored.hpp"
#include "support/games.hpp"
#include "support/made_up_language.hpp"

namespace gomoku::play {
namespace {

void expect_translated(const std::string& text) {
    EXPECT_NE(text, "");
    EXPECT_EQ(MadeUpLanguage::english_in(text), "") << text;
}

TEST(TranslatedPlay, ResultsHoldNoEnglish) {
    const MadeUpLanguage language;
    for (const std::optional<Colour> winner : {std::optional<Colour>(), {Colour::Black}, {Colour::White}}) {
        for (int ending = 0; ending <= static_cast<int>(Ending::Unstated); ++ending) {
            const Outcome outcome{winner, static_cast<Ending>(ending)};
            expect_translated(result_title(outcome));
            expect_translated(result_reason(outcome));
        }
    }
    constexpr std::string_view kSix = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1";
    expect_translated(result_reason(game_of(kSix).outcome().value()));
    expect_translated(no_win_remark(game_of(kSix, Rule::Standard)));
}

TEST(TranslatedPlay, NamesHoldNoEnglish) {
    const MadeUpLanguage language;
    expect_translated(seat_name({}));
    expect_translated(players_of(GameState(Options{})));
    for (int number = kBlockerLevel; number <= kTopLevel; ++number) {
        expect_translated(seat_name(Seat::at_level(number)));
        expect_translated(players_of(GameState(against_level(number))));
    }
    for (const Colour colour : kColours) expect_translated(label_of(colour));
    for (const Rule rule : kRules)
        expect_translated(rules_in_force({.rule = rule, .opening = Opening::Swap2}));
    EXPECT_EQ(bots::level_named("casual"), 4);
}

TEST(TranslatedPlay, WhyAGameIsNotClassicIsASentence) {
    EXPECT_EQ(why_not_classic(GameState(Options{})), "");
    EXPECT_EQ(why_not_classic(GameState({.rule = Rule::Renju})),
              "A classic save cannot hold the Renju rule, so this game is saved as SGF.");
    const MadeUpLanguage language;
    for (const Options& options :
         {Options{.rule = Rule::Renju}, Options{.size = 9}, Options{.opening = Opening::Swap2},
          Options{.time = {1, 0}}, against_level(1, Colour::White)})
        expect_translated(why_not_classic(GameState(options)));
}

TEST(TranslatedPlay, AnEnginesFailureIsASentence) {
    const TempFolder folder;
    const auto failure_of = [](const std::filesystem::path& program) {
        const Seat engine{.kind = Seat::Kind::Outside, .program = program.string()};
        GameSession game({played({.seats = {{Seat{}, engine}}}, "h8")}, {});
        game.wait_for_computer();
        return game.failure().value_or("");
    };
    EXPECT_EQ(failure_of(folder.fake_engine("exit")), kFakeEngine + " ended unexpectedly.");
    const MadeUpLanguage language;
    expect_translated(failure_of(folder / "1"));
    for (const char* reply : {"exit", "7,7"})
        expect_translated(replaced(failure_of(folder.fake_engine(reply)), kFakeEngine, ""));
}

TEST(TranslatedPlay, ProblemsWithFilesHoldNoEnglish) {
    const MadeUpLanguage language;
    for (const char* content : {"?", "{}", R"({"version":99})"}) {
        const TempFolder folder;
        storage::Problems problems;
        const storage::Stored<storage::Settings> settings(folder.write("1", content), problems);
        expect_translated(replaced(replaced(problems.at(0), folder.path().string(), ""), ".damaged", ""));
    }
    for (const char* sgf : {"(;XS[?])", R"((;XS[{"version":99}]))"})
        expect_translated(open_document(records::read_game(sgf), {}).notes.at(0));
    for (const char* name : {"", "a/b", ".a"})
        expect_translated(error_of([&] { storage::save_name(name, records::Format::Sgf); }));
}

TEST(TranslatedPlay, WhatIsStoredIsTheSameInAnyLanguage) {
    GameState resigned = played(against_level(3), "h8 i9");
    act(resigned, action::Resign{});
    const GameState renju = played({.rule = Rule::Renju, .opening = Opening::Swap2}, "h8 i9");
    const auto stored = [&] {
        const TempFolder folder;
        storage::Problems problems;
        save_game(resigned, folder / "game.txt", records::Format::Classic);
        save_game(renju, folder / "game.sgf", records::Format::Sgf);
        storage::Stored<storage::Settings>(folder / "settings.json", problems)
            .change([&](storage::Settings& settings) { settings.custom = renju.options(); });
        std::string bytes;
        for (const char* name : {"game.txt", "game.txt.companion", "game.sgf", "settings.json"})
            bytes += os::read_file(folder / name);
        return bytes;
    };
    const std::string in_english = stored();
    const MadeUpLanguage language;
    EXPECT_EQ(stored(), in_english);
}

}  // namespace
}  // namespace gomoku::play
