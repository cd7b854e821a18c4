#include <gtest/gtest.h>

#include "gomoku/coach/progress.hpp"
#include "gomoku/coach/sentences.hpp"
#include "gomoku/storage/stored.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"
#include "support/knowledge.hpp"
#include "support/made_up_language.hpp"

namespace gomoku::coach {
namespace {

void expect_translated(const std::string& text) {
    EXPECT_NE(text, "");
    EXPECT_EQ(MadeUpLanguage::english_in(text), "") << text;
}

TEST(TranslatedCoach, SentencesHoldNoEnglish) {
    const MadeUpLanguage language;
    Random random(3);
    int lessons_told = 0;
    for (std::size_t round = 0; round < 30; ++round) {
        const Game game = crowded_game(random, kRules[round % kRules.size()], 9, 24);
        const Lessons lessons = lessons_from(game, 0, {.rating = 1500}, nothing_known());
        if (lessons.best) expect_translated(praise(*lessons.best));
        for (const Lesson& lesson : lessons.mistakes) {
            ++lessons_told;
            expect_translated(explanation(lesson.reason, {}));
            Game start = lesson.puzzle.game;
            if (!lesson.reason.is_missed_win()) start.play(game.moves()[lesson.index]);
            for (const Step& step : steps_of(start, lesson.reason.line, start.to_move()))
                expect_translated(narration(step, {}));
        }
    }
    EXPECT_GT(lessons_told, 40);
}

TEST(TranslatedCoach, TasksHoldNoEnglish) {
    const MadeUpLanguage language;
    for (const auto goal : {Puzzle::Goal::Win, Puzzle::Goal::Defend, Puzzle::Goal::Improve}) {
        for (const Colour colour : kColours)
            expect_translated(Puzzle{goal, 3, 0, Game(Rule::Freestyle, Board(), colour)}.task());
    }
}

TEST(TranslatedCoach, ProgressIsStoredTheSameInAnyLanguage) {
    const auto stored = [] {
        const TempFolder folder;
        storage::Problems problems;
        storage::Stored<Progress>(folder / "progress.json", problems).change([](Progress& progress) {
            progress.record_attempt(built_in_puzzles().front(), false, Day());
            progress.own_puzzles.push_back(built_in_puzzles().back());
        });
        return os::read_file(folder / "progress.json");
    };
    const std::string in_english = stored();
    const MadeUpLanguage language;
    EXPECT_EQ(stored(), in_english);
}

}  // namespace
}  // namespace gomoku::coach
