#include "gomoku/gui/scenes/lesson_scene.hpp"

#include <fmt/format.h>

namespace gomoku::gui {

void LessonScene::add_introduction(Page& page, Box& panel) {
    add_label(page, panel.cut_top(20, 6), fmt::format("How to play · {} of {}", index_ + 1, pages_.size()),
              style::kSmall);
    add_label(page, panel.cut_top(38, 10), std::string(pages_[index_].title), style::kTitle);
    add_paragraph(page, panel, std::string(pages_[index_].text), style::kBody);
}

std::vector<Button> LessonScene::ways_on() {
    const Emphasis emphasis = is_solved() ? Emphasis::Primary : Emphasis::Plain;
    if (index_ + 1 == pages_.size())
        return {back_button("Menu"), {"Play a game", [this] { new_game(play::against_level(1)); }, emphasis}};
    return {back_button("Menu"), {"Next", [this] { begin(pages_[++index_].puzzle); }, emphasis}};
}

}  // namespace gomoku::gui
