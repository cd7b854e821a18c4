#pragma once

#include "gomoku/coach/problem_set.hpp"
#include "gomoku/gui/scene.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

/// A set as a link, a QR code and a file.
class HandOutScene : public Scene {
  public:
    HandOutScene(Context& context, coach::ProblemSet set);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;

  private:
    void make_link();
    void save();
    std::string advice() const;

    coach::ProblemSet set_;
    ui::TextField site_;
    /// What the field held when the link was made.
    std::string linked_site_;
    std::string fault_;
    std::string link_;
    /// Absent if the link leads to no page, or is too long.
    Node qr_code_;
    bool has_copied_ = false;
};

}  // namespace gomoku::gui
