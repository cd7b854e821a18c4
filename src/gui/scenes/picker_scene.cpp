#include "gomoku/gui/scenes/picker_scene.hpp"

#include "gomoku/gui/board_view.hpp"

namespace gomoku::gui {

PickerScene::PickerScene(Context& context, ChooseFile choose) : Scene(context), choose_(std::move(choose)) {
    context.platform.pick_file();
}

bool PickerScene::on_drop(const std::filesystem::path& file) {
    choose_(*this, file);
    return true;
}

Node PickerScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.may_crop = true, .is_brief = true});
    return stage.assemble(BoardView::still(context(), {.notation = context().settings->notation}),
                          stage.form(going_back(), tr("Open a file"),
                                     empty_list(Icon::File, tr("A game, a library or a database"),
                                                tr("The file stays on this device.")),
                                     ui::button({"pick", tr("Open a file…"), context().platform.pick_file,
                                                 Icon::Folder, Emphasis::Primary})));
}

}  // namespace gomoku::gui
