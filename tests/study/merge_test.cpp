#include <set>

#include <gmock/gmock.h>

#include "gomoku/study/position_notes.hpp"
#include "gomoku/study/text_search.hpp"
#include "support/games.hpp"
#include "support/studies.hpp"

namespace gomoku::study {
namespace {

using records::GameTree;
using testing::HasSubstr;

records::Record tree_in(std::string_view sgf) {
    return records::read_game(sgf).record;
}

/// Crowded around the centre, so that mirror images and transpositions abound.
records::Record random_tree(Random& random) {
    records::Record record;
    const auto point = [&] {
        return record.start.centre() + Point{random.between(-1, 1), random.between(-1, 1)};
    };
    for (int line = 0; line < 12; ++line) {
        GameTree::Node node = GameTree::kRoot;
        for (int ply = random.between(1, 5); ply > 0; --ply) {
            const Move move = random.chance(5) ? Move() : point();
            if (move && !record.position_at(node).board().is_free(*move)) continue;
            node = record.tree.add(node, move);
        }
        record.tree.set_comment(node, random.pick(std::array{"good", "good enough", "bad\n\nidea", "五"}));
        std::vector<records::Property> properties = record.tree.properties(node);
        records::set_label(properties, point(), random.pick(std::array{"A", "AB", "B"}));
        record.tree.set_properties(node, std::move(properties));
    }
    return record;
}

/// Whether `node` of `part`, and all below it, is at `place` of `whole` when it is turned.
bool holds(const records::Record& whole, GameTree::Node place, const records::Record& part,
           GameTree::Node node, Symmetry turn) {
    const int size = whole.start.size();
    for (const std::string_view word : split(part.tree.comment(node))) {
        if (whole.tree.comment(place).find(word) == std::string::npos) return false;
    }
    records::Markup markup = records::markup_in(whole.tree.properties(place), whole.start);
    for (const auto& [point, label] : records::markup_in(part.tree.properties(node), part.start).labels) {
        if (markup.labels[turn(point, size)].find(label) == std::string::npos) return false;
    }
    const PositionKey key = key_at(whole, place);
    return std::ranges::all_of(part.tree.children(node).all(), [&](GameTree::Node child) {
        return std::ranges::any_of(kSymmetries, [&](Symmetry mirror) {
            const Move move = part.tree.move(child);
            const auto reply =
                whole.tree.reply_with(place, move ? Move(turn.then(mirror)(*move, size)) : move);
            return key.is_kept_by(mirror) && reply && holds(whole, *reply, part, child, turn.then(mirror));
        });
    });
}

TEST(Merge, LosesNothingOfEitherSideChangesNothingTwiceAndIsUndoneInOneStep) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const records::Record ours = random_tree(random);
        const records::Record theirs = random_tree(random);
        Editor editor(ours);
        editor.apply(edit::Merge::of(theirs));
        const std::string merged = records::write_sgf(editor.record());
        for (const records::Record* part : {&ours, &theirs})
            ASSERT_TRUE(holds(editor.record(), GameTree::kRoot, *part, GameTree::kRoot, {})) << round;

        editor.apply(edit::Merge::of(theirs));
        ASSERT_EQ(records::write_sgf(editor.record()), merged) << round;
        editor.undo();
        ASSERT_EQ(records::write_sgf(editor.record()), records::write_sgf(ours)) << round;
        editor.redo();
        ASSERT_EQ(records::write_sgf(editor.record()), merged) << round;
    }
}

TEST(Merge, TurnsAMirroredBranchAndKeepsBothComments) {
    Editor editor(tree_in("(;;B[hh];W[hg];B[ig]C[ours]LB[ii:A])"));
    editor.apply(edit::Merge::of(tree_in("(;;B[hh];W[hg];B[gg]C[theirs]LB[gi:B];W[fg])")));
    EXPECT_THAT(records::write_sgf(editor.record()), HasSubstr(";B[ig]LB[ii:A/B]C[ours\n\ntheirs];W[jg])"));
    EXPECT_THROW(editor.apply(edit::Merge::of(tree_in("(;SZ[19];B[aa])"))), Error);
}

TEST(Merge, OfALaterCopyDoublesNoComment) {
    Editor editor(tree_in("(;;B[hh]C[old\n\nmine])"));
    editor.apply(edit::Merge::of(tree_in("(;;B[hh]C[old\n\ntheirs])")));
    EXPECT_EQ(editor.tree().comment(editor.tree().main_end()), "old\n\nmine\n\ntheirs");
}

TEST(Merge, OfLinesAfterTheEndOfAGameLeavesItsEnd) {
    Editor editor(tree_in("(;;B[hh];W[aa])"));
    editor.apply(edit::Merge::of(tree_in("(;;B[hh];W[aa](;)(;B[ii]))")));
    EXPECT_EQ(editor.tree().main_length(), 2U);
}

TEST(TreeIndex, OutlastsAChangeOfTheBoard) {
    Editor editor(records::Record{});
    editor.apply(edit::SetUp{board_of("o1", ""), Colour::White});
    editor.apply(edit::Delete{});
    editor.apply(edit::Describe{.rule = Rule::Freestyle, .size = 9});
    editor.apply(edit::AddLine{{Point{0, 0}, Point{1, 1}, Point{2, 2}, Point{3, 3}, Point{4, 4}}});
    EXPECT_EQ(editor.find(PositionKey(editor.game())).size(), 1U);
    for (int edits = 0; edits < 3; ++edits) editor.undo();
    EXPECT_EQ(editor.find(PositionKey(editor.game())).size(), 1U);
    EXPECT_EQ(editor.game().board(), board_of("o1", ""));
}

TEST(PositionNotes, AreTheSameHoweverThePositionIsReachedOrTurned) {
    Editor editor(records::Record{});
    editor.apply(line_of("h8 h9 i9 g7 h10 j8 i11"));
    editor.apply(edit::Comment{"Kagetsu"});
    editor.apply(edit::Label{at("j10"), "A"});
    editor.apply(line_of("g9"));
    for (const auto& [line, label, next] : {std::tuple("h8 h9 i9 g7 i11 j8 h10", "j10", "g9"),
                                            std::tuple("h8 h9 g9 i7 g11 f8 h10", "f10", "i9")}) {
        editor.cursor().look_at(GameTree::kRoot);
        editor.apply(line_of(line));
        const PositionNotes notes(editor, editor.node());
        EXPECT_EQ(notes.other_comments, "Kagetsu");
        EXPECT_EQ(notes.markup.labels.at(at(label)), "A");
        EXPECT_EQ(notes.moves.at(0).move, at(next));
        EXPECT_EQ(notes.elsewhere.size(), 1U);
    }
    visit(editor.cursor(), "h8 h9 i9 g7 h10");
    editor.apply(edit::Delete{});
    visit(editor.cursor(), "h8 h9 i9 g7 i11 j8 h10");
    EXPECT_THAT(PositionNotes(editor, editor.node()).elsewhere, testing::IsEmpty());
}

TEST(TextSearch, FindsCommentsAndLabelsWhateverTheirCaseButNotWhatWasDeleted) {
    Editor editor(tree_in("(;;B[hh]C[First\nA Résumé](;W[hg]LB[aa:resume])(;W[ig]C[resume]))"));
    visit(editor.cursor(), "h8 i9");
    editor.apply(edit::Delete{});
    TextSearch search(editor.record());
    search.look_for("RESUME");
    while (!search.is_done()) search.go_on(Milliseconds(5));
    ASSERT_EQ(search.matches().size(), 2U);
    EXPECT_EQ(search.matches()[0].text, "A Résumé");
    EXPECT_EQ(editor.tree().move(search.matches()[1].node), at("h9"));
}

}  // namespace
}  // namespace gomoku::study
