#include "gomoku/records/formats.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gomoku/os/files.hpp"
#include "gomoku/records/classic.hpp"
#include "gomoku/records/file_text.hpp"
#include "gomoku/records/plain_text.hpp"
#include "gomoku/records/pos.hpp"
#include "gomoku/records/psq.hpp"
#include "gomoku/records/renlib.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_syntax.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/text.hpp"
#include "gomoku/rules/translation.hpp"

namespace gomoku::records {

namespace {

constexpr std::array<std::string_view, 5> kExtensions{".txt", ".sgf", ".psq", ".pos", ".lib"};

Format text_format(std::string_view text, std::optional<Format> hint) {
    if (looks_classic(text)) return Format::Classic;
    if (looks_psq(text)) return Format::Psq;
    if (SgfScanner::find_game(text) != std::string_view::npos) return Format::Sgf;
    if (looks_pos(text)) return Format::Pos;
    return hint.value_or(Format::Classic);
}

Format format_in(std::string_view text, std::optional<Format> hint) {
    // A move string of no moves is a blank line.
    if (text.empty() || (trimmed(text).empty() && hint != Format::Pos)) throw Error(tr("the file is empty"));
    const Format format = text_format(text, hint);
    if (format != Format::Sgf && looks_binary(text))
        throw Error(tr("this is not a saved game: it holds binary data"));
    return format;
}

Reading read_text(std::string_view bytes, const ReadOptions& options) {
    Reading reading;
    const auto [text, assumed] = file_text(bytes, options.encoding);
    reading.format = format_in(text, options.hint);
    try {
        switch (reading.format) {
            case Format::Classic: reading.record = read_classic(text); break;
            case Format::Sgf: reading = read_sgf(text); break;
            case Format::Psq: reading.record = read_psq(text, reading.notes); break;
            case Format::Pos: reading.record = read_pos(text, options.pos_size, reading.notes); break;
            case Format::RenLib: throw Error(tr("this is not a RenLib file"));
        }
    } catch (const Error& error) {
        if (!assumed) throw;
        throw DoubtfulText(tr("{cause} (its text was taken to be {encoding})",
                              {{"cause", error.what()}, {"encoding", assumed->name}}),
                           *assumed);
    }
    // The other two formats keep no text.
    if (reading.format == Format::Sgf || reading.format == Format::Psq) reading.assumed = assumed;
    return reading;
}

/// What only SGF, or not this format, holds of the record.
std::vector<std::string> losses(const Record& record, Format format) {
    std::vector<std::string> lost;
    const auto check = [&](bool present, std::string what) {
        if (present) lost.push_back(std::move(what));
    };
    const bool classic = format == Format::Classic;
    check(classic && record.tree.main_length() > 0, tr("the order of the moves"));
    check(format == Format::Pos && record.start.size() != kClassicSize,
          tr("the board size ({size})", {{"size", record.start.size()}}));
    check(record.rule != Rule::Freestyle, tr("the rule ({rule})", {{"rule", label_of(record.rule)}}));
    check(record.tree.has_variations() || !record.tree.children(record.tree.main_end()).empty(),
          tr("the variations"));
    check(record.tree.has_comments(), tr("the comments"));
    check(record.names != PerColour<std::string>{} && !(format == Format::Psq && psq_holds_names(record)),
          tr("the players' names"));
    check(record.computer[Colour::Black] || (record.computer[Colour::White] && !classic),
          tr("which side the computer plays"));
    check(record.declared.has_value(), tr("the result"));
    check(!record.tree.properties(GameTree::kRoot).empty(), tr("the game's other details"));
    check(record.tree.has_markup(), tr("the marks and other properties of the moves"));
    check(!record.later_games.empty(), tr("the further games"));
    return lost;
}

std::string write_any(const Record& record, Format format, Notes& notes) {
    if (format == Format::Sgf) return write_sgf(record);
    if (format == Format::RenLib) throw Error(tr("RenLib files can be read but not written; use .sgf"));
    if (const auto lost = losses(record, format); !lost.empty()) {
        notes.push_back(tr("A {extension} file cannot hold {list}.",
                           {{"extension", kExtensions.at(static_cast<std::size_t>(format))},
                            {"list", fmt::to_string(fmt::join(lost, ", "))}}));
    }
    if (format == Format::Classic) return write_classic(record);
    return format == Format::Psq ? write_psq(record, notes) : write_pos(record, notes);
}

}  // namespace

std::optional<Format> format_of(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    for (std::size_t index = 0; index < kExtensions.size(); ++index) {
        if (extension == kExtensions[index]) return static_cast<Format>(index);
    }
    return std::nullopt;
}

Reading read_game(std::string_view bytes, const ReadOptions& options) {
    const bool is_renlib =
        has_renlib_header(bytes) ||
        (may_be_old_renlib(bytes) && (options.hint == Format::RenLib || looks_binary(bytes)));
    Reading reading = is_renlib ? read_renlib(bytes, options.encoding) : read_text(bytes, options);
    if (reading.assumed)
        reading.notes.push_back(
            tr("The file does not settle how its text is encoded, so {encoding} is assumed.",
               {{"encoding", reading.assumed->name}}));
    return reading;
}

Reading load_game(const std::filesystem::path& path, ReadOptions options) {
    options.hint = format_of(path);
    return read_game(os::read_file(path), options);
}

std::string write_game(const Record& record, Format format, Notes& notes) {
    std::string text = write_any(record, format, notes);
    try {
        if (text.size() > os::kLargestFile)
            throw Error(tr("it is larger than the limit of {megabytes} MB",
                           {{"megabytes", os::kLargestFile >> 20U}}));
        read_game(text, {record.start.size(), format});
    } catch (const Error& error) {
        throw Error(tr("the file could not be opened again: {cause}", {{"cause", error.what()}}));
    }
    return text;
}

}  // namespace gomoku::records
