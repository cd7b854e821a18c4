#pragma once

#include "gomoku/gui/row_selection.hpp"
#include "gomoku/gui/scene.hpp"
#include "gomoku/study/reading_job.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

/// The games of a file of many, with the one that is pointed at on the board.
class CollectionScene : public Scene {
  public:
    /// What happens if the file turns out to hold just one.
    enum class LoneGame : std::uint8_t { IsPlayed, IsStudied };

    CollectionScene(Context& context, std::filesystem::path file, const std::string& encoding,
                    LoneGame lone_game);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override;
    std::vector<KeyHelp> keys() override { return {{"↑ ↓", tr("Choose a game")}}; }
    void reopen(Scene& chooser, const std::filesystem::path& file, const std::string& encoding) override;
    void on_show() override;

  private:
    void read(const std::string& encoding);
    void take(study::Collection games);
    void open(std::size_t number);
    void explore();
    Node games();
    Node preview();

    std::filesystem::path file_;
    std::string encoding_;
    LoneGame lone_game_;
    bool has_passed_on_ = false;
    bool has_told_ = false;
    study::ReadingJob<study::Collection> reading_;
    std::string failure_;
    std::shared_ptr<const study::Collection> games_;
    ui::TextField search_;
    std::optional<study::GameFilter> searched_;
    std::vector<std::size_t> matches_;
    RowSelection selection_;
};

}  // namespace gomoku::gui
