#include "gomoku/gui/scenes/export_scene.hpp"

#include <algorithm>
#include "gomoku/base/text.hpp"
#include "gomoku/storage/library.hpp"

namespace gomoku::gui {

namespace {

std::filesystem::path first_folder(const Context& context, const ExportScene::Export& what) {
    return what.folder.empty() ? context.last_folder : what.folder;
}

std::filesystem::path suggested_file(const Context& context, const ExportScene::Export& what) {
    if (what.name.empty()) return {};
    try {
        return first_folder(context, what) / storage::checked_name(what.name + what.extensions.front());
    } catch (const Error&) {  // The player is left to think of a name.
        return {};
    }
}

}  // namespace

ExportScene::ExportScene(Context& context, BoardPicture picture, Export what)
    : SaveScene(context, what.title, std::move(picture), suggested_file(context, what),
                first_folder(context, what)),
      what_(std::move(what)) {}

ExportScene::Write ExportScene::replacing(records::Verdict (*weigh)(const std::filesystem::path&),
                                          std::function<void(const std::filesystem::path&)> write) {
    return [weigh, write = std::move(write)](
               const std::filesystem::path& file,
               const records::Consent& consent) -> std::optional<records::Verdict> {
        if (records::Verdict verdict = weigh(file); !consent(verdict)) return verdict;
        write(file);
        return std::nullopt;
    };
}

std::string ExportScene::file_name() const {
    const std::string name = storage::checked_name(typed());
    const auto is_its_end = [&](const std::string& extension) {
        return lower_case(name).ends_with(extension);
    };
    return std::ranges::any_of(what_.extensions, is_its_end) ? name : name + what_.extensions.front();
}

std::optional<records::Verdict> ExportScene::write(const std::filesystem::path& file,
                                                   const records::Verdict& accepted) {
    const bool is_download = context().platform.is_download(file);
    auto verdict = what_.write(
        file, [&](const records::Verdict& cost) { return is_download || cost.is_covered_by(accepted); });
    if (verdict || is_download) return verdict;
    context().last_folder = file.parent_path();
    if (what_.tell) {
        what_.tell(tr("Saved as {file}", {{"file", file.filename().string()}}));
    } else {
        context().problems.push_back(tr("Saved as {file}", {{"file", file.string()}}));
    }
    return std::nullopt;
}

}  // namespace gomoku::gui
