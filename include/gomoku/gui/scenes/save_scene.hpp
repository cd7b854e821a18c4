#pragma once

#include "gomoku/gui/board_picture.hpp"
#include "gomoku/gui/scene.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

/// Asks for a name and a folder, and before a write loses anything.
class SaveScene : public Scene {
  public:
    Node build(const Viewport& viewport) override;

  protected:
    /// The name of `suggestion` is offered, and goes with its folder while it is left as it is.
    SaveScene(Context& context, std::string title, BoardPicture picture, std::filesystem::path suggestion,
              std::filesystem::path usual_folder);

    const std::string& typed() const { return field_.text(); }
    std::filesystem::path folder() const;

    /// For what is typed. Throws Error with the reason if that will not do.
    virtual std::string file_name() const = 0;
    /// Returns what the player must agree to first, if `accepted` does not cover it. Throws Error.
    virtual std::optional<records::Verdict> write(const std::filesystem::path& file,
                                                  const records::Verdict& accepted) = 0;
    virtual std::string advice() const = 0;
    /// Whether the game can open the file again. Otherwise a browser only offers to download it.
    virtual bool can_be_opened() const { return true; }

  private:
    Node destination() const;
    Node choices();
    void choose_folder();
    void download();
    void submit();
    void finish(const std::filesystem::path& file, const records::Verdict& accepted = {});
    void refuse(std::string reason);

    std::string title_;
    BoardPicture picture_;
    std::filesystem::path suggestion_;
    std::filesystem::path usual_folder_;
    std::filesystem::path chosen_folder_;
    ui::TextField field_;
    std::string refusal_;
    std::string refused_text_;  ///< The refusal goes once the name is changed.
};

}  // namespace gomoku::gui
