#include <gtest/gtest.h>

#include <csignal>

#include <sys/resource.h>
#include <sys/stat.h>

#include "gomoku/os/environment.hpp"
#include "gomoku/os/process.hpp"
#include "support/files.hpp"

namespace gomoku::os {
namespace {

namespace fs = std::filesystem;

TEST(Files, RefusesPipesDevicesFoldersAndHugeFilesAtOnce) {
    const TempFolder folder;
    ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
    fs::resize_file(folder.write("huge", ""), kLargestFile + 1);
    EXPECT_THAT(error_of([&] { read_file(folder / "pipe"); }), HasSubstr("pipe"));
    EXPECT_THAT(error_of([] { read_file("/dev/zero"); }), HasSubstr("device"));
    EXPECT_THAT(error_of([&] { read_file(folder.path()); }), HasSubstr("folder"));
    EXPECT_THAT(error_of([&] { read_file(folder / "huge"); }), HasSubstr("16 MB"));
    EXPECT_THAT(error_of([&] { write_file(folder / "pipe", "x"); }), HasSubstr("device"));
}

TEST(Files, AFullDiskLeavesTheOldFileWholeAndNoLitter) {
    const TempFolder folder;
    const auto file = folder.write("save", "old");
    // A limit on file size makes the write fail half way, as a full disk does.
    rlimit usual{};
    ::getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    prepare_streams();  // As each program does.
    ::setrlimit(RLIMIT_FSIZE, &tight);
    const std::string error = error_of([&] { write_file(file, std::string(1000, 'x')); });
    ::setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(error, HasSubstr("too large"));
    EXPECT_EQ(read_file(file), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, WritesThroughALinkAndKeepsPermissions) {
    const TempFolder folder;
    fs::permissions(folder.write("real", "old"), fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("real", folder / "link");
    write_file(folder / "link", "new");
    EXPECT_EQ(read_file(folder / "real"), "new");
    EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Files, TellsAMissingFileFromOneThatMayNotBeRead) {
    const TempFolder folder;
    const Restricted restricted(folder, folder.write("secret", "text"));
    for (const auto& [name, missing] :
         {std::pair{"secret", false}, {"absent", true}, {"secret/below", true}}) {
        try {
            read_file(folder / name);
            ADD_FAILURE() << name;
        } catch (const Unreadable& error) {
            EXPECT_EQ(error.is_missing(), missing) << name;
        }
    }
}

TEST(Files, KnowsWhatIsInsideAFolderHoweverItIsSpelt) {
    const TempFolder folder;
    folder.write("saves/club/game", "");
    fs::create_directory_symlink("saves", folder / "link");
    for (const char* name : {"saves/new", "saves/club/game", "link/new", "saves/../saves/new"})
        EXPECT_TRUE(is_inside(folder / name, folder / "saves")) << name;
    for (const char* name : {"new", "saves", "saves/../new", "saves2/new"})
        EXPECT_FALSE(is_inside(folder / name, folder / "saves")) << name;
    EXPECT_FALSE(is_inside(folder / "new", {}));
}

TEST(Process, PassesArgumentsWithoutAShell) {
    Process echo("/bin/echo", {"$HOME; x"});
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    EXPECT_EQ(echo.hear(deadline), "$HOME; x");
    EXPECT_THAT(error_of([&] { echo.hear(deadline); }), HasSubstr("ended"));
    EXPECT_THAT(error_of([] { const Process missing("/no/such/program"); }),
                HasSubstr("could not be started"));
}

}  // namespace
}  // namespace gomoku::os
