#pragma once

#include "gomoku/gui/row_selection.hpp"
#include "gomoku/gui/scene.hpp"
#include "gomoku/play/game_list.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

/// The games of a file of many, with the one that is pointed at on the board.
class CollectionScene : public Scene {
  public:
    CollectionScene(Context& context, std::filesystem::path file, const records::EncodingChoice& encoding)
        : Scene(context), file_(std::move(file)), encoding_(encoding), games_(file_, encoding) {}

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override;
    std::vector<KeyHelp> keys() override { return {{"↑ ↓", tr("Choose a game")}}; }

  private:
    void open(std::size_t match);
    Node game_row(std::size_t match);
    Node games();
    Node preview();

    std::filesystem::path file_;
    records::EncodingChoice encoding_;
    play::GameList games_;
    std::string failure_;
    ui::TextField search_;
    std::string searched_;
    RowSelection selection_;
    std::size_t pointed_ = 0;
    std::optional<Vec> pointed_from_;
};

}  // namespace gomoku::gui
