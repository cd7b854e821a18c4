#include "gomoku/storage/settings.hpp"

#include <gtest/gtest.h>

#include "gomoku/storage/stored.hpp"
#include "support/files.hpp"

namespace gomoku::storage {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

TEST(Settings, TwoWindowsKeepEachOthersChanges) {
    const TempFolder folder;
    Problems problems;
    Stored<Settings> one(folder / "settings.json", problems);
    Stored<Settings> other(folder / "settings.json", problems);
    one.change([](Settings& settings) { settings.level = 9; });
    other.change([](Settings& settings) { settings.sound = false; });
    const Stored<Settings> later(folder / "settings.json", problems);
    EXPECT_EQ(later->level, 9);
    EXPECT_FALSE(later->sound);
}

TEST(Settings, TheThemeAndTheWindowComeBack) {
    const TempFolder folder;
    Problems problems;
    Stored<Settings> settings(folder / "settings.json", problems);
    settings.change([](Settings& changed) {
        changed.appearance = Appearance::HighContrast;
        changed.window = {400, 840, true};
        changed.has_seen_lesson = true;
    });
    EXPECT_EQ(*Stored<Settings>(folder / "settings.json", problems), *settings);
}

TEST(Settings, DamagedOrNewerFilesAreNeverOverwritten) {
    for (const std::string& text :
         {std::string("{"), std::string("[]"), std::string(R"({"version":1,"level":99})"),
          std::string(R"({"version":1,"sound":3})"), std::string(100'000, '['),
          std::string(R"({"version":99})")}) {
        const TempFolder folder;
        Problems problems;
        Stored<Settings>(folder.write("settings.json", text), problems).change([](Settings& settings) {
            settings.level = 5;
        });
        const bool newer = text == R"({"version":99})";
        EXPECT_THAT(problems, ElementsAre(HasSubstr(newer ? "newer version" : "damaged")));
        EXPECT_EQ(os::read_file(folder / (newer ? "settings.json" : "settings.json.damaged")), text);
    }
}

TEST(Settings, AnUnreadableFileIsLeftAloneWithTheCause) {
    const TempFolder folder;
    const std::string text = R"({"version":1,"level":9})";
    const fs::path file = folder.write("settings.json", text);
    Problems problems;
    {
        const Restricted restricted(folder, file);
        Stored<Settings>(file, problems).change([](Settings& settings) { settings.level = 5; });
    }
    EXPECT_THAT(problems, ElementsAre(HasSubstr("Permission denied")));
    EXPECT_EQ(os::read_file(file), text);
    EXPECT_FALSE(os::is_present(folder / "settings.json.damaged"));
}

TEST(Settings, AValueThatWouldNotReadBackIsNotWritten) {
    const TempFolder folder;
    Problems problems;
    Stored<Settings> settings(folder / "settings.json", problems);
    settings.change([](Settings& changed) { changed.level = 9; });
    settings.change([](Settings& changed) { changed.level = 99; });
    EXPECT_THAT(problems, ElementsAre(HasSubstr("'level' must be")));
    EXPECT_EQ(Stored<Settings>(folder / "settings.json", problems)->level, 9);
}

}  // namespace
}  // namespace gomoku::storage
