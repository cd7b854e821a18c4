#include "gomoku/storage/folder_listing.hpp"

#include <gtest/gtest.h>

#include "support/files.hpp"

namespace gomoku::storage {
namespace {

TEST(Browsing, ListsFoldersFirstAndThenOnlyWhatIsSought) {
    const TempFolder folder;
    for (const char* name : {"b.txt", "b.txt.companion", "Á.sgf", "z/inner"}) folder.write(name, "");
    folder.fake_engine("");
    const auto names = [&](Sought sought) {
        std::string all;
        for (const FolderEntry& entry : list_folder(folder.path(), sought)) all += entry.name + ' ';
        return all;
    };
    EXPECT_EQ(names(Sought::Game), "z Á.sgf b.txt " + kFakeEngine + " replies ");
    EXPECT_EQ(names(Sought::Program), "z " + kFakeEngine + " ");
    EXPECT_EQ(names(Sought::Folder), "z ");
    EXPECT_THAT(error_of([&] { list_folder(folder / "none", Sought::Game); }), HasSubstr("No such file"));
}

TEST(Browsing, APathIsTakenAsPeopleTypeOrPasteIt) {
    EXPECT_EQ(typed_path("/games", " a.sgf "), "/games/a.sgf");
    EXPECT_EQ(typed_path("/games", "'/my files/a.sgf'"), "/my files/a.sgf");
    EXPECT_EQ(typed_path("/games", "~/a.sgf"), home_folder() / "a.sgf");
    EXPECT_EQ(typed_path("/games", "~a"), "/games/~a");
}

}  // namespace
}  // namespace gomoku::storage
