#include <gmock/gmock.h>

#include <set>

#include <lz4frame.h>

#include "gomoku/base/bytes.hpp"
#include "gomoku/records/claim.hpp"
#include "gomoku/records/markup.hpp"
#include "gomoku/rules/position_key.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace gomoku::records {
namespace {

using namespace std::string_literals;

/// Rows are keys and values.
std::string database_of(const std::vector<std::pair<std::string, std::string>>& rows) {
    std::string bytes;
    append_number(bytes, static_cast<std::uint32_t>(rows.size()));
    for (const auto& [key, value] : rows) {
        append_number(bytes, static_cast<std::uint16_t>(key.size()));
        bytes += key;
        if (key.empty()) continue;
        append_number(bytes, static_cast<std::uint16_t>(value.size()));
        bytes += value;
    }
    return bytes;
}

std::string packed_in_lz4(const std::string& bytes) {
    std::string packed(LZ4F_compressFrameBound(bytes.size(), nullptr), '\0');
    packed.resize(LZ4F_compressFrame(packed.data(), packed.size(), bytes.data(), bytes.size(), nullptr));
    return packed;
}

/// Each node with this position.
std::vector<GameTree::Node> nodes_with(const Record& record, const Game& game,
                                       GameTree::Node node = GameTree::kRoot) {
    std::vector<GameTree::Node> found;
    if (PositionKey(record.game_at(node)).hash() == PositionKey(game).hash()) found.push_back(node);
    for (const GameTree::Node child : record.tree.children(node)) {
        for (const GameTree::Node each : nodes_with(record, game, child)) found.push_back(each);
    }
    return found;
}

const std::string kUtf8Row = "\0\0\0\0\0charset=\"UTF-8\""s;
// h8; h8 g8; and h8 g8 g9, where the last mover wins, with a label on f10.
const std::string kSmall = database_of({{"\0\0\0"s, kUtf8Row},
                                        {"\2\17\17\7\7", ""},
                                        {"", ""},
                                        {"\2\17\17\7\7\6\7", "\xFF\x2C\x01\x53\0"s},
                                        {"\2\17\17\6\6\7\7\6\7", "w\xD8\x8A\0\0@BTXT@55A\b花月"s}});

TEST(YixinDatabase, BecomesATreeWithItsClaimsCommentsAndLabels) {
    for (const std::string& bytes : {kSmall, packed_in_lz4(kSmall)}) {
        const Document document = read_game(bytes);
        const GameTree& tree = document.record.tree;
        EXPECT_TRUE(document.notes.empty() && document.source.unread.empty());
        EXPECT_EQ(document.record.rule, Rule::Renju);
        EXPECT_THAT(tree.main_line(), testing::ElementsAre(at("h8"), at("h9"), at("i9")));
        const GameTree::Node end = tree.main_end();
        EXPECT_EQ(tree.comment(end), "花月");
        EXPECT_EQ(markup_in(tree.properties(end), Board()).labels.at(at("j10")), "A");
        EXPECT_TRUE(claim_at(tree, end).value().says('w'));
        EXPECT_EQ(claim_at(tree, end).value().moves(), 4);
        EXPECT_EQ(claim_at(tree, tree.parent(end)), (Claim{Claim::kUndecided, 300, 4 * 20 + 3}));
    }
}

TEST(YixinDatabase, IsWrittenWithTheLeastOfTheEightKeys) {
    Notes left_out;
    const std::string bytes = write_game(read_game(kSmall).record, Format::YixinDatabase, left_out);
    EXPECT_TRUE(left_out.empty());
    EXPECT_THAT(bytes, HasSubstr("\2\17\17\6\6\7\7\6\7\x15\0w\xD8\x8A\0\0@BTXT@55A\b花月"s));
    EXPECT_THAT(error_of([&] { write_game({.rule = Rule::Caro}, Format::YixinDatabase, left_out); }),
                HasSubstr("use .sgf"));
}

TEST(YixinDatabase, LosesNoPositionOrCommentOfARandomTree) {
    Random random(9);
    for (int round = 0; round < 15; ++round) {
        Record record{.rule = Rule::Standard, .start = Board(random.between(9, 20))};
        std::vector<GameTree::Node> nodes{GameTree::kRoot};
        for (int count = 0; count < 40; ++count) {
            const GameTree::Node parent = random.pick(nodes);
            const Game game = record.game_at(parent);
            const Point point = record.start.centre() + Point{random.between(-1, 1), random.between(-1, 1)};
            const bool passes = random.chance(5) && std::ranges::count(game.moves(), Move()) == 0;
            if (!game.is_legal(point)) continue;
            nodes.push_back(record.tree.add(parent, passes ? Move() : point));
            record.tree.set_comment(nodes.back(), "<" + std::to_string(nodes.back()) + ">");
        }
        Notes left_out;
        const std::string bytes = write_game(record, Format::YixinDatabase, left_out);
        const Record again = read_game(bytes).record;
        for (const GameTree::Node node : nodes) {
            std::string comments;
            for (const GameTree::Node twin : nodes_with(again, record.game_at(node)))
                comments += ' ' + again.tree.comment(twin);
            EXPECT_FALSE(comments.empty());
            EXPECT_THAT(comments, HasSubstr(record.tree.comment(node)));
        }
        EXPECT_EQ(write_game(again, Format::YixinDatabase, left_out), bytes);
    }
}

TEST(YixinDatabase, APositionThatNoneLeadsToGetsALineAndEachRuleATree) {
    const std::string bytes = database_of(
        {{"\0\17\17\1\1\7\7\2\3\6\7"s, "l\0\0\0\0far"s}, {"\0\17\17\7\7"s, ""}, {"\1\24\24\11\11", "d"}});
    const Document first = read_game(bytes);
    EXPECT_EQ(first.source.games, 2U);
    EXPECT_EQ(first.record.tree.main_line().at(0), at("h8"));
    EXPECT_EQ(first.record.tree.comment(first.record.tree.main_end()), "far");
    EXPECT_EQ(read_game(bytes, {.game = 1}).record.start.size(), 20);
    const TempFolder folder;
    EXPECT_EQ(load_games(folder.write("two.db", bytes)).document(1).record.rule, Rule::Standard);
}

TEST(YixinDatabase, NoLineGoesThroughAFoulIfAnotherWayIsLegal) {
    Notes left_out;
    const Game legal = game_of("c8 a1 d8 a3 e8 a5 c7 a7 c6 o1 k3", Rule::Renju);
    Record record = read_game("(;RU[Renju](;B[dh];W[ao];B[eh];W[am];B[ci];W[ak];B[cj];W[ai]))").record;
    GameTree::Node end = GameTree::kRoot;
    for (const Move move : legal.moves()) end = record.tree.add(end, move);
    const Record alone{Rule::Renju, legal.board(), legal.to_move()};
    for (const Record& written : {record, alone})
        EXPECT_EQ(
            nodes_with(read_game(write_game(written, Format::YixinDatabase, left_out)).record, legal).size(),
            1U);
}

TEST(YixinDatabase, SaysWhatItCouldNotRead) {
    const Document cut = read_game(kSmall.substr(0, kSmall.size() - 3));
    EXPECT_THAT(cut.notes.at(0), HasSubstr("cut off"));
    EXPECT_TRUE(cut.record.tree.main_length() == 2 && cut.source.unread.contains(Unread::Rest));
    const Document odd = read_game(database_of(
        {{"\0\17\17\7\7"s, ""}, {"\0\17\17\7\7\7\7"s, ""}, {"\0\17\17\7\7"s, "d"}, {"\0\17\20\7\7"s, ""}}));
    EXPECT_THAT(odd.notes.at(0), HasSubstr("left out: 3"));
    const Document old =
        read_game(database_of({{"\0\17\17\7\7"s, "\xFF\0\0\0\0\xBB\xA8\xD4\xC2"s}}), {.encoding = "GBK"});
    EXPECT_EQ(old.record.tree.comment(old.record.tree.main_end()), "花月");
    EXPECT_THAT(error_of([] { read_game("SQLite format 3\0\20\0"s, {.hint = Format::YixinDatabase}); }),
                HasSubstr("not a Yixin database"));
}

}  // namespace
}  // namespace gomoku::records
