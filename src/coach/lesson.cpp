#include "gomoku/coach/lesson.hpp"

#include "gomoku/rules/translation.hpp"

namespace gomoku::coach {

std::vector<LessonPage> lesson_pages() {
    return {
        {translatable("Five in a row"),
         translatable("The players take turns to place one stone. The first to get five in an unbroken row, "
                      "column or diagonal wins.\n\nYou are Black. Finish your five."),
         translatable("Four black stones stand in a diagonal line. Put the fifth at its free end."),
         translatable("That is the whole game. The rest is about forcing it."),
         puzzle_from("win 1 0 freestyle 9 black c3,d4,e5,f6 b2,e4,f4,d6")},
        {translatable("The four"),
         translatable("Four stones that need one more are called a four. It must be blocked at "
                      "once.\n\nWhite has a four with a gap in it. Stop it."),
         translatable("White can still fill the gap and make five. Put your stone there first."),
         translatable("Blocked. A four leaves the other player only one move."),
         puzzle_from("defend 1 0 freestyle 9 black b5,d7,f3,g8 c5,d5,f5,g5")},
        {translatable("The open four"),
         translatable("A four with both ends free cannot be stopped: whichever end is blocked, the other "
                      "makes five.\n\nMake an open four, then win."),
         translatable("Add a stone next to one end of your row, so that it has no gap."),
         translatable("An open four always wins."),
         puzzle_from("win 2 0 freestyle 9 black d5,e5,f5 d4,e6,g7")},
        {translatable("The open three"),
         translatable("Three stones with room on both sides can become an open four. So an open three must "
                      "be answered too.\n\nBlock White's."),
         translatable("White can still make an open four. Put your stone next to one end of the three."),
         translatable("Safe. Look for open threes after every move, above all on the diagonals."),
         puzzle_from("defend 2 0 freestyle 9 black d4,g7,c3 d6,e5,f4")},
        {translatable("Four and three"),
         translatable("One threat is easily blocked; two at once are not.\n\nFind the point that makes a "
                      "four and an open three together, then win."),
         translatable("Look for the point where your three and your two would meet. Then make an open four, "
                      "and five."),
         translatable("White had to block the four, and the three went through."),
         puzzle_from("win 3 0 freestyle 9 black b4,c4,d4,e5,e6 a4,c8,g5,g6,g7")},
        {translatable("Two threes"),
         translatable("One stone can also make two open threes. Only one of them can be blocked.\n\nFind the "
                      "point where your lines cross, then win."),
         translatable(
             "Look for the point that adds a stone to both of your twos. Then make an open four, and five."),
         translatable("You know all you need. Time for a game!"),
         puzzle_from("win 3 0 freestyle 9 black c5,d5,e6,e7 f3,g3,h4,h5")},
    };
}

}  // namespace gomoku::coach
