#include "gomoku/play/companion.hpp"

#include "gomoku/os/files.hpp"
#include "gomoku/records/classic.hpp"
#include "gomoku/rules/translation.hpp"

namespace gomoku::play {

namespace fs = std::filesystem;

namespace {

/// The whole game, if `companion` leads to the `position`. Throws Error if it cannot be read.
std::optional<records::Reading> read_companion(const fs::path& companion, const records::Record& position) {
    if (!os::is_present(companion)) return std::nullopt;
    records::Reading whole = records::load_game(companion);
    if (whole.is_damaged) throw Error(tr("it is incomplete"));
    const records::Record& record = whole.record;
    const bool matches = record.rule == position.rule && record.start.size() == kClassicSize &&
                         records::write_classic(record) == records::write_classic(position);
    return matches ? std::optional(std::move(whole)) : std::nullopt;
}

bool counts(const fs::path& companion, const fs::path& save) {
    try {
        return os::is_present(companion) && read_companion(companion, records::load_game(save).record);
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

std::array<fs::path, 2> companions_of(const fs::path& save) {
    return {fs::path(save) += ".new-companion", fs::path(save) += ".companion"};
}

bool is_companion(const fs::path& file) {
    const auto own = companions_of(fs::path(file).replace_extension());
    return file == own[0] || file == own[1];
}

records::Reading load_with_companion(const fs::path& file, const records::ReadOptions& options) {
    records::Reading reading = records::load_game(file, options);
    if (reading.format != records::Format::Classic) return reading;
    for (const fs::path& companion : companions_of(file)) {
        try {
            if (auto whole = read_companion(companion, reading.record)) return std::move(*whole);
        } catch (const Error& error) {
            reading.notes.push_back(
                tr("{file} cannot be read ({cause}), so the game opens without its moves.",
                   {{"file", companion.filename().string()}, {"cause", error.what()}}));
        }
    }
    return reading;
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

}  // namespace gomoku::play
