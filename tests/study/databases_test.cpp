#include "gomoku/study/databases.hpp"

#include <gmock/gmock.h>

#include "gomoku/records/sgf.hpp"
#include "gomoku/study/habits.hpp"
#include "support/files.hpp"
#include "support/games.hpp"

namespace gomoku::study {
namespace {

using testing::ElementsAre;

constexpr const char* kGames =
    "(;RU[Renju]XP[RIF]PB[Ann Lee]PW[Mei]DT[2019-05-01];B[hh];W[hg];B[ig]XO[white];W[gi]XO[hf][ih];B[hf])"
    "(;RU[Renju]XP[RIF]PB[Mei]PW[Ann Lee]DT[2023];B[hh];W[hg];B[gg]XO[black];W[ii]XO[hf][fh];B[hf])"
    "(;RU[Renju]PB[Ann Leeman]PW[Mei]EV[Lee Cup]DT[2021];B[hh];W[ig])";

struct Remembering : testing::Test {
    std::vector<std::size_t> found(const GameFilter& filter) const {
        return databases.open(file).select(filter).games;
    }

    TempFolder home;
    std::filesystem::path file = home.write("club.sgf", kGames);
    Databases databases{home / "databases", 1'000'000};
};

TEST_F(Remembering, AFilterTakesPlayerColourYearsAndOpeningRule) {
    EXPECT_THAT(found({.player = "ann lee"}), ElementsAre(0, 1));
    EXPECT_THAT(found({.player = "lee"}), ElementsAre(0, 1, 2));
    EXPECT_THAT(found({.player = "Mei", .colour = Colour::White}), ElementsAre(0, 2));
    EXPECT_THAT(found({.first_year = 2020, .last_year = 2022}), ElementsAre(2));
    EXPECT_THAT(found({.opening = Opening::Rif}), ElementsAre(0, 1));
    EXPECT_THAT(found({.words = "cup mei"}), ElementsAre(2));
    const Collection games = databases.open(file);
    EXPECT_EQ(games.explore(game_of("h8", Rule::Renju), games.select({.player = "Ann Lee"})).total.games, 2U);
}

TEST_F(Remembering, APlayersSwapsAndOffersAreCountedHoweverTheBoardWasTurned) {
    const Collection games = databases.open(file);
    const auto habits = [&](const char* player, const char* moves) {
        return habits_of(games, {0, 1}, player, game_of(moves, Rule::Renju));
    };
    EXPECT_EQ(habits("Mei", "h8 h9 i9").kept, 1U);
    EXPECT_EQ(habits("Mei", "h8 h9 i9").swapped, 1U);
    EXPECT_EQ(habits("Ann Lee", "h8 h9 i9").swapped + habits("Ann Lee", "h8 h9 i9").kept, 0U);
    EXPECT_THAT(habits("Mei", "h8 h9 i9 g7").offered,
                testing::UnorderedElementsAre(std::pair(at("h10"), 1), std::pair(at("j8"), 1)));
}

TEST_F(Remembering, AnIndexHasEveryGameWhole) {
    for (const auto& copy : {file, home.write("games.rif", os::read_file(GOMOKU_SEEDS "/database.rif"))}) {
        const Collection read = databases.open(copy);
        std::filesystem::remove(copy);
        const Collection recalled = databases.open(copy);
        ASSERT_EQ(recalled.size(), read.size());
        for (std::size_t number = 0; number < read.size(); ++number)
            EXPECT_EQ(records::write_sgf(recalled.document(number).record),
                      records::write_sgf(read.document(number).record));
    }
}

TEST_F(Remembering, AChangedFileOrADamagedIndexIsReadAfreshAndANewerIndexIsKept) {
    databases.open(file);
    home.write("club.sgf", std::string(kGames) + "(;;B[aa])");
    EXPECT_EQ(databases.open(file).size(), 4U);
    EXPECT_EQ(databases.list().at(0).games, 4U);

    const std::filesystem::path index = *std::filesystem::directory_iterator(home / "databases");
    std::string bytes = os::read_file(index);
    os::write_file(index, bytes.substr(0, bytes.size() - 50));
    EXPECT_THAT(found({.player = "Ann Lee"}), ElementsAre(0, 1));

    bytes.replace(bytes.find("\"version\":1"), 11, "\"version\":2");
    os::write_file(index, bytes);
    EXPECT_EQ(databases.open(file).size(), 4U);
    EXPECT_EQ(os::read_file(index), bytes);

    // A newer version may give a field another form.
    bytes = R"({"version":2,"file":"club.sgf","encoding":"","games":4,"checksum":"a text"})";
    os::write_file(index, bytes);
    databases.open(file);
    EXPECT_EQ(os::read_file(index), bytes);

    os::write_file(index, R"({"version":1,"file":"club.sgf","encoding":"","games":-1})");
    EXPECT_TRUE(databases.list().empty());
}

}  // namespace
}  // namespace gomoku::study
