#include "support/sheet.hpp"

namespace gomoku::ui {
namespace {

struct Pages : Sheet {
    /// A list of rows that are 50 high, and count their presses.
    Node numbers(int count, std::optional<int> reveal = {}) {
        const auto make = [this](int index) {
            ++made;
            return button({"row." + std::to_string(index), "Row", [this] { ++presses; }}).at_least(0, 50);
        };
        return column(0, list("list", {count, make, reveal}));
    }

    int made = 0;
    int presses = 0;
};

TEST_F(Pages, ARowMeasuresItsContentAndSharesOutTheRest) {
    show([] {
        return column(0, row(10, text("Name").named("fixed"), spacer().named("one"), spacer().named("two")));
    });
    EXPECT_EQ(node("fixed").box.width, canvas.typesetter().width_of("Name", kBody));
    EXPECT_NEAR(node("one").box.width, node("two").box.width, 0.01);
    EXPECT_NEAR(node("two").box.right(), 400, 0.05);
}

TEST_F(Pages, AListThatWouldScrollGetsTheRoomThatItsNeighbourLeavesEmpty) {
    int rows = 2;
    show([&] {
        Node both = column(0, scrolling("short", column(0).at_least(0, 100)), numbers(rows).grown());
        both.shares_by_need = true;
        return both;
    });
    for (const auto& [count, height] : {std::pair(2, 300), std::pair(8, 400), std::pair(1'000, 500)}) {
        rows = count;
        lay_out();
        EXPECT_NEAR(node("list").box.height, height, 0.01);
    }
    EXPECT_LT(made, 100);
}

TEST_F(Pages, ALongerTextWrapsAndMovesWhatIsBelow) {
    std::string words = "Short.";
    show([&] { return column(8, text(words).named("words"), text("Below").named("below")); });
    const double before = node("below").box.y;
    for (int word = 0; word < 30; ++word) words += " longer";
    lay_out();
    ASSERT_GT(node("words").lines.size(), 2U);
    EXPECT_NEAR(node("below").box.y - before, kBody.line_height() * double(node("words").lines.size() - 1),
                0.01);
}

TEST_F(Pages, ButtonsThatDoNotFitGoOnBelow) {
    const std::string label = "A button with a good many words";
    show([&] { return column(0, buttons({{"one", label, [] {}}, {"two", label, [] {}}})); });
    EXPECT_GT(node("two").box.y, node("one").box.bottom());
    EXPECT_NEAR(node("two").box.width, 400, 0.05);
}

TEST_F(Pages, AListMakesOnlyTheRowsInViewAndStopsAtItsEnds) {
    show([&] { return numbers(1'000'000, 500'000); });
    EXPECT_NEAR(node("row.500000").box.bottom(), 600, 0.01);
    EXPECT_LT(made, 50);
    show([&] { return numbers(20); });
    input.pointer_move(Vec{100, 100});
    for (const auto& [notches, top] : {std::pair{100, "row.8"}, {-100, "row.0"}}) {
        EXPECT_TRUE(input.wheel(notches));
        lay_out();
        EXPECT_NEAR(node(top).box.y, 0, 0.01);
    }
}

TEST_F(Pages, AFingerThatMovesScrollsAndDoesNotPress) {
    show([&] { return numbers(20); });
    for (const double lift_at : {295, 180}) {
        input.pointer_down({100, 290}, true, false);
        input.pointer_move(Vec{100, lift_at});
        lay_out();
        input.pointer_up({100, lift_at});
    }
    EXPECT_EQ(presses, 1);
    EXPECT_NEAR(node("row.3").box.y, 40, 0.01);
}

TEST_F(Pages, ADropDownListOpensPicksAndCloses) {
    std::size_t chosen = 0;
    show([&] {
        return column(0, drop_down(
                             "size", {{"s", "Small"}, {"m", "Middle"}, {"l", "Large"}}, chosen,
                             [&](std::size_t index) { chosen = index; }, kTarget));
    });
    click("size");
    click("size.m");
    EXPECT_EQ(node("size").label, "Middle");
    for (const SDL_Keycode code : {SDLK_TAB, SDLK_RETURN, SDLK_DOWN, SDLK_RETURN}) press({code});
    EXPECT_EQ(chosen, 2U);
    click("size");
    click_at({200, 590});
    EXPECT_EQ(node("size").label, "Large");
}

TEST_F(Pages, ATooltipComesAfterARestAndNamesTheShortcut) {
    show([] { return column(0, icon_button({"undo", "Undo", [] {}, Icon::Undo, {}, "Ctrl+Z"})); });
    input.pointer_move(node("undo").box.centre());
    EXPECT_FALSE(input.update(std::chrono::milliseconds(100)));
    EXPECT_TRUE(input.update(input.next_update()));
    lay_out();
    EXPECT_EQ(page.layers().back()->children.at(0).label, "Undo  ·  Ctrl+Z");
}

}  // namespace
}  // namespace gomoku::ui
