#pragma once

#include "gomoku/gui/scene.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

/// Sets the context's filter for games, and shows how many of a collection it lets through.
class FilterScene : public Scene {
  public:
    FilterScene(Context& context, std::shared_ptr<const study::Collection> games);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;

  private:
    void show(const study::GameFilter& filter);
    Node suggestions(double row_height);

    std::shared_ptr<const study::Collection> games_;
    study::GameFilter& filter_ = context().game_filter;
    ui::TextField player_;
    ui::TextField first_year_;
    ui::TextField last_year_;
    std::optional<study::GameFilter> counted_;
    std::size_t count_ = 0;
    std::vector<study::Collection::Person> players_;
};

/// Leads there. It stands out while a filter is set.
Command filter_command(Scene& scene, std::shared_ptr<const study::Collection> games);

}  // namespace gomoku::gui
