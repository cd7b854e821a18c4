#include "gomoku/play/saving.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/os/files.hpp"
#include "gomoku/play/json.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/rules/error.hpp"

namespace gomoku::play {

using nlohmann::json;
using records::Format;
using records::Record;

namespace {

constexpr int kVersion = 1;
constexpr long long kLongestTime = 1'000'000'000;
const std::string kProperty(records::kSessionProperty);

bool is_newer(const Record& record) {
    const auto stored = record.properties.find(kProperty);
    try {
        return stored != record.properties.end() && parse_versioned(stored->second).at("version") > kVersion;
    } catch (const std::exception&) {
        return false;
    }
}

Standing plain_standing(const Record& record, int level) {
    Options options{record.rule, record.start.size()};
    for (const Colour colour : kColours) {
        if (record.computer[colour]) options.seats[colour] = Seat::at_level(level);
    }
    Standing standing = fresh_standing(options);
    standing.played = record.tree.main_length();
    return standing;
}

bool phase_fits(const Standing& standing, const Record& record) {
    constexpr std::array<std::pair<std::size_t, std::size_t>, 4> kMoves{{{0, 2}, {3, 3}, {3, 4}, {5, 5}}};
    if (standing.phase == Phase::Play) return true;
    const auto [least, most] = kMoves.at(static_cast<std::size_t>(standing.phase));
    return standing.played >= least && standing.played <= most && record.start.stone_count() == 0 &&
           record.first == Colour::Black;
}

Standing stored_standing(const Record& record, std::string_view text) {
    const json in = parse_versioned(text);
    Standing standing = fresh_standing(in.at("options").get<Options>());
    standing.options.rule = record.rule;
    standing.options.size = record.start.size();
    standing.phase = static_cast<Phase>(number_in(in, "phase", 0, static_cast<int>(Phase::Play), 0));
    // Counted from the end, so that moves added in another program are played too.
    const auto length = static_cast<long long>(record.tree.main_length());
    standing.played =
        static_cast<std::size_t>(length - (record.declared ? 0 : number_in(in, "undone", 0, length, 0)));
    standing.opening_moves = static_cast<std::size_t>(number_in(in, "opening_moves", 0, 5, 0));
    standing.time_left = {{Milliseconds(number_in(in, "black_ms", 0, kLongestTime, 0)),
                           Milliseconds(number_in(in, "white_ms", 0, kLongestTime, 0))}};
    standing.rated = in.value("rated", false);
    if (!phase_fits(standing, record)) throw Error("the opening does not fit the moves");
    return standing;
}

}  // namespace

void refuse_newer_file(const std::filesystem::path& path) {
    bool newer = false;
    try {
        newer = os::is_present(path) && is_newer(records::load_game(path).record);
    } catch (const Error&) {  // Whatever it is, it is not a game of ours.
    }
    if (newer) throw Error("that file was saved by a newer version of Gomoku; choose another name");
}

Opened open_reading(records::Reading reading, const OpenOptions& options) {
    Record& record = reading.record;
    records::Notes& notes = reading.notes;
    records::drop_moves_after_the_end(record, notes);
    Standing standing = plain_standing(record, options.level);
    standing.rated = false;
    if (is_newer(record)) {
        notes.emplace_back("A newer version of Gomoku saved this game; its levels and clocks were not read.");
    } else if (record.properties.contains(kProperty)) {
        try {
            standing = stored_standing(record, record.properties[kProperty]);
        } catch (const std::exception&) {
            notes.emplace_back("The game's levels and clocks are damaged and were not read.");
        }
    }
    record.properties.erase(kProperty);
    for (Seat& seat : standing.options.seats.values) {
        const auto& trusted = options.trusted_programs;
        if (seat.kind != Seat::Kind::Outside ||
            std::find(trusted.begin(), trusted.end(), seat.program) != trusted.end())
            continue;
        notes.push_back(fmt::format("The engine {} is not among yours, so level {} plays in its place.",
                                    seat.program, options.level));
        seat = Seat::at_level(options.level);
    }
    return {Session(std::move(record), standing), std::move(notes)};
}

Opened open_game(const std::filesystem::path& path, const OpenOptions& options) {
    return open_reading(records::load_game(path), options);
}

Record full_record(const Session& session) {
    Record record = session.record();
    const Standing& standing = session.standing();
    record.properties[kProperty] = json_text({{"version", kVersion},
                                              {"options", standing.options},
                                              {"phase", standing.phase},
                                              {"undone", record.tree.main_length() - standing.played},
                                              {"opening_moves", standing.opening_moves},
                                              {"black_ms", standing.time_left[Colour::Black].count()},
                                              {"white_ms", standing.time_left[Colour::White].count()},
                                              {"rated", standing.rated}});
    return record;
}

std::string beyond_classic(const Session& session) {
    const Options& options = session.options();
    const Record& record = session.record();
    if (options.size != kClassicSize) return fmt::format("a {0}x{0} board", options.size);
    if (options.rule != Rule::Freestyle) return fmt::format("the {} rule", name_of(options.rule));
    if (!options.seats[Colour::Black].is_human()) return "the computer playing Black";
    if (options.seats[Colour::White].kind == Seat::Kind::Outside) return "an outside engine";
    if (session.phase() != Phase::Play) return "the Swap2 opening";
    if (options.time.is_on()) return "clocks";
    if (record.declared) return "this result";
    if (record.tree.has_variations()) return "variations";
    if (record.tree.has_comments() || record.names != PerColour<std::string>{} || !record.properties.empty())
        return "names or comments";
    return {};
}

Format usual_format(const Session& session) {
    return beyond_classic(session).empty() ? Format::Classic : Format::Sgf;
}

records::Notes save_game(const Session& session, const std::filesystem::path& path, Format format) {
    refuse_newer_file(path);
    Record record = format == Format::Sgf ? full_record(session) : session.record();
    if (format != Format::Sgf) {  // Only SGF can say that moves were undone.
        for (const auto child : session.tree().children(session.tip())) record.tree.remove(child);
    }
    records::Notes notes;
    os::write_file(path, records::write_game(record, format, notes));
    if (format == usual_format(session)) notes.clear();
    return notes;
}

}  // namespace gomoku::play
