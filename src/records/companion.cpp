#include "gomoku/records/companion.hpp"

#include "gomoku/base/translation.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/records/classic.hpp"
#include "gomoku/records/reading.hpp"

namespace gomoku::records {

namespace fs = std::filesystem;

namespace {

/// The whole game, if `companion` leads to the `position`. Throws Error if it cannot be read.
std::optional<Document> read_companion(const fs::path& companion, const Record& position) {
    if (!os::is_present(companion)) return std::nullopt;
    const std::string bytes = os::read_file(companion);
    Document whole = read_game(bytes);
    if (whole.is_damaged) throw Error(tr("it is incomplete"));
    whole.source.digest = digest_of(bytes);
    const Record& record = whole.record;
    const bool matches = record.rule == position.rule && record.start.size() == kClassicSize &&
                         write_classic(record) == write_classic(position);
    return matches ? std::optional(std::move(whole)) : std::nullopt;
}

bool counts(const fs::path& companion, const fs::path& save) {
    try {
        return os::is_present(companion) && read_companion(companion, read_game(os::read_file(save)).record);
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

std::array<fs::path, 2> companions_of(const fs::path& save) {
    return {fs::path(save) += ".new-companion", fs::path(save) += ".companion"};
}

fs::path companion_of(const fs::path& save) {
    const auto [fresh, settled] = companions_of(save);
    return counts(fresh, save) ? fresh : settled;
}

bool is_companion(const fs::path& file) {
    const auto own = companions_of(fs::path(file).replace_extension());
    return file == own[0] || file == own[1];
}

void take_companion(Document& save) {
    for (const fs::path& companion : companions_of(save.source.file)) {
        try {
            auto whole = read_companion(companion, save.record);
            if (!whole) continue;
            save.record = std::move(whole->record);
            save.notes = std::move(whole->notes);
            save.source.digest ^= whole->source.digest;
            return;
        } catch (const Error& error) {
            save.notes.push_back(tr("{file} cannot be read ({cause}), so the game opens without its moves.",
                                    {{"file", companion.filename().string()}, {"cause", error.what()}}));
            save.source.unread.insert(Unread::Rest);
        }
    }
}

void write_with_companion(const fs::path& save, std::string_view classic, std::string_view sgf) {
    // The old companion stays until the new save is in place, so each of the two saves always has its own.
    const auto [fresh, settled] = companions_of(save);
    if (counts(fresh, save)) os::rename_file(fresh, settled);  // An earlier save was killed half way.
    os::write_file(fresh, sgf);
    try {
        os::write_file(save, classic);
    } catch (const Error&) {
        os::remove_file(fresh);
        throw;
    }
    os::rename_file(fresh, settled);
}

void remove_companions(const fs::path& save) {
    for (const fs::path& companion : companions_of(save)) {
        if (os::is_present(companion)) os::remove_file(companion);
    }
}

}  // namespace gomoku::records
