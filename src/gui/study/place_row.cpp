#include "gomoku/gui/study/place_row.hpp"

namespace gomoku::gui {

Node place_row(std::string id, const std::string& title, std::string details, Callback go, Tone tone) {
    Node row = ui::column(1, ui::text(title, ui::kStrong).elided(),
                          ui::text(std::move(details), ui::kSmall.in(tone)));
    row.role = ui::Role::Button;
    row.label = title;
    row.focusable = true;
    row.press = std::move(go);
    return std::move(row).named(std::move(id)).padded(12, 6).at_least(0, ui::kTarget).filled(Tone::Well);
}

std::string title_among(const std::vector<std::filesystem::path>& files, const std::filesystem::path& file) {
    std::filesystem::path shown;
    std::filesystem::path folder = file.parent_path();
    const auto has_namesake = [&] {
        const std::string end = '/' + (shown / file.filename()).generic_string();
        return std::ranges::any_of(files, [&](const std::filesystem::path& other) {
            return other.generic_string().ends_with(end) && other != file;
        });
    };
    for (; folder.has_filename() && has_namesake(); folder = folder.parent_path())
        shown = shown.empty() ? folder.filename() : folder.filename() / shown;
    return file.filename().string() + (shown.empty() ? "" : " · " + shown.string());
}

}  // namespace gomoku::gui
