#include <gtest/gtest.h>

#include "gomoku/records/classic.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace gomoku::records {
namespace {

std::string wide(std::string_view text, bool little_endian) {
    std::string bytes;
    for (const char byte : text) bytes += little_endian ? std::string{byte, '\0'} : std::string{'\0', byte};
    return bytes;
}

std::string empty_rows(int count) {
    std::string rows;
    for (int row = 0; row < count; ++row) rows += "000000000000000\n";
    return rows;
}

std::string sample() {
    return "1\n0\n\nx0000000000000o\n" + empty_rows(14);
}

TEST(Classic, WritesExactlyTheContractsLayout) {
    EXPECT_EQ(write_classic({.start = board_of("a15", "o15"), .computer = {{false, true}}}), sample());
}

TEST(Classic, RoundTripsAnyPosition) {
    Random random(2);
    for (int round = 0; round < 100; ++round) {
        const Record record{.start = crowded_game(random, Rule::Freestyle, 15, round).board(),
                            .first = random.pick(kColours),
                            .computer = {{false, random.chance(50)}}};
        const Record read = read_game(write_classic(record)).record;
        EXPECT_EQ(read.start, record.start);
        EXPECT_EQ(read.first, record.first);
        EXPECT_EQ(read.computer, record.computer);
    }
}

TEST(Classic, ReadsFilesAsPeopleSaveAndTypeThem) {
    const std::string clean = sample();
    const std::string rows = clean.substr(5);
    for (const std::string& messy :
         {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), replaced(clean, "\n", " \t\n\n"),
          replaced(clean, "\n", "\u00A0\n"), "\uFEFF" + clean, "\xFF\xFE" + wide(clean, true),
          "\xFE\xFF" + wide(clean, false), clean + "\x1A", clean.substr(0, clean.size() - 1),
          replaced(replaced(clean, "x", "X"), "o", "O"), replaced(clean, "x", "\uFF58"),
          "Caf\xE9 game [2]\n---------\n" + clean, "# note\n" + clean + "Well played!\n",
          "Mode: 1\nNext: 0\n" + rows, "Next=0\nMode=1\n" + rows, "1 0\n" + rows,
          "1\n0\n" + replaced(rows, "0", ". "), "1,,\n0,,\n" + replaced(rows, "0", ",0"),
          "1\n0\n\n" + replaced(rows + empty_rows(1), "\n", "0\n")}) {
        EXPECT_EQ(write_classic(read_game(messy).record), clean) << messy;
    }
}

TEST(Classic, NamesTheLineAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {" \n", "empty"},
        {"2" + sample().substr(1), "line 1: the mode"},
        {"0\n7\n" + empty_rows(15), "line 2: the next"},
        {"0\n" + empty_rows(15), "line 2: the board starts"},
        {"0\n0\n\n" + empty_rows(14), "14 rows"},
        {replaced(sample(), "x0", "x"), "line 4: this row has 14"},
        {replaced(sample(), "x0", "xq"), "line 4: 'q' in column 2"},
        {sample() + "x00000000000000\n", "line 19: a stone lies outside"},
        {sample() + empty_rows(2), "line 20"},
        {"0\n0\n\nxxxxx00000ooooo\n" + empty_rows(14), "both"},
        {"\x89PNG\x01\x02", "binary"},
        {"1\n0\n\n", "line 2: the save ends after its header, so the 15 rows of the board are missing"},
        {"My game\nMode: 1\nNext: 0\n\nx0", "rows of the board are missing"},
        {"Dear diary", "not a saved game"},
        {std::string(70'000, 'a'), "longer than the limit"}};
    for (const auto& bad : cases) EXPECT_THAT(error_of([&] { read_game(bad.first); }), HasSubstr(bad.second));
}

}  // namespace
}  // namespace gomoku::records
