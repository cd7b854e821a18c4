#include "gomoku/storage/backup.hpp"

#include <gmock/gmock.h>

#include "gomoku/base/text.hpp"
#include "gomoku/records/gzip.hpp"
#include "gomoku/storage/library.hpp"
#include "support/files.hpp"

namespace gomoku::storage {
namespace {

constexpr const char* kEarly = "2026-01-02-101010-0123abcd-00000001.sgf";
constexpr const char* kLate = "2026-01-03-101010-0123abcd-00000002.sgf";

struct Backups : testing::Test {
    Backup collected() {
        records::Notes notes;
        return collect_files(folders, notes);
    }

    TempFolder home;
    Folders folders{home / "data", home / "config"};
};

TEST_F(Backups, ComeBackEqualAndASecondTimeAddNothing) {
    const Backup backup{.saves = {{"决赛.txt", std::chrono::milliseconds(1'700'000'001'000),
                                   std::string("\0\xFF", 2), "(;B[hh])"}},
                        .recent = {{kEarly, std::chrono::milliseconds(1'700'000'000'000), "(;B[hh])"}},
                        .drafts = {{"00ff", std::chrono::milliseconds(1'700'000'002'000),
                                    "{\"file\":\"a.sgf\",\"version\":2}\n", "(;)"}}};
    EXPECT_EQ(read_backup(write_backup(backup)), backup);
    EXPECT_EQ(restore_files(backup, folders), 3U);
    EXPECT_EQ(restore_files(backup, folders), 0U);
    EXPECT_EQ(collected(), backup);
}

TEST_F(Backups, ReplaceNothingThatHasTheSameName) {
    const auto with = [](const std::string& text) {
        return Backup{.saves = {{"a.sgf", {}, text}}, .drafts = {{"00ff", {}, text}}};
    };
    for (const char* text : {"mine", "theirs", "theirs"}) restore_files(with(text), folders);
    EXPECT_EQ(os::read_file(folders.saves() / "a.sgf"), "mine");
    EXPECT_EQ(os::read_file(folders.saves() / "a 2.sgf"), "theirs");
    EXPECT_EQ(collected().saves.size() + collected().drafts.size(), 4U);
}

TEST_F(Backups, GoBackAndForthWithoutMultiplying) {
    const Folders other{home / "other", home / "other"};
    restore_files({.saves = {{"g.sgf", {}, "a"}, {std::string(255, 'x')}, {"a\tb.txt.companion"}}}, folders);
    restore_files({.saves = {{"g.sgf", {}, "b"}}}, other);
    records::Notes notes;
    for (int trip = 0; trip < 3; ++trip) {
        restore_files(collected(), other);
        restore_files(collect_files(other, notes), folders);
    }
    EXPECT_EQ(collected().saves.size(), 4U);
}

TEST_F(Backups, KeepOneEntryForAGameUnlessItWentTwoWays) {
    const Backup early{.recent = {{kEarly, {}, R"((;XS[{"first_ms":9}];B[hh]))"}}};
    restore_files(early, folders);
    restore_files({.recent = {{kLate, {}, R"((;XS[{"first_ms":5}];B[hh];W[ii]))"}}}, folders);
    EXPECT_EQ(restore_files(early, folders), 0U);
    EXPECT_EQ(collected().recent.at(0).name, kLate);
    EXPECT_EQ(restore_files({.recent = {{kEarly, {}, "(;B[hh];W[aa])"}}}, folders), 1U);
    EXPECT_EQ(collected().recent.size(), 2U);
}

TEST_F(Backups, AreRefusedWholeIfDamagedHostileOrNewer) {
    for (const char* name : {"../a.sgf", "/tmp/a.sgf", "..", "", ".finished"})
        EXPECT_THROW(read_backup(write_backup({.saves = {{"fine.sgf"}, {name}}})), Error) << name;
    const std::string sound = write_backup({.saves = {{"a.sgf", {}, "(;B[hh])"}}});
    for (std::size_t length = 0; length < sound.size(); ++length)
        EXPECT_THROW(read_backup(sound.substr(0, length)), Error);
    const std::string plain = records::gunzipped(sound, 1'000);
    for (const std::string& changed :
         {plain + 'x', plain.substr(0, plain.size() - 1), replaced(plain, "\"version\":1", "\"version\":99")})
        EXPECT_THROW(read_backup(records::gzipped(changed)), Error);
}

TEST_F(Backups, LeadNoWriteOutOfThePlayersFolders) {
    restore_files(
        {.saves = {{"a\\..\\..\\b.sgf"}}, .drafts = {{"00ff", {}, R"({"version":2,"file":"/etc/x.sgf"})"}}},
        folders);
    EXPECT_EQ(list_saves(folders.saves()).size(), 1U);
    EXPECT_THAT(os::read_file(folders.drafts() / "00ff" / kJournalFile),
                testing::Not(testing::HasSubstr("etc")));
}

TEST_F(Backups, OfVersion1StillOpen) {
    EXPECT_EQ(restore_files(read_backup(os::read_file(GOMOKU_SAMPLES "/1.gomoku-backup")), folders), 3U);
}

}  // namespace
}  // namespace gomoku::storage
