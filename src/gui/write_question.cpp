#include "gomoku/gui/write_question.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace gomoku::gui {

Dialog write_question(const records::Verdict& verdict, const std::filesystem::path& file, Callback write,
                      const std::function<void(const std::filesystem::path&)>& rename) {
    const bool replaces = !verdict.spares_the_target();
    records::Notes lines;
    if (replaces) lines.push_back(records::subject_of(verdict, file));
    for (const records::Notes& more : {verdict.lost, verdict.replaced, verdict.left_out})
        lines.insert(lines.end(), more.begin(), more.end());
    std::filesystem::path other = file;
    if (!verdict.left_out.empty()) other.replace_extension(".sgf");
    const Command elsewhere{"save-as",
                            replaces ? tr("Another name…") : tr("Save as SGF…"),
                            [rename, other] { rename(os::free_name(other)); },
                            {},
                            Emphasis::Primary};
    const bool adds = verdict.place && verdict.place->is_new;
    const bool overwrites = replaces && !adds;
    return {overwrites ? tr("Replace this save?")
            : adds     ? tr("Add this game?")
                       : tr("Save without these?"),
            fmt::to_string(fmt::join(lines, "\n\n")),
            {{"keep", tr("Cancel"), {}},
             {"replace",
              overwrites ? tr("Replace")
              : adds     ? tr("Add")
                         : tr("Save anyway"),
              std::move(write)},
             elsewhere}};
}

}  // namespace gomoku::gui
