#include "gomoku/study/drill.hpp"

#include <gmock/gmock.h>

#include "support/games.hpp"
#include "support/studies.hpp"

namespace gomoku::study {
namespace {

using State = Drill::State;

struct Drilling : testing::Test {
    void add(std::string_view line) {
        editor.cursor().look_at(records::GameTree::kRoot);
        editor.apply(line_of(line));
    }

    Drill& begin(std::string_view from, Colour player = Colour::Black) {
        visit(editor.cursor(), from);
        return drill_.emplace(editor,
                              Drill::Setting{.start = editor.node(), .player = player, .today = today},
                              progress, [this](const std::vector<std::string>& cards, bool is_right) {
                                  for (const std::string& card : cards)
                                      progress.record_drill(card, "club.sgf", is_right, today);
                              });
    }

    std::size_t due() const { return due_cards(progress, "club.sgf", today)[Colour::Black]; }

    Editor editor{records::Record{}};
    coach::Progress progress;
    coach::Day today = std::chrono::year(2027) / 1 / 1;

  private:
    std::optional<Drill> drill_;
};

TEST_F(Drilling, AsksForEachOfThreeFifthMovesAndBringsBackTheOneThatWasMissed) {
    for (const char* fifth : {"h10", "i8", "j10"}) add(std::string("h8 h9 i9 g7 ") + fifth);
    Drill& drill = begin("h8 h9 i9 g7");
    drill.attempt(at("h10"));
    EXPECT_EQ(drill.state(), State::LineEnded);
    drill.next_line();
    drill.attempt(at("h10"));
    EXPECT_EQ(drill.other(), at("h10"));
    drill.attempt(at("i8"));
    drill.next_line();
    drill.tell();
    EXPECT_THAT(drill.told(), testing::ElementsAre(at("j10")));
    drill.attempt(at("j10"));
    drill.next_line();
    drill.attempt(at("j10"));
    EXPECT_EQ(drill.state(), State::AllLearnt);
    EXPECT_EQ(drill.slips(), 1U);

    EXPECT_EQ(begin("h8 h9 i9 g7").next_due(), today + std::chrono::days(1));
    today += std::chrono::days(1);
    EXPECT_EQ(due(), 1U);
    begin("h8 h9 i9 g7").attempt(at("j10"));
    EXPECT_EQ(due(), 0U);
    today += std::chrono::days(2);
    EXPECT_EQ(due(), 2U);
}

TEST_F(Drilling, AMirrorImageAndATranspositionAreNoSlips) {
    add("h8 h9 i9 g7 h10 j8 i11 a1 b1");
    add("h8 h9 i9 g7 i11 j8");
    Drill& mirrored = begin("h8 h9");
    mirrored.attempt(at("g9"));
    EXPECT_EQ(mirrored.turn()(at("i9"), kClassicSize), at("g9"));
    EXPECT_EQ(mirrored.slips(), 0U);

    editor.cursor().look_at(records::GameTree::kRoot);
    add("h8 h9 i9 g7 i11 j8 c1");
    Drill& transposed = begin("h8 h9 i9 g7 i11 j8");
    transposed.attempt(at("h10"));
    EXPECT_EQ(transposed.slips(), 0U);
}

TEST_F(Drilling, AThreatAfterAPassIsAskedAndABadMoveIsNot) {
    add("h8 h9 a1");
    editor.apply(edit::Condemn{true});
    add("h8 h9 i9");
    editor.apply(edit::Comment{"Kagetsu"});
    editor.apply(edit::AddLine{{Move(), at("j10")}});
    Drill& drill = begin("h8 h9");
    EXPECT_EQ(drill.moves_left(), 2U);
    drill.attempt(at("a1"));
    EXPECT_TRUE(drill.is_miss_marked_bad());
    drill.attempt(at("i9"));
    EXPECT_EQ(drill.comment(), "Kagetsu");
    drill.reply();
    drill.tell();
    EXPECT_THAT(drill.told(), testing::ElementsAre(at("j10")));
}

TEST_F(Drilling, ABadPositionIsBadByAnyOrderAndKnownMovesArePlayedForThePlayer) {
    add("h8 h9 i9 g7 h10 j8 i11");
    editor.apply(edit::Condemn{true});
    add("h8 h9 i9 g7 i11 j8 h10");
    add("h8 h9 i9 g7 i11 j8 j10");
    Drill& drill = begin("h8 h9 i9 g7 i11 j8");
    drill.attempt(at("h10"));
    EXPECT_TRUE(drill.is_miss_marked_bad());

    for (const char* fifth : {"h10", "i11"}) begin("h8 h9 i9 g7").attempt(at(fifth));
    today += std::chrono::days(1);
    Drill& next_day = begin("h8 h9 i9 g7");
    while (next_day.state() == State::ComputersTurn) next_day.reply();
    EXPECT_EQ(editor.tree().depth(next_day.node()), 6U);
}

TEST_F(Drilling, AGameLeavesTheRepertoireWhereItLastStoodInIt) {
    add("h8 h9 i9 g7 h10 j8 i11 a1");
    EXPECT_EQ(departure_of(editor, game_of("h8 h9 g9 i7 c3")).value().moves, 4U);
    EXPECT_EQ(departure_of(editor, game_of("h8 h9 i9 g7 i11 j8 h10 b2")).value().moves, 7U);
    EXPECT_FALSE(departure_of(editor, game_of("a1 h8")));
}

}  // namespace
}  // namespace gomoku::study
