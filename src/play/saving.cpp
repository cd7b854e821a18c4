#include "gomoku/play/saving.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/os/files.hpp"
#include "gomoku/rules/error.hpp"

namespace gomoku::play {

using records::Format;
using records::Record;

void refuse_newer_file(const std::filesystem::path& path) {
    bool newer = false;
    try {
        newer = os::is_present(path) && is_from_newer_version(records::load_game(path).record);
    } catch (const Error&) {  // Whatever it is, it is not a game of ours.
    }
    if (newer) throw Error("that file was saved by a newer version of Gomoku; choose another name");
}

Opened open_reading(records::Reading reading, const OpenOptions& options) {
    Record& record = reading.record;
    records::Notes& notes = reading.notes;
    records::drop_moves_after_the_end(record, notes);
    Resumption resumption = take_resumption(record, options.level, notes);
    for (Seat& seat : resumption.options.seats.values) {
        const auto& trusted = options.trusted_programs;
        if (seat.kind != Seat::Kind::Outside || options.trusts_all ||
            std::find(trusted.begin(), trusted.end(), seat.program) != trusted.end())
            continue;
        notes.push_back(fmt::format("The engine {} is not among yours, so level {} plays in its place.",
                                    seat.program, options.level));
        seat = Seat::at_level(options.level);
        resumption.rated = false;
    }
    return {GameState(std::move(record), std::move(resumption)), std::move(notes)};
}

Opened open_game(const std::filesystem::path& path, const OpenOptions& options) {
    Opened opened = open_reading(records::load_game(path), options);
    opened.from_file = true;
    return opened;
}

std::string beyond_classic(const GameState& state) {
    const Options& options = state.options();
    const Record& record = state.record();
    if (options.size != kClassicSize) return fmt::format("a {0}x{0} board", options.size);
    if (options.rule != Rule::Freestyle) return fmt::format("the {} rule", name_of(options.rule));
    if (!state.seat_of(Colour::Black).is_human()) return "the computer playing Black";
    if (state.seat_of(Colour::White).kind == Seat::Kind::Outside) return "an outside engine";
    if (state.match().is_in_opening()) return fmt::format("the {} opening", name_of(options.opening));
    if (options.time.is_on()) return "clocks";
    if (record.declared) return "this result";
    if (record.tree.has_variations()) return "variations";
    if (record.tree.has_comments() || record.names != PerColour<std::string>{} || !record.properties.empty())
        return "names or comments";
    return {};
}

Format usual_format(const GameState& state) {
    return beyond_classic(state).empty() ? Format::Classic : Format::Sgf;
}

records::Notes save_game(const GameState& state, const std::filesystem::path& path, Format format) {
    refuse_newer_file(path);
    Record record = format == Format::Sgf ? state.full_record() : state.record();
    if (const auto& undone = state.tree().children(state.tip());
        format != Format::Sgf && undone.size() == 1 && state.resumption().replace_undone)
        record.tree.remove(undone.front());  // Not worth a note.
    records::Notes notes;
    os::write_file(path, records::write_game(record, format, notes));
    if (format == usual_format(state)) notes.clear();
    return notes;
}

}  // namespace gomoku::play
