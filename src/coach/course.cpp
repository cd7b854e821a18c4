#include "gomoku/coach/course.hpp"

#include "gomoku/base/translation.hpp"

namespace gomoku::coach {

namespace {

// The texts name no points, since the player chooses the notation.

std::vector<Page> basics_pages() {
    return {
        {"five", translatable("Five in a row"),
         translatable("The players take turns to place one stone. The first to get five in an unbroken row, "
                      "column or diagonal wins.\n\nYou are Black. Finish your five."),
         translatable("Four black stones stand in a diagonal line. Put the fifth at its free end."),
         translatable("That is the whole game. The rest is about forcing it."),
         puzzle_from("win 1 0 freestyle 9 black c3,d4,e5,f6 b2,e4,f4,d6")},
        {"four", translatable("The four"),
         translatable("Four stones that need one more are called a four. It must be blocked at "
                      "once.\n\nWhite has a four with a gap in it. Stop it."),
         translatable("Put your stone in the gap first."),
         translatable("Blocked. A four leaves the other player only one move."),
         puzzle_from("defend 1 0 freestyle 9 black b5,d7,f3,g8 c5,d5,f5,g5")},
        {"open-four", translatable("The open four"),
         translatable("A four with both ends free cannot be stopped: whichever end is blocked, the other "
                      "makes five.\n\nMake an open four, then win."),
         translatable("Add a stone next to one end of your row, so that it has no gap."),
         translatable("An open four always wins."),
         puzzle_from("win 2 0 freestyle 9 black d5,e5,f5 d4,e6,g7")},
        {"open-three", translatable("The open three"),
         translatable("Three stones with room on both sides can become an open four. So an open three must "
                      "be answered too.\n\nBlock White's."),
         translatable("Put your stone right next to one end of the three."),
         translatable("Safe. Look for open threes after every move, above all on the diagonals."),
         puzzle_from("defend 2 0 freestyle 9 black d4,g7,c3 d6,e5,f4")},
        {"double-three", translatable("The double three"),
         translatable("One threat is easily blocked; two at once are not. One stone can make two open "
                      "threes.\n\nFind the point where your lines cross, then win."),
         translatable("Look for the point that adds a stone to both of your twos."),
         translatable("Only one of the threes could be blocked. You know all you need for a first game!"),
         puzzle_from("win 3 0 freestyle 9 black c5,d5,e6,e7 f3,g3,h4,h5")},
    };
}

std::vector<Page> four_threes_pages() {
    return {
        {"four-three", translatable("A four and a three"),
         translatable(
             "One stone can make a four and an open three together. The four must be blocked, so there is no "
             "time to block the three.\n\nWhite has an open three, but a four comes first. Find the "
             "four-three, then win."),
         translatable("Look for the point where your three and your two would meet."),
         translatable("White had to block the four, and never had time for anything else."),
         puzzle_from("win 3 0 freestyle 9 black b4,c4,d4,e5,e6 a4,c8,g5,g6,g7")},
        {"split-three", translatable("A three with a gap"),
         translatable("Three stones with one gap between them are an open three too: filling the gap makes "
                      "an open four.\n\nFind the four-three, then win."),
         translatable("Lengthen your diagonal, and see which row the new stone stands in."),
         translatable("Threes with a gap are the ones that opponents overlook."),
         puzzle_from("win 3 0 freestyle 9 black c3,d4,e5,c6,d6 b2,d5,c5,f4,e3")},
        {"split-four", translatable("A four with a gap"),
         translatable("A four need not be unbroken either: the gap is then the one point that must be "
                      "blocked.\n\nFind the four-three, then win."),
         translatable("Look for a point that lies both in your long row and in your column."),
         translatable("White had to fill the gap, and had no time for the three."),
         puzzle_from("win 3 0 freestyle 9 black b5,c5,e5,f6,f7 a5,e6,g7,d3,e8")},
        {"stop-four-three", translatable("Stop it in time"),
         translatable("Once a four-three is on the board, it is too late. Look for the point where your "
                      "opponent's lines meet.\n\nWhite is one move from a four-three. Stop it."),
         translatable("Take the meeting point, or block one of the two lines that lead to it."),
         translatable("Safe. Before each move, ask what your opponent would do with a free one."),
         puzzle_from("defend 3 0 freestyle 9 black b4,e5,g5,e6,d3 c4,d4,e4,f5,f6")},
    };
}

std::vector<Page> wins_by_fours_pages() {
    return {
        {"double-four", translatable("The double four"),
         translatable("A three that is blocked at one end can still become a four. Two of those at once "
                      "cannot be stopped.\n\nMake a double four, then win."),
         translatable("Look for the point where your row and your column would meet."),
         translatable("White could block only one of them."),
         puzzle_from("win 2 0 freestyle 9 black b5,c5,d5,e2,e3,e4 a5,e1,d4,c3,g4,d7")},
        {"chain", translatable("One four after another"),
         translatable("Each four leaves just one answer, so you can see exactly what will happen. Players "
                      "call a win by fours a VCF.\n\nWin with nothing but fours."),
         translatable("Look for a four that also adds a stone to your column."),
         translatable("The first four put the stone there that the second one needed."),
         puzzle_from("win 3 0 freestyle 9 black b3,c3,d3,e5,e6,f5,g6 a3,e7,d4,f6,c6,h7,d5")},
        {"long-chain", translatable("Read it to the end"),
         translatable("A four that leads nowhere is spent for ever. Follow the chain in your head before you "
                      "begin it.\n\nWin with nothing but fours."),
         translatable("Find each four that you can make, and see which of them give you a new three."),
         translatable("Every one of White's moves was forced."),
         puzzle_from("win 4 0 freestyle 9 black d6,f6,d5,e5,f5,d4,f4 d7,g7,e6,c5,e4,f3,g3")},
    };
}

std::vector<Page> wins_by_threats_pages() {
    return {
        {"three-first", translatable("Begin with a three"),
         translatable(
             "An open three forces an answer too, though it leaves a choice of blocks. Players call a win by "
             "threes and fours a VCT.\n\nMake an open three that prepares a double threat, then win."),
         translatable("Look for an open three whose new stone also lies in line with another of yours."),
         translatable("Each move was a threat, until there were two at once."),
         puzzle_from("win 4 0 freestyle 9 black e7,e6,d5,d4,f4,d3 f6,c5,e5,f5,e4,d2")},
        {"quiet-move", translatable("A quiet move"),
         translatable("A move that makes no three and no four can still be a threat, if it prepares a double "
                      "one.\n\nFind the quiet move, then win with threes and fours."),
         translatable("Look for the point that starts new lines with several of your stones at once."),
         translatable("There were too many threats in store for one stone to stop."),
         puzzle_from("win 5 0 freestyle 9 black d6,e6,f5,c4,d4,e4 d7,f6,d5,e5,f4,d3")},
    };
}

std::vector<Page> defences_pages() {
    return {
        {"which-end", translatable("Which end to block"),
         translatable("A blocked three can still become a four at its other end, and that four may start an "
                      "attack.\n\nOnly one end of White's open three is safe. Block it there."),
         translatable("Block on the side where White has more stones."),
         translatable("White can now grow only towards the empty side."),
         puzzle_from("defend 2 0 freestyle 11 black g8,g6,f5,e4,g4,f3 f7,g7,h7,e6,d5,g5")},
        {"counter-four", translatable("The counter-four"),
         translatable("A four must be answered even in the middle of an attack. If it also blocks, you get "
                      "two moves for one.\n\nWhite has two open threes. Stop them both."),
         translatable("Look for a four of yours that touches one of the threes."),
         translatable("The four blocked one three, and won the time to block the other."),
         puzzle_from("defend 2 0 freestyle 9 black e2,e3,e4,c7,g8,h3 e1,b5,c5,d5,g7,g6,g5")},
        {"fours-first", translatable("Fours come first"),
         translatable("Before you block a three, look at your own fours. While they last, your opponent "
                      "cannot go on.\n\nWhite has an open three. Win before it matters."),
         translatable("Only fours are quick enough. One of your diagonals has a gap."),
         translatable("White never had time to use the three."),
         puzzle_from("win 5 0 freestyle 9 black d7,e6,c5,d5,f5,c4,g3 f7,g6,g5,e4,f4,g4,d3")},
    };
}

std::vector<Page> fouls_pages() {
    return {
        {"forbidden", translatable("No double three"),
         translatable(
             "Black moves first, and Renju makes up for that. Black may not make a double three or a double "
             "four; such points are crossed out. A four-three is allowed.\n\nWin as Black."),
         translatable("Look for a point that makes a four and a three, not two threes."),
         translatable("In Renju the four-three is Black's usual way to win."),
         puzzle_from("win 3 0 renju 9 black b3,c3,d3,e4,e5,f6,g6 a3,f5,d5,c7,h4,g8,d4")},
        {"overline", translatable("Exactly five"),
         translatable("Six or more in a row is an overline. In Renju it wins for White, but is forbidden to "
                      "Black.\n\nMake exactly five."),
         translatable("Count the stones on both sides of each gap."),
         translatable("Five wins, even where it would also make a foul."),
         puzzle_from("win 1 0 renju 9 black b5,c5,d5,f5,g5,h2,h3,h4,h6 a5,h1,d4,f4,e6,c6,g7,e2,b3")},
        {"foul-trap", translatable("The foul trap"),
         translatable("Black may not play a forbidden point even to block.\n\nYou are White. Make a four "
                      "that could only be blocked on such a point, then win."),
         translatable("Black's two twos meet on your diagonal. Leave that point as the gap in your four."),
         translatable("The block would have been a double three, so Black could not play it."),
         puzzle_from("win 2 0 renju 9 white i1,c5,d5,e6,e7 h2,g3,f4,b8,g7")},
        {"escape", translatable("Out of the trap"),
         translatable("As Black, watch every white line that runs through a forbidden point.\n\nWhite is "
                      "about to make a four that you may not block. Stop it now."),
         translatable("White's column leads to the point where you would make six."),
         translatable("With the forbidden point in its way, that three was as dangerous as an open one."),
         puzzle_from("defend 2 0 renju 9 black b5,c5,d5,f5,g5 e2,e3,e1,a5,h7")},
    };
}

std::vector<Page> swap2_pages() {
    return {
        {.key = "swap2-black",
         .title = translatable("One cuts, the other chooses"),
         .text = translatable("Black can force a win from an empty board, so tournaments begin differently. "
                              "In Swap2 one player places two black stones and a white one, and the other "
                              "picks a colour. White moves next.\n\nWhich do you take?"),
         .puzzle = puzzle_from("win 1 0 freestyle 15 white h8,i7 h9"),
         .answers =
             {{translatable("Take Black"),
               translatable("Black's stones work together in the centre, and Black is well ahead."), true},
              {translatable("Take White"),
               translatable(
                   "Moving next does not make up for two black stones that work together in the centre.")}}},
        {.key = "swap2-white",
         .title = translatable("Count what works"),
         .text = translatable("A stone near the edge has room for few lines. Count the stones that will take "
                              "part in the fight.\n\nWhich do you take?"),
         .puzzle = puzzle_from("win 1 0 freestyle 15 white b14,n2 h8"),
         .answers =
             {{translatable("Take Black"),
               translatable("Black has two stones, but both are too far away to help.")},
              {translatable("Take White"),
               translatable(
                   "White has the centre and the next move, and Black's stones are too far away to help."),
               true}}},
        {.key = "swap2-two",
         .title = translatable("Hand the choice back"),
         .text = translatable(
             "A good opener leaves a position that is even, and may have studied it. You may also add a "
             "white and a black stone, and make the opener choose.\n\nThis one is even. What do you do?"),
         .puzzle = puzzle_from("win 1 0 freestyle 15 white h8,k11 i9"),
         .answers = {{translatable("Take Black"),
                      translatable("That is playable. But if the opener has studied this position, adding "
                                   "two stones takes that away."),
                      true},
                     {translatable("Take White"),
                      translatable("That is playable. But if the opener has studied this position, adding "
                                   "two stones takes that away."),
                      true},
                     {translatable("Add two stones"),
                      translatable("Now the position is new to you both. Keep it even, because your opponent "
                                   "picks the colour."),
                      true}}},
    };
}

}  // namespace

const std::vector<Chapter>& course() {
    static const std::vector<Chapter> chapters{
        {translatable("The basics"), basics_pages()},
        {translatable("The four-three"), four_threes_pages()},
        {translatable("Wins by fours"), wins_by_fours_pages()},
        {translatable("Wins by threats"), wins_by_threats_pages()},
        {translatable("Defending with fours"), defences_pages()},
        {translatable("Renju's fouls"), fouls_pages()},
        {translatable("Swap2"), swap2_pages()},
    };
    return chapters;
}

}  // namespace gomoku::coach
