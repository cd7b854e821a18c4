#include "gomoku/ui/text_field.hpp"

#include "support/sheet.hpp"

namespace gomoku::ui {
namespace {

struct Field : Sheet {
    Field() {
        show([this] { return column(0, field.node("field", "Comment").at_least(0, 100)); });
    }

    void type(std::string_view text) {
        field.insert(text);
        lay_out();
    }

    TextField field{"", TextField::Lines::Many};
};

TEST_F(Field, TakesSeveralLinesAndMovesBetweenThem) {
    type("one\r\ntwo");
    for (const SDL_Keycode code : {SDLK_RETURN, SDLK_UP, SDLK_END}) press({code});
    type("!");
    for (const SDL_Keycode code : {SDLK_UP, SDLK_HOME}) press({code});
    type("¿");
    EXPECT_EQ(field.text(), "¿one\ntwo!\n");
}

TEST_F(Field, KeepsItsCursorInView) {
    for (int word = 0; word < 200; ++word) type("word ");
    EXPECT_TRUE(node("field").box.contains(field.caret().centre()));
    press({SDLK_HOME, true});
    EXPECT_NEAR(field.caret().y, node("field").padding.y, 0.01);
}

TEST_F(Field, ShowsACompositionAsItGrowsAndKeepsItOutOfTheText) {
    const double start = field.caret().x;
    field.compose("ごもく");
    field.compose("ごもくならべ");
    lay_out();
    EXPECT_NEAR(field.caret().x - start, canvas.typesetter().width_of("ごもくならべ", node("field").style),
                0.01);
    press({SDLK_BACKSPACE});
    EXPECT_EQ(field.text(), "");
    type("五目並べ");
    EXPECT_EQ(field.text(), "五目並べ");
}

TEST_F(Field, StopsAtItsLimitBetweenTwoCharacters) {
    type(std::string(TextField::kLongestText - 4, '\n') + "五五");
    EXPECT_TRUE(field.is_full());
    EXPECT_THAT(field.text(), testing::EndsWith("\n五"));
}

TEST_F(Field, TextInputIsOnOnlyWhileThereIsAField) {
    EXPECT_TRUE(SDL_IsTextInputActive());
    show([] { return text("No field"); });
    EXPECT_FALSE(SDL_IsTextInputActive());
}

}  // namespace
}  // namespace gomoku::ui
