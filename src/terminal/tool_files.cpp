#include "gomoku/terminal/tool_files.hpp"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gomoku/base/unicode.hpp"
#include "gomoku/records/reading.hpp"
#include "gomoku/records/sgf_details.hpp"

namespace gomoku::terminal {

void print_notes(const Console& console, const records::Notes& notes) {
    for (const std::string& note : notes) console.err << "Note: " << printable(note) << '\n';
}

records::ReadOptions read_options(const ToolOptions& options) {
    return {.pos_size = options.pos_size,
            .encoding = options.encoding,
            .limits = records::kLibraryLimits,
            .game = options.game ? std::optional(*options.game - 1) : std::nullopt};
}

records::Document read_file(const Console& console, const ToolOptions& options, bool keeps_all) {
    records::Document reading = naming_the_file(
        options.file, [&] { return records::load_game(options.file, read_options(options)); });
    if (options.rule) records::set_rule(reading.record, *options.rule);
    if (reading.source.encoding) reading.notes.back() += " To choose another, use --encoding.";
    if (const std::size_t games = reading.source.games; games > 1 && !options.game) {
        const bool are_all_kept = keeps_all && reading.source.format == records::Format::Sgf;
        if (are_all_kept) std::erase(reading.notes, records::note_on_first_of(games));
        reading.notes.push_back(
            are_all_kept ? fmt::format("All {} games are kept. To choose one, use --game N.", games)
                         : "To choose another game, use --game N.");
    }
    print_notes(console, reading.notes);
    return reading;
}

records::Record read_to_the_end(const Console& console, const ToolOptions& options) {
    records::Record record = read_file(console, options).record;
    records::Notes notes;
    records::stop_at_the_end(record, notes);
    print_notes(console, notes);
    return record;
}

Game read_game(const Console& console, const ToolOptions& options) {
    return read_to_the_end(console, options).game();
}

void insist_on_force(const records::Verdict& verdict, bool force) {
    if (!force && !verdict.lost.empty())
        throw Error(fmt::format("not replaced. {} Choose another name, or use --force.",
                                fmt::join(verdict.lost, " ")));
}

Milliseconds milliseconds(double seconds) {
    return Milliseconds(std::llround(seconds * 1000));
}

}  // namespace gomoku::terminal
