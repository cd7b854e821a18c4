#include <fmt/format.h>
#include <gtest/gtest.h>

#ifndef _WIN32
#include <iconv.h>
#endif

#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_file.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace gomoku::records {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string encoded(std::string text, const char* encoding) {
#ifdef _WIN32
    needs_posix("iconv");
    return text + encoding;
#else
    iconv_t handle = ::iconv_open(encoding, "UTF-8");
    std::string bytes(4 * text.size(), '\0');
    char* from = text.data();
    char* to = bytes.data();
    std::size_t from_left = text.size();
    std::size_t to_left = bytes.size();
    ::iconv(handle, &from, &from_left, &to, &to_left);
    ::iconv_close(handle);
    EXPECT_EQ(from_left, 0U) << encoding;
    return bytes.substr(0, bytes.size() - to_left);
#endif
}

std::string first_comment(const Document& read) {
    return read.record.tree.comment(read.record.tree.children(GameTree::kRoot).all().at(0));
}

TEST(Encoding, ASentenceIsEnoughToTellByAndGetsANote) {
    const std::vector<std::pair<std::string, const char*>> sentences{
        {"这一步太慢了，黑棋应当在右边做出活三", "GBK"},
        {"這一步太慢了，黑棋應當在右邊做出活三", "BIG5"},
        {"この手は遅いので、黒は右側で三を作るべきでした", "CP932"},
        {"이 수는 너무 느려서 흑은 오른쪽에 삼을 만들어야 했습니다", "CP949"},
        {"Этот ход слишком медленный, нужно было строить тройку", "CP1251"},
        {"Tenhle tah je příliš pomalý, černý měl útočit zprava", "CP1250"},
    };
    for (const auto& [sentence, encoding] : sentences) {
        const std::string bytes = encoded(sentence, encoding);
        const std::string library =
            std::string("\x78\x08") + bytes + std::string(2 - bytes.size() % 2, '\0') + "\x69\x40";
        for (const std::string& file :
             {"(;B[hh]C[" + bytes + "];W[ig])", "(;CA[UTF-8];B[hh]C[" + bytes + "];W[ig])", library}) {
            const Document read = read_game(file);
            EXPECT_EQ(first_comment(read), sentence);
            EXPECT_EQ(read.record.tree.main_length(), 2U);
            EXPECT_THAT(read.notes, ElementsAre(HasSubstr("is read as")));
        }
    }
}

TEST(Encoding, ADeclaredOneIsUsedBeforeParsing) {
    // In the first two, a second byte is a backslash or a closing bracket.
    for (const auto& [text, declared, encoding] :
         {std::tuple{"①表ゾ", "Shift_JIS", "CP932"},
          {"五子乚", "gb2312", "GBK"},
          {"Kalniņš", "ISO-8859-13", "ISO-8859-13"},
          {"C’est très bien joué, félicitations", "ISO-8859-1", "CP1252"},
          {"Việt", "windows-1258", "CP1258"}}) {
        const Document read =
            read_game(encoded(fmt::format("(;CA[{}];B[hh]C[{}];W[ig])", declared, text), encoding));
        EXPECT_EQ(first_comment(read), text);
        EXPECT_THAT(read.notes, ElementsAre(HasSubstr("is read as")));
    }
}

TEST(Encoding, EachGameOfACollectionMayHaveItsOwn) {
    const std::string bytes = encoded("(;CA[CP1251];B[hh]C[Ходы](;W[aa])(;W[bb]))", "CP1251") +
                              encoded("( ;PB[表]CA[Shift_JIS];B[hh]C[:) 能];W[ii])", "CP932") +
                              "(;;B[hh]C[五])" + encoded("(;;B[hh]C[Пас])", "CP1251");
    std::vector<std::string> comments(4);
    for (std::size_t game = 0; game < 4; ++game)
        comments[game] = first_comment(read_game(bytes, {.game = game}));
    EXPECT_THAT(comments, ElementsAre("Ходы", ":) 能", "五", "Пас"));
    EXPECT_THAT(SgfFile(bytes).later_games(),
                testing::StartsWith("( ;PB[表]CA[UTF-8];B[hh]C[:) 能];W[ii])\n"));
}

TEST(Encoding, UnicodeOutweighsADeclarationAndGetsNoNote) {
    const std::string game = "(;CA[gb2312];B[hh]C[黑棋])";
    for (const std::string& file : {game, "\uFEFF" + game, encoded("\uFEFF" + game, "UTF-16LE")}) {
        const Document read = read_game(file);
        EXPECT_EQ(first_comment(read), "黑棋");
        EXPECT_THAT(read.notes, IsEmpty());
    }
    EXPECT_THAT(read_game("(;CA[Shift_JIS];B[hh]C[plain])").notes, IsEmpty());
}

TEST(Encoding, TheUserHasTheLastWord) {
    // In GBK, this name happens to be UTF-8 as well.
    const std::string game = "(;B[hh]C[谢伟])";
    for (const std::string& file : {encoded(game, "GBK"), encoded("(;CA[ISO-8859-2]" + game.substr(1), "GBK"),
                                    encoded("(;CA[UTF-8]" + game.substr(1), "GBK")}) {
        const Document read = read_game(file, {.encoding = "GBK"});
        EXPECT_EQ(first_comment(read), "谢伟");
        EXPECT_THAT(read.notes, ElementsAre(HasSubstr("is read as GB18030")));
    }
    EXPECT_EQ(first_comment(read_game(encoded(game, "UTF-16BE"), {.encoding = "UTF-16BE"})), "谢伟");
}

TEST(Encoding, AFaultInDoubtfulTextNamesWhatWasAssumed) {
    EXPECT_THAT(error_of([] { read_game(encoded("(;B[hh]C[乚])", "GBK"), {.encoding = "CP1251"}); }),
                HasSubstr("taken to be CP1251"));
}

}  // namespace
}  // namespace gomoku::records
