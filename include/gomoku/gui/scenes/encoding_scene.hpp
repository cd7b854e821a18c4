#pragma once

#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// Shows a file's text in each of the usual encodings. The one that the player picks opens the file again.
class EncodingScene : public Scene {
  public:
    /// `teller` is the scene below, which opens the file again.
    EncodingScene(Context& context, Scene& teller, std::filesystem::path file,
                  records::AssumedEncoding assumed)
        : Scene(context), teller_(teller), file_(std::move(file)), assumed_(std::move(assumed)) {}

    Node build(const Viewport& viewport) override;

  private:
    Scene& teller_;
    std::filesystem::path file_;
    records::AssumedEncoding assumed_;
};

/// The first value or line of `sample`, read in `encoding`.
std::string sample_text(std::string_view sample, const std::string& encoding);

}  // namespace gomoku::gui
