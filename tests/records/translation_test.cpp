#include <gtest/gtest.h>

#include <regex>

#include "gomoku/records/reading.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"
#include "support/made_up_language.hpp"

namespace gomoku::records {
namespace {

/// Quoted text, extensions and the names of encodings are the same in any language.
void expect_translated(const Notes& messages, const std::string& source) {
    static const std::regex as_it_is(R"('[^']*'|\.(txt|psq|pos)|[A-Z][-A-Z]+[0-9]+)");
    EXPECT_FALSE(messages.empty()) << source;
    for (const std::string& message : messages)
        EXPECT_EQ(MadeUpLanguage::english_in(std::regex_replace(message, as_it_is, "")), "") << message;
}

std::string blank_rows(int count) {
    std::string rows;
    for (int row = 0; row < count; ++row) rows += "000000000000000\n";
    return rows;
}

TEST(TranslatedRecords, ErrorsHoldNoEnglish) {
    const MadeUpLanguage language;
    for (const std::string& bytes : std::vector<std::string>{"",
                                                             "\x01\x02\x03",
                                                             "hello",
                                                             "0\n1\n",
                                                             blank_rows(15),
                                                             "2\n0\n" + blank_rows(15),
                                                             "0\n2\n" + blank_rows(15),
                                                             "0\n0\n" + blank_rows(14),
                                                             "0\n0\n" + blank_rows(17),
                                                             "0\n0\n00000000\n" + blank_rows(14),
                                                             "0\n0\n0000000q0000000\n" + blank_rows(14),
                                                             "(;SZ[big])",
                                                             "(;SZ[9:13])",
                                                             "(;SZ[99])",
                                                             "(;B[hello])",
                                                             "(;AB[zz])",
                                                             "(;B)",
                                                             "(;B[hh]!)",
                                                             "(;C[caf\xE9];B[hello])",
                                                             "Piskvorky 9x13",
                                                             "Piskvorky axb",
                                                             "h8 i9 what",
                                                             "h8 i9 ж9",
                                                             "h8 z99 i9 j9",
                                                             "\xFFRenLib\xFF",
                                                             std::string(70'000, 'x')})
        expect_translated({error_of([&] { read_game(bytes); })}, bytes);
}

TEST(TranslatedRecords, SystemErrorsHoldNoEnglish) {
    const MadeUpLanguage language;
    const TempFolder folder;
    for (const auto& path : {folder.path(), folder / "missing", folder.write("file", "") / "below",
                             folder / std::string(300, 'n')})
        expect_translated({error_of([&] { load_game(path); })}, path.string());
}

TEST(TranslatedRecords, NotesOnReadingHoldNoEnglish) {
    const MadeUpLanguage language;
    const std::string five = "(;RU[Renju];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae]";
    for (const std::string& bytes : std::vector<std::string>{"(;B[hh]",
                                                             "(;B[hh])(;B[aa])",
                                                             "(;B[hh]);W[aa]",
                                                             "(;GM[3])",
                                                             "(;RU[Pente])",
                                                             "(;GM[1]SZ[19]KM[6.5])",
                                                             "(;B[hh];W[hh])",
                                                             "(;B[hh];W[zz])",
                                                             "(;B[hh](;W[aa])(;W[hh]))",
                                                             "(;B[hh];AB[zz])",
                                                             "(;C[oh;W[ii])",
                                                             "(;C[caf\xE9])",
                                                             five + ";W[])",
                                                             five + "(;W[kk])(;W[ll]))",
                                                             five + ";W[kk];B[ll];W[mm])",
                                                             "1. h8 7. i9",
                                                             "h8 -- i9",
                                                             "h8 -- i9 -- j9",
                                                             "h8t19",
                                                             "Piskvorky 20x20\n1,1,0\nwhat\n2,2,0\n"}) {
        Document reading = read_game(bytes);
        stop_at_the_end(reading.record, reading.notes);
        expect_translated(reading.notes, bytes);
    }
}

TEST(TranslatedRecords, OnlyTheNotesOnWritingAreTranslated) {
    const std::string sgf =
        "(;RU[Renju]PB[Ann]EV[Cup]XC[B]RE[W+R];B[hh]C[Hm]TR[aa](;W[];B[aa])(;W[ii]))(;B[aa])";
    for (const Format format : {Format::Sgf, Format::Classic, Format::Psq, Format::Pos}) {
        Notes notes;
        const std::string in_english = write_game(read_game(sgf).record, format, notes);
        notes.clear();
        const MadeUpLanguage language;
        EXPECT_EQ(write_game(read_game(sgf).record, format, notes), in_english);
        if (format != Format::Sgf) expect_translated(notes, in_english);
    }
}

}  // namespace
}  // namespace gomoku::records
