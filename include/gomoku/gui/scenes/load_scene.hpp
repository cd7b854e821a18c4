#pragma once

#include <map>

#include "gomoku/gui/scene.hpp"
#include "gomoku/gui/scroller.hpp"
#include "gomoku/play/job.hpp"
#include "gomoku/play/library.hpp"

namespace gomoku::gui {

/// The saved and the recent games. Only the files in view are read, the large ones in the background.
class LoadScene : public Scene {
  public:
    explicit LoadScene(Context& context) : Scene(context) { list(false); }

    void build(Page& page) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override;
    void on_wheel(int rows) override { scroller_.scroll(rows); }

  private:
    struct Summary {
        std::string title;
        std::string details{};
        std::optional<Board> board{};  ///< Nothing if the file cannot be read.
    };

    void list(bool recent);
    const play::SaveFile& file(int index) const { return files_.at(static_cast<std::size_t>(index)); }
    static Summary summarise(const std::filesystem::path& file, bool recent,
                             const play::OpenOptions& options);
    Summary summary(int index);
    void add_row(Page& page, Box box, int index);
    void add_empty_list(Page& page, Box box) const;
    void load(int index);
    void confirm_delete(int index);
    std::filesystem::path folder() const {
        return recent_ ? context().folders.recent() : context().folders.saves();
    }

    bool recent_ = false;
    std::vector<play::SaveFile> files_;
    std::string failure_;  ///< Why the folder cannot be listed.
    std::map<std::filesystem::path, Summary> summaries_;
    play::Job<std::pair<std::filesystem::path, Summary>> reading_;
    Scroller scroller_;
    int selected_ = -1;  ///< The keyboard's row.
};

}  // namespace gomoku::gui
