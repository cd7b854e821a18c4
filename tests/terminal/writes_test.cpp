#include <map>
#include <sstream>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "gomoku/base/unicode.hpp"
#include "gomoku/records/classic.hpp"
#include "gomoku/records/link.hpp"
#include "gomoku/study/sources.hpp"
#include "gomoku/terminal/text_menu.hpp"
#include "gomoku/terminal/tool.hpp"
#include "support/games.hpp"

namespace gomoku::terminal {
namespace {

namespace fs = std::filesystem;
using records::Format;

/// A file that a write may meet.
struct Sample {
    Format format;
    std::string name;
    std::string bytes;
    /// What it holds besides the record of its first game, as bytes that must still be there.
    std::vector<std::string> extras{};
    /// One game and no more, which the tool and a plain "yes" may replace with another.
    bool is_one_game = true;
};

/// Too few for a five, and away from the points that the tests add.
std::vector<Point> random_points(Random& random) {
    std::vector<Point> points = Board(7).free_points();
    random.shuffle(points);
    points.resize(static_cast<std::size_t>(random.between(3, 8)));
    return points;
}

/// Some of every format, plain and not, around a random game.
class SampleMaker {
  public:
    explicit SampleMaker(std::uint64_t seed) : random_(seed) {}

    std::vector<Sample> samples() const {
        std::vector<Sample> all = of_written_formats();
        for (Sample& sample : of_imports()) all.push_back(std::move(sample));
        return all;
    }

  private:
    std::vector<Sample> of_written_formats() const {
        const std::string nodes = sgf_.substr(sgf_.find(";B["), sgf_.rfind(')') - sgf_.find(";B["));
        const std::string other = "(;GM[4] PB[" + word_ + "]\r\n;B[oo])";
        const std::string legacy = "(;CA[CP1251]PB[\xC5\xE2\xE0]" + nodes + ')';
        const std::string psq = "Piskvorky 15x15, 0:0, 0\n" + each([](Point point) {
                                    return fmt::format("{},{},0\n", point.column + 1, point.row + 1);
                                });
        records::Notes unused;
        const std::string library = records::write_game(game_, Format::RenLib, unused);
        const std::string tree = records::write_game(
            records::read_game("(;C[" + word_ + "](" + nodes + ")(;B[oo]))").record, Format::RenLib, unused);
        const std::string database =
            records::write_game(records::read_game(tree).record, Format::YixinDatabase, unused);
        const std::string classic = records::write_classic(game_);
        return {
            {Format::Classic, "a.txt", classic},
            {Format::Classic, "a.txt", word_ + '\n' + classic, {word_}, false},
            {Format::Sgf, "a.sgf", "(;EV[" + word_ + "]ZZ[x](" + nodes + "C[Hm]TR[aa])(;B[oo]))"},
            {Format::Sgf, "a.sgf", word_ + ".\n" + sgf_, {word_}, false},
            {Format::Sgf, "a.sgf", sgf_ + other + other, {other + other}, false},
            {Format::Sgf, "a.txt", sgf_ + legacy, {legacy}, false},
            {Format::Sgf, "a.sgf", legacy, {"\xC5\xE2\xE0"}},
            {Format::Sgf, "a.sgf", "(;" + nodes + "C[" + word_, {word_}, false},
            {Format::Sgf, "a.sgf", R"((;XS[{"version":9}])" + nodes + ')', {"\"version\":9"}, false},
            {Format::Psq, "a.psq", psq + "homo-" + word_ + "\nhomo-2\n-1\n"},
            {Format::Psq, "a.psq", psq + "15,15,4321\n", {"4321"}},
            {Format::Psq, "a.psq", psq + "a.zip\nb.zip\n-1\n1,Renju\n", {"a.zip", "Renju"}},
            {Format::Psq, "a.psq", psq + word_ + "\n15,15,0\n", {"15,15"}, false},
            {Format::Pos, "a.pos", string_},
            {Format::Pos, "a.txt", names_},
            {Format::Pos, "a.pos", names_ + '(' + word_ + ')', {word_}},
            {Format::Pos, "a.pos", string_ + "\no1o2o3\n", {"o1o2o3"}, false},
            {Format::Pos, "a.pos", string_ + Namer()(points_[0]) + "o1", {"o1"}, false},
            {Format::YixinDatabase, "a.db", database, {word_}, false},
            {Format::YixinDatabase, "a.db", database + "more", {"more"}, false},
            {Format::RenLib, "a.lib", library},
            {Format::RenLib, "a.lib", tree, {}, false},
            {Format::RenLib,
             "a.lib",
             tree.substr(0, tree.size() - 1),
             {tree.substr(0, tree.size() - 1)},
             false},
        };
    }

    std::vector<Sample> of_imports() const {
        const std::string playok = "[Black \"ash\"]\n[Time \"" + word_ + "\"]\n" + names_ + "*\n";
        const std::string entry = "<game id=\"" + word_ + "\"><move>" + names_ + "</move></game>";
        const std::string offsets =
            each([](Point point) { return fmt::format("{},{}, ", point.column - 7, point.row - 7); }) + '\n';
        return {
            {Format::BinaryPos, "a.pos", static_cast<char>(points_.size()) + each([](Point point) {
                                             return std::string(
                                                 1, static_cast<char>(15 * point.row + point.column));
                                         })},
            {Format::YixinSave, "a.sav", fmt::format("15\n15\n{}\n", points_.size()) + each([](Point point) {
                                             return fmt::format("{} {}\n", point.row, point.column);
                                         })},
            {Format::Rec,
             "a.psq",
             "oak\nelm\n" +
                 each([](Point point) { return fmt::format("{},{},4321\n", point.column, point.row); }),
             {"4321"}},
            {Format::Offsets, "a.pos", offsets + "0,0, 1,-1\n", {"0,0, 1,-1"}, false},
            {Format::Link,
             "a.sgf",
             word_ + ' ' + records::link_to("https://example.org/", sgf_),
             {word_},
             false},
            {Format::Link, "a.pos", "gomocalc.com/#/" + string_ + "\ngomocalc.com/#/o1o2", {"o1o2"}, false},
            {Format::PlayOk, "a.txt", "Dear Ann\n" + playok, {"Dear Ann"}, false},
            {Format::PlayOk, "a.txt", playok, {word_}},
            {Format::PlayOk, "a.sgf", playok + playok, {playok + playok}, false},
            {Format::RenjuNet, "a.rif", entry, {word_}},
            {Format::RenjuNet,
             "a.sgf",
             "<database><games>" + entry + entry + "</games></database>",
             {entry + entry},
             false},
        };
    }

    template <class Words>
    std::string each(Words words) const {
        std::string text;
        for (const Point point : points_) text += words(point);
        return text;
    }

    Random random_;
    std::vector<Point> points_ = random_points(random_);
    std::string word_ = fmt::format("Word{}", random_.between(100, 999));
    std::string names_ = each([](Point point) { return Namer()(point) + ' '; });
    std::string string_ = replaced(names_, " ", "");
    records::Record game_ = records::read_game(string_).record;
    std::string sgf_ = records::write_sgf(game_);
};

// Each route opens `from` and writes it to `to`, and says yes to no more than a plain replacement.

std::string convert(const fs::path& from, const fs::path& to, bool force = false) {
    std::stringstream said;
    const std::string error = error_of([&] {
        run_convert({said, said, said}, {.file = from}, to, {}, force);
    });
    return said.str() + error;
}

std::string save_in_menu(const fs::path& from, const fs::path& to, const std::string& answer = "y") {
    std::istringstream typed(fmt::format("2\n{}\no8\nx\ny\n{}\n{}\n", from.string(), to.string(), answer));
    std::ostringstream said;
    // Where the name is refused, the answer is taken for another.
    const TempFolder elsewhere;
    const fs::path before = fs::current_path();
    fs::current_path(elsewhere / ".");
    run_text_menu({typed, said, said}, {});
    fs::current_path(before);
    return said.str();
}

void save_game_as(const fs::path& from, const fs::path& to, play::Companion companion) {
    play::Opened opened = play::open_game(from, {});
    play::act(opened.state, action::Place{at("h1")});
    const Format format = records::format_of(to).value_or(Format::Sgf);
    error_of([&] {
        play::save_game(opened.state, opened.source, {to, format, companion}, &records::Verdict::is_safe);
    });
}

void save_study(const fs::path& from, const fs::path& to) {
    const auto study = study::study_file(from, from.parent_path() / "drafts").study;
    study->cursor().look_at(study->editor().tree().main_end());
    study->apply(study::edit::AddLine{{at("h1")}});
    study->save(to);
}

struct Route {
    const char* name;
    std::function<void(const fs::path&, const fs::path&)> write;
    bool replaces_one_game = false;
};

std::vector<Route> routes() {
    return {{"tool", [](const fs::path& from, const fs::path& to) { convert(from, to); }, true},
            {"text menu", [](const fs::path& from, const fs::path& to) { save_in_menu(from, to); }, true},
            {"game", [](const fs::path& from,
                        const fs::path& to) { save_game_as(from, to, play::Companion::Without); }},
            {"game among the saves",
             [](const fs::path& from, const fs::path& to) { save_game_as(from, to, play::Companion::With); }},
            {"study", save_study}};
}

void expect_every_fact(const Sample& sample, const fs::path& file) {
    const std::string bytes = os::read_file(file);
    for (const std::string& extra : sample.extras) EXPECT_THAT(bytes, HasSubstr(extra));
    const records::Document before = records::read_game(sample.bytes, {.hint = records::format_of(file)});
    const records::Document after = records::load_game(file);
    EXPECT_EQ(after.source.format, sample.format);
    EXPECT_EQ(after.source.games, before.source.games);
    EXPECT_EQ(after.record.rule, before.record.rule);
    EXPECT_TRUE(after.record.tree.covers(before.record.tree));
    const Board board = after.record.final_board();
    for (const Colour colour : kColours) {
        EXPECT_THAT(after.record.names[colour], testing::StartsWith(before.record.names[colour]));
        for (const Point stone : before.record.start.points_with(colour)) EXPECT_EQ(board.at(stone), colour);
    }
}

TEST(Writes, EachFactOfTheTargetSurvivesOrNothingIsWritten) {
    std::set<Format> formats;
    std::map<std::string, int> rewritten;
    for (std::uint64_t seed = 0; seed < 2; ++seed) {
        for (const Sample& sample : SampleMaker(seed).samples()) {
            formats.insert(sample.format);
            for (const Route& route : routes()) {
                SCOPED_TRACE(fmt::format("{} over {}", route.name, printable(sample.bytes)));
                const TempFolder folder;
                const fs::path file = folder.write(sample.name, sample.bytes);
                ASSERT_EQ(records::load_game(file).source.format, sample.format);
                route.write(folder.write("other.pos", "m2n3"), file);
                EXPECT_TRUE((route.replaces_one_game && sample.is_one_game) ||
                            os::read_file(file) == sample.bytes);
                folder.write(sample.name, sample.bytes);
                route.write(file, file);
                expect_every_fact(sample, file);
                rewritten[route.name] += os::read_file(file) != sample.bytes ? 1 : 0;
            }
        }
    }
    EXPECT_EQ(formats.size(), records::formats().size());
    for (const auto& [route, count] : rewritten)
        EXPECT_GE(count, 4) << route << " writes where it safely can";
}

TEST(Writes, TheToolReplacesOneUnrelatedGameAndMoreOnlyByForce) {
    const TempFolder folder;
    const fs::path one = folder.write("one.sgf", "(;B[aa]C[Mine])");
    EXPECT_THAT(convert(one, folder / "new.psq"), HasSubstr("cannot hold the comments"));
    EXPECT_THAT(convert(one, folder / "new.pos"), HasSubstr("RenLib and Yixin-Board cannot"));
    for (const char* held : {"", "(;B[hh]C[Old])"}) {
        EXPECT_EQ(convert(one, folder.write("old.sgf", held)), "no error");
        EXPECT_THAT(os::read_file(folder / "old.sgf"), HasSubstr("Mine"));
    }
    const fs::path many = folder.write("many.sgf", "(;B[bb])(;B[hh])");
    for (int round = 0; round < 2; ++round)
        EXPECT_THAT(convert(many, folder / "copy.sgf"), testing::EndsWith("no error"));
    EXPECT_EQ(records::load_game(folder / "copy.sgf").source.games, 2U);
    EXPECT_THAT(convert(one, many), testing::AllOf(HasSubstr("2 games"), HasSubstr("--force")));
    EXPECT_EQ(convert(one, many, true), "no error");
    EXPECT_EQ(records::load_game(many).source.games, 1U);
    EXPECT_THAT(convert(one, folder.write("next.sgf", R"((;XS[{"version":99}]!)"), true), HasSubstr("newer"));
}

TEST(Writes, TheToolSparesALargeTreeATableAndWhatIsNoPicture) {
    const TempFolder folder;
    std::string tree = "(;";
    for (int line = 0; line < 20'000; ++line) tree += "(;B[hh]C[Good])";
    const fs::path one = folder.write("one.pos", "h8");
    for (const fs::path& file :
         {folder.write("tree.sgf", tree + ')'), folder.write("sums.txt", "Budget\nyear,in,out\n10,12,3\n"),
          folder.write("club.svg", "(;B[hh])")})
        EXPECT_THAT(convert(one, file), HasSubstr("--force")) << file;
    EXPECT_THAT(convert(folder.write("bad.txt", "h8 i9 j10 g77x\nh8 h9 g7\n"), one),
                HasSubstr("is not a move"));
    EXPECT_EQ(os::read_file(one), "h8");
}

TEST(Writes, TheOtherGamesAreNotReadInAnEncodingThatTheFileNoLongerHas) {
    const TempFolder folder;
    const fs::path file =
        folder.write("club.sgf", "(;CA[CP1251]PB[\xC5\xE2\xE0])(;CA[CP1251]PB[\xC0\xED\xFF])");
    const records::Document first = records::load_game(file);
    folder.write("club.sgf", "(;PB[Ева])(;PB[Аня])");
    records::write_document({first.record, first.source, file}, [](const records::Verdict&) { return true; });
    EXPECT_THAT(os::read_file(file), testing::EndsWith("(;PB[Аня])"));
}

TEST(Writes, TheTextMenuSaysWhatWouldBeLostAndOffersAName) {
    const TempFolder folder;
    const fs::path file = folder.write("games.txt", "[Black \"a\"]\n1. h8 *\n[Black \"b\"]\n1. i9 *\n");
    EXPECT_THAT(save_in_menu(file, file),
                testing::AllOf(HasSubstr("It holds 2 games"), HasSubstr("games 2.txt")));
    EXPECT_THAT(save_in_menu(file, file, "2"), HasSubstr("Saved as"));
}

TEST(Writes, ABareNameLoadsTheNewerOfItsTwoForms) {
    const TempFolder saves;
    const fs::path old = saves.write("k.txt", records::write_classic({}));
    fs::last_write_time(saves.write("k.sgf", "(;B[aa])"), os::time_of(old) + std::chrono::hours(1));
    std::istringstream typed("2\nk\na1\n");
    std::ostringstream said;
    run_text_menu({typed, said, said}, {.saves = saves.path()});
    EXPECT_THAT(said.str(), HasSubstr("a1 is taken"));
}

}  // namespace
}  // namespace gomoku::terminal
