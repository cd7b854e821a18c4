#include "gomoku/play/saving.hpp"

#include <algorithm>

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/records/companion.hpp"
#include "gomoku/records/markup.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_details.hpp"

namespace gomoku::play {

using records::Format;
using records::Record;

namespace {

/// Beyond the date, which every game of ours has.
bool has_details(const records::GameTree& tree) {
    const auto& details = tree.properties(records::GameTree::kRoot);
    return std::any_of(details.begin(), details.end(),
                       [](const records::Property& detail) { return detail.name != "DT"; });
}

bool is_annotated(const Record& record) {
    const records::GameTree& tree = record.tree;
    const auto is_marked = [&](records::GameTree::Node node) {
        return !records::markup_in(tree.properties(node), record.start).empty();
    };
    const auto line = tree.path_to(tree.main_end());
    return tree.text_of(records::GameTree::kRoot, records::kNotationProperty) || tree.has_variations() ||
           tree.has_comments() || is_marked(records::GameTree::kRoot) ||
           std::any_of(line.begin(), line.end(), is_marked);
}

}  // namespace

Opened open_document(records::Document document, const OpenOptions& options) {
    Record& record = document.record;
    records::Notes& notes = document.notes;
    records::stop_at_the_end(record, notes);
    const std::size_t harmless_notes = notes.size();
    const bool is_ours =
        record.tree.text_of(records::GameTree::kRoot, records::kResumptionProperty).has_value();
    const bool is_study = !is_ours && record.computer == PerColour<bool>{} &&
                          (is_annotated(record) || document.source.format == Format::YixinDatabase);
    storage::Resumption resumption = storage::take_resumption(record, options.level, notes);
    for (Seat& seat : resumption.options.seats.values) {
        const auto& trusted = options.trusted_programs;
        if (seat.kind != Seat::Kind::Outside || options.trusts_all ||
            std::find(trusted.begin(), trusted.end(), seat.program) != trusted.end())
            continue;
        notes.push_back(tr("The engine {engine} is not among yours, so level {level} plays in its place.",
                           {{"engine", seat.program}, {"level", options.level}}));
        seat = Seat::at_level(options.level);
        resumption.rated = false;
    }
    const bool has_its_settings = notes.size() == harmless_notes;
    if (!has_its_settings) document.source.unread.insert(records::Unread::Settings);
    return {.state = GameState(std::move(record), std::move(resumption)),
            .notes = std::move(notes),
            .source = std::move(document.source),
            .is_whole = !document.is_damaged && has_its_settings,
            .is_study = is_study,
            .is_new = false};
}

Opened open_game(const std::filesystem::path& path, const OpenOptions& options) {
    return open_document(records::load_game(path, {.encoding = options.encoding}), options);
}

bool is_save_of(const GameState& state, const records::Source& source, const std::filesystem::path& file) {
    if (os::is_same_file(file, source.file))
        return source.format == records::format_of(file).value_or(Format::Classic);
    const std::filesystem::path whole =
        records::format_of(file) == Format::Sgf ? file : records::companions_of(file).back();
    try {
        constexpr std::size_t kRootNode = 8'192;
        return os::is_present(file) &&
               records::resumption_field(os::read_start(whole, kRootNode), "id") == state.resumption().id;
    } catch (const Error&) {
        return false;
    }
}

Companion companion_for(const GameState& state, const records::Source& source,
                        const std::filesystem::path& file, const std::filesystem::path& saves) {
    if (!os::is_inside(file, saves) && file.parent_path() != saves) return Companion::Without;
    return records::format_of(file) != Format::Sgf && is_save_of(state, source, file) ? Companion::Own
                                                                                      : Companion::With;
}

std::optional<BeyondClassic> beyond_classic(const GameState& state, Companion companion) {
    const Options& options = state.options();
    const Record& record = state.record();
    if (options.size != kClassicSize) return BeyondClassic::Size;
    if (options.rule != Rule::Freestyle) return BeyondClassic::Rule;
    if (!state.seat_of(Colour::Black).is_human()) return BeyondClassic::ComputerAsBlack;
    if (state.seat_of(Colour::White).kind == Seat::Kind::Outside) return BeyondClassic::OutsideEngine;
    if (state.match().is_in_opening()) return BeyondClassic::Opening;
    if (options.time.is_on()) return BeyondClassic::Clocks;
    if (record.declared && companion == Companion::Without) return BeyondClassic::Result;
    if (record.tree.has_variations() && companion == Companion::Without) return BeyondClassic::Variations;
    if (companion == Companion::Own) return std::nullopt;
    if (record.tree.has_comments() || record.names != PerColour<std::string>{} || has_details(record.tree) ||
        record.tree.has_markup() || record.tree.has_unplayable())
        return BeyondClassic::NamesOrComments;
    return std::nullopt;
}

std::string why_not_classic(const GameState& state, Companion companion) {
    const auto beyond = beyond_classic(state, companion);
    if (!beyond) return {};
    const Options& options = state.options();
    switch (*beyond) {
        case BeyondClassic::Size:
            return tr("A classic save cannot hold a {size}x{size} board, so this game is saved as SGF.",
                      {{"size", options.size}});
        case BeyondClassic::Rule:
            return tr("A classic save cannot hold the {rule} rule, so this game is saved as SGF.",
                      {{"rule", label_of(options.rule)}});
        case BeyondClassic::ComputerAsBlack:
            return tr("A classic save cannot hold the computer playing Black, so this game is saved as SGF.");
        case BeyondClassic::OutsideEngine:
            return tr("A classic save cannot hold an outside engine, so this game is saved as SGF.");
        case BeyondClassic::Opening:
            return tr("A classic save cannot hold the {opening} opening, so this game is saved as SGF.",
                      {{"opening", label_of(options.opening)}});
        case BeyondClassic::Clocks:
            return tr("A classic save cannot hold clocks, so this game is saved as SGF.");
        case BeyondClassic::Result:
            return tr("A classic save cannot hold this result, so this game is saved as SGF.");
        case BeyondClassic::Variations:
            return tr("A classic save cannot hold variations, so this game is saved as SGF.");
        case BeyondClassic::NamesOrComments: break;
    }
    return tr("A classic save cannot hold names or comments, so this game is saved as SGF.");
}

Format usual_format(const GameState& state, Companion companion) {
    return beyond_classic(state, companion) ? Format::Sgf : Format::Classic;
}

records::WriteResult save_game(const GameState& state, const records::Source& source,
                               const SaveTarget& target, const records::Consent& consent) {
    const Record whole = state.full_record();
    Record plain = state.record();
    const auto after_tip = state.tree().children(state.tip()).all();
    if (after_tip.size() == 1 && state.resumption().replace_undone)
        plain.tree.remove(after_tip);  // Moves that were merely undone are not worth a note.
    plain.tree.erase_property(records::GameTree::kRoot, "DT");  // Nor is the date.
    const bool has_companion = target.format == Format::Classic && target.companion != Companion::Without;
    return records::write_document({.record = target.format == Format::Sgf ? whole : plain,
                                    .source = source,
                                    .file = target.file,
                                    .format = target.format,
                                    .companion = has_companion ? &whole : nullptr,
                                    .is_download = target.is_download},
                                   consent);
}

void delete_game(const std::filesystem::path& path) {
    os::remove_file(path);
    records::remove_companions(path);
}

}  // namespace gomoku::play
