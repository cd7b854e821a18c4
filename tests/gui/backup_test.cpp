#include <gtest/gtest.h>

#include "gomoku/records/gzip.hpp"
#include "gomoku/storage/backup.hpp"
#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

struct TakingAlong : testing::Test, Driver {
    std::filesystem::path back_up() {
        context().last_folder = home() / "";
        click("settings");
        click("backup");
        type("all");
        press(SDLK_RETURN);
        click("ok");
        click("back");
        return home() / "all.gomoku-backup";
    }

    void restore(const std::filesystem::path& file) {
        click("settings");
        click("restore");
        drop(file);
        wait_for_node("ok");
    }
};

TEST_F(TakingAlong, BringsAllButTokensAndProgramsToANewHome) {
    context().settings.change([](storage::Settings& settings) {
        settings.level = 7;
        settings.engines = {"/opt/pbrain"};
    });
    context().progress.change([](coach::Progress& progress) {
        progress.game_rating = {1234, 80, 0.06, 9};
        progress.scores[3].won = 9;
    });
    context().online.friends.change([](net::Friends& friends) {
        friends.keep({{{.host = "club"}, "ABCDEF"}, std::string(32, 'e')});
    });
    start({});
    play("h8 h9");
    save_as("club");
    click("menu");
    const std::string progress = context().progress.text();
    const auto file = back_up();
    EXPECT_THAT(records::gunzipped(os::read_file(file), 1'000'000),
                testing::Not(testing::HasSubstr("eeeeeeee")));

    for (const char* folder : {"data", "config"}) os::remove_folder(home() / folder);
    restart();
    context().settings.change([](storage::Settings& settings) { settings.sound = false; });
    for (const char* added : {"added: 2.", "added: 0."}) {
        restore(file);
        EXPECT_TRUE(shows(added));
        click("ok");
    }
    EXPECT_EQ(context().progress.text(), progress);
    EXPECT_TRUE(context().settings->level == 7 && !context().settings->sound &&
                context().settings->engines.empty());
    click("continue");
    EXPECT_EQ(stones(), 2);
}

TEST_F(TakingAlong, WritesNothingIfAnyPartIsUnsound) {
    restore(home().write(
        "bad", storage::write_backup({context().settings.text(), "{\"version\":99}", {{"a.sgf"}}})));
    EXPECT_TRUE(shows("bad cannot be restored: it is from a newer version"));
    EXPECT_FALSE(os::is_present(context().folders.saves()));
}

}  // namespace
}  // namespace gomoku::gui
