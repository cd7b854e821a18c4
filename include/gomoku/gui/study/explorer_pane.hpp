#pragma once

#include "gomoku/gui/scene.hpp"
#include "gomoku/gui/study/study_view.hpp"
#include "gomoku/study/book.hpp"
#include "gomoku/study/habits.hpp"
#include "gomoku/study/reading_job.hpp"

namespace gomoku::gui {

/// What the book, the player's games or a file of games has to say about the position on show.
class ExplorerPane : public Pane {
  public:
    enum class Source : std::uint8_t { Book, OwnGames, File };

    ExplorerPane(Scene& scene, StudyView& view);

    void use(Source source);
    bool is_pointed_at() const { return hovered_.has_value(); }
    void pause() override { hovered_.reset(); }
    double least_height(const Viewport& viewport) const override { return 86 + 2 * viewport.row_height(); }
    Node build(const Viewport& viewport, const Stage& stage, double width) override;
    Wake update(Milliseconds elapsed) override;
    void mark(BoardPicture& picture, Move pointed) const override;

  private:
    /// A next move: from the book with a chance, or from games with their results.
    struct Entry {
        Point point;
        std::optional<int> chance{};
        std::optional<study::Tally> tally{};
    };

    void read(const std::filesystem::path& file, const std::string& encoding);
    void ask_for_database();
    void look_up(const Game& game);
    void open_game(std::size_t number);
    std::string habits() const;
    std::string summary() const;
    Node sources(double row_height);
    Node move_row(const Entry& entry, double height);
    Node entries(double row_height);

    Scene& scene_;
    StudyView& view_;
    Source source_ = Source::Book;
    /// Null for the book.
    std::shared_ptr<const study::Collection> games_;
    study::ReadingJob<study::Collection> reading_;
    /// What is being read; empty for the player's own games.
    std::filesystem::path file_;

    std::vector<study::Databases::Known> remembered_ = view_.context.databases().list();
    /// The one that `selection_` is for.
    std::optional<study::GameFilter> filter_;
    /// That of the database, while the player's own games are on show.
    std::optional<study::GameFilter> put_aside_;
    study::Selection selection_;
    study::Habits habits_;
    std::optional<Game> position_;
    study::Exploration found_;
    std::vector<Entry> moves_;
    Move hovered_;
};

}  // namespace gomoku::gui
