#include "gomoku/gui/scenes/save_scene.hpp"

#include <fmt/format.h>

#include "gomoku/gui/board_picture.hpp"
#include "gomoku/os/files.hpp"

namespace gomoku::gui {

void SaveScene::refuse(std::string reason) {
    refusal_ = std::move(reason);
    refused_text_ = field_.text();
}

void SaveScene::submit() {
    try {
        const play::SaveName name = play::save_name(field_.text(), play::usual_format(state_));
        if (!os::is_present(context().folders.saves() / name.file)) return write(name);
        ask({"Replace this save?",
             name.file + " already exists.",
             {{"Keep it", {}, Emphasis::Primary}, {"Replace", [this, name] { write(name); }}}});
    } catch (const Error& error) {
        refuse(error.what());
    }
}

void SaveScene::write(const play::SaveName& name) {
    try {
        play::prepare(context().folders.saves());
        for (std::string& note : play::save_game(state_, context().folders.saves() / name.file, name.format))
            context().problems.push_back(std::move(note));
        context().toast = "Saved as " + name.file;
        pop();
    } catch (const Error& error) {
        refuse(fmt::format("Not saved: {}.", error.what()));
    }
}

std::string SaveScene::destination() const {
    const std::string folder = context().folders.saves().string();
    try {
        return fmt::format("Saves as {} in\n{}",
                           play::save_name(field_.text(), play::usual_format(state_)).file, folder);
    } catch (const Error&) {
        return "Your saves are in\n" + folder;
    }
}

void SaveScene::build(Page& page) {
    Box form = add_sheet(page, "Save the game", 780, 400);
    const Box buttons = form.cut_bottom(46, 20);
    page.paint([this, box = form.cut_left(216, 26)](Canvas& canvas) {
        draw_thumbnail(canvas, box, state_.game().board());
    });
    field_.add_to(page, form.cut_top(54, 12), "Name");
    if (field_.text() == refused_text_) add_paragraph(page, form, refusal_, {15, palette::kBad, true});
    add_paragraph(page, form, destination(), style::kSmall, 60);
    if (const std::string beyond = play::beyond_classic(state_); !beyond.empty()) {
        add_paragraph(page, form,
                      fmt::format("A classic save cannot hold {}, so this game is saved as SGF.", beyond),
                      style::kSmall.in(palette::kAccent));
    } else {
        add_paragraph(
            page, form,
            "The whole game is kept. For a file that other programs can open, end the name in .sgf.",
            style::kSmall);
    }
    add_buttons(page, buttons, {back_button("Cancel"), {"Save", [this] { submit(); }, Emphasis::Primary}});
}

}  // namespace gomoku::gui
