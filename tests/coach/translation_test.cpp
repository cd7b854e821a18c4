#include <gtest/gtest.h>

#include "gomoku/coach/progress.hpp"
#include "gomoku/play/stored.hpp"
#include "support/files.hpp"
#include "support/made_up_language.hpp"

namespace gomoku::coach {
namespace {

void expect_translated(const std::string& text) {
    EXPECT_NE(text, "");
    EXPECT_EQ(MadeUpLanguage::english_in(text), "") << text;
}

Reason reason_with_fours(Reason::Kind kind, std::size_t fours) {
    return {kind, {{7, 7}, {7, 9}}, std::vector<Point>(2 * fours + 1, Point{7, 7}), 12};
}

TEST(TranslatedCoach, SentencesHoldNoEnglish) {
    const MadeUpLanguage language;
    for (int kind = 1; kind <= static_cast<int>(Reason::Kind::Worse); ++kind) {
        for (std::size_t fours = 1; fours <= 10; ++fours) {
            const Reason reason = reason_with_fours(static_cast<Reason::Kind>(kind), fours);
            for (const Colour mover : kColours) {
                for (const Voice& voice : {Voice{}, Voice{{}, Colour::Black}, Voice{{}, Colour::White}})
                    expect_translated(sentence(reason, mover, voice));
            }
        }
    }
}

TEST(TranslatedCoach, EnglishSpellsSmallNumbersOut) {
    const auto allows = [](std::size_t fours, const Voice& voice) {
        return sentence(reason_with_fours(Reason::Kind::AllowsFours, fours), Colour::Black, voice);
    };
    EXPECT_EQ(allows(1, {}), "This lets White win with an unstoppable four, starting at h8.");
    EXPECT_EQ(allows(9, {{}, Colour::White}), "This lets you win with nine fours, starting at h8.");
    EXPECT_EQ(allows(10, {}), "This lets White win with 10 fours, starting at h8.");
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
        play::Problems problems;
        play::Stored<Progress>(folder / "progress.json", problems).change([](Progress& progress) {
            progress.record_attempt(built_in_puzzles().front(), true);
            progress.missed.push_back(built_in_puzzles().back());
        });
        return os::read_file(folder / "progress.json");
    };
    const std::string in_english = stored();
    const MadeUpLanguage language;
    EXPECT_EQ(stored(), in_english);
}

}  // namespace
}  // namespace gomoku::coach
