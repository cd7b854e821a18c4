#pragma once

#include "gomoku/gui/scenes/save_scene.hpp"

namespace gomoku::gui {

/// Saves a file for others, which is not then the home of what it holds.
class ExportScene : public SaveScene {
  public:
    /// Returns the verdict if there is no consent to it. Throws Error.
    using Write =
        std::function<std::optional<records::Verdict>(const std::filesystem::path&, const records::Consent&)>;

    struct Export {
        std::string title;
        /// Any text. It is offered if a file can have it.
        std::string name;
        /// The first is the usual one.
        std::vector<std::string> extensions;
        std::string advice;
        Write write;
        /// Without one, it starts in the folder that was used last.
        std::filesystem::path folder{};
        /// Shows where the file went. Without it, that takes a dialog.
        std::function<void(std::string)> tell{};
    };

    ExportScene(Context& context, BoardPicture picture, Export what);

    /// For a file that holds no game: `weigh` tells what `write` would destroy.
    static Write replacing(records::Verdict (*weigh)(const std::filesystem::path&),
                           std::function<void(const std::filesystem::path&)> write);

  private:
    std::string file_name() const override;
    std::optional<records::Verdict> write(const std::filesystem::path& file,
                                          const records::Verdict& accepted) override;
    std::string advice() const override { return what_.advice; }
    bool can_be_opened() const override { return false; }

    Export what_;
};

}  // namespace gomoku::gui
