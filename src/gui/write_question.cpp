#include "gomoku/gui/write_question.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace gomoku::gui {

Dialog write_question(const records::Verdict& verdict, const std::filesystem::path& file, Callback write,
                      const std::function<void(const std::filesystem::path&)>& rename) {
    const bool replaces = !verdict.spares_the_target();
    records::Notes lines;
    if (replaces) lines.push_back(tr("{file} already exists.", {{"file", file.filename().string()}}));
    for (const records::Notes& more : {verdict.lost, verdict.replaced, verdict.left_out})
        lines.insert(lines.end(), more.begin(), more.end());
    std::filesystem::path other = file;
    if (!verdict.left_out.empty()) other.replace_extension(".sgf");
    const Command elsewhere{"save-as",
                            replaces ? tr("Another name…") : tr("Save as SGF…"),
                            [rename, other] { rename(os::free_name(other)); },
                            {},
                            Emphasis::Primary};
    return {replaces ? tr("Replace this save?") : tr("Save without these?"),
            fmt::to_string(fmt::join(lines, "\n\n")),
            {{"keep", replaces ? tr("Keep it") : tr("Cancel"), {}},
             {"replace", replaces ? tr("Replace") : tr("Save anyway"), std::move(write)},
             elsewhere}};
}

}  // namespace gomoku::gui
