#include "gomoku/study/draft.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <random>

#include <fmt/format.h>

#include <cerrno>
#include "gomoku/base/translation.hpp"
#include "gomoku/storage/folders.hpp"
#include "gomoku/storage/json.hpp"

namespace gomoku::study {

namespace fs = std::filesystem;
using nlohmann::json;
using records::Format;
using storage::kJournalFile;
using storage::kOriginalFile;

namespace {

/// In the order of records::Unread.
constexpr std::array<std::string_view, 7> kUnreadKeys{"rest",    "prose",    "remarks", "times",
                                                      "details", "settings", "bytes"};

json source_json(const records::Source& source) {
    json unread = json::array();
    for (const records::Unread kind : source.unread)
        unread.push_back(kUnreadKeys.at(static_cast<std::size_t>(kind)));
    return {{"format", records::info_of(source.format).key},
            {"digest", fmt::format("{:016x}", source.digest)},
            {"game", source.game},
            {"games", source.games},
            {"packed", source.is_packed},
            {"encoding", source.encoding ? source.encoding->name : ""},
            {"unread", unread}};
}

void read_source(const json& in, records::Source& source) {
    for (const records::FormatInfo& row : records::formats()) {
        if (in.at("format") == row.key) source.format = row.format;
    }
    source.digest = std::strtoull(in.at("digest").get<std::string>().c_str(), nullptr, 16);
    source.game = in.at("game").get<std::size_t>();
    source.games = in.at("games").get<std::size_t>();
    source.is_packed = in.at("packed").get<bool>();
    if (const auto name = in.at("encoding").get<std::string>(); records::is_known_encoding(name))
        source.encoding = {name};
    for (std::size_t kind = 0; kind < kUnreadKeys.size(); ++kind) {
        const json& unread = in.at("unread");
        if (std::find(unread.begin(), unread.end(), kUnreadKeys[kind]) != unread.end())
            source.unread.insert(static_cast<records::Unread>(kind));
    }
}

std::string journal_text(const Journal& journal, const Original& original) {
    json out{{"version", Journal::kVersion},
             {"format", records::info_of(original.format).key},
             {"encoding", original.encoding},
             {"name", journal.home.name},
             {"file", journal.home.source.file.string()},
             {"source", source_json(journal.home.source)},
             {"edits", journal.edits}};
    if (journal.saved_after) out["saved_after"] = *journal.saved_after;
    if (journal.notation) out["notation"] = key_of(*journal.notation);
    return storage::json_text(out) + '\n';
}

/// Gives a journal of version 1 its source: its file if that is as it was left, and otherwise its original.
void migrate(Journal& journal, const Original& original, const fs::path& folder) {
    const fs::path file = journal.home.source.file;
    if (!journal.file_time || file.empty()) return;
    // On Windows it noted whole seconds.
    const auto time = os::time_of(file);
    const bool is_unchanged =
        journal.file_time == time || (time != fs::file_time_type::min() &&
                                      journal.file_time == std::chrono::floor<std::chrono::seconds>(time));
    const fs::path known = is_unchanged ? file : folder / kOriginalFile;
    const std::string encoding =
        journal.saved_after.value_or(0) == 0 || known != file ? original.encoding : "";
    try {
        journal.home.source =
            records::load_game(known, {.encoding = encoding, .limits = records::kLibraryLimits}).source;
    } catch (const Error&) {  // The edits are whole without it, and a save then asks.
    }
    journal.home.source.file = file;
}

Journal load_journal(const fs::path& folder, Original& original) {
    return read_journal(os::read_file(folder / kJournalFile, records::kLibraryLimits.bytes), original);
}

os::Claim sole_claim(const fs::path& folder) {
    os::Claim claim = os::claim_folder(folder);
    if (!claim) throw Error(tr("it is open in another window"));
    return claim;
}

}  // namespace

fs::path Home::file() const {
    return records::holds_a_tree(source.format) && !source.is_packed ? source.file : "";
}

Journal read_journal(std::string_view text, Original& original) {
    try {
        const json in = storage::parse_versioned(records::to_utf8(text));
        if (in.at("version") > Journal::kVersion) throw Error(tr("it is from a newer version of Gomoku"));
        original.format = in.at("format") == "renlib" ? Format::RenLib : Format::Sgf;
        original.encoding = in.at("encoding").get<std::string>();
        if (!records::is_known_encoding(original.encoding)) original.encoding.clear();
        Journal journal;
        journal.home.name = in.at("name").get<std::string>();
        journal.home.source.file = in.at("file").get<std::string>();
        journal.edits = in.at("edits").get<std::vector<PlacedEdit>>();
        if (in.at("version") == 1) {
            journal.file_time =
                fs::file_time_type(fs::file_time_type::duration(in.at("file_time").get<std::int64_t>()));
        } else {
            read_source(in.at("source"), journal.home.source);
        }
        journal.notation = notation_named(in.value("notation", ""));
        if (in.contains("saved_after")) journal.saved_after = in.at("saved_after").get<std::size_t>();
        return journal;
    } catch (const json::exception&) {
        throw Error(tr("it is not the expected JSON"));
    }
}

Draft::Draft(const fs::path& drafts, Original original) : original_(std::move(original)) {
    std::random_device device;
    if (!drafts.empty()) folder_ = drafts / fmt::format("{:08x}{:08x}", device(), device());
}

Draft::Draft(fs::path folder, Original& original, Journal& journal)
    : folder_(std::move(folder)), claim_(sole_claim(folder_)), is_original_written_(true) {
    journal = load_journal(folder_, original_);
    migrate(journal, original_, folder_);
    original = original_;
    original.bytes = os::read_file(folder_ / kOriginalFile, records::kLibraryLimits.bytes);
}

Draft::~Draft() {
    flush();
    if (claim_ && !os::is_present(folder_ / kJournalFile)) os::remove_folder(folder_);
}

/// Returns why it failed, if it did.
std::string Draft::write(const std::optional<Journal>& journal) {
    try {
        if (!journal) {
            if (claim_) os::remove_file(folder_ / kJournalFile);
            return {};
        }
        if (!claim_) {
            storage::prepare(folder_);
            claim_ = sole_claim(folder_);
        }
        if (!is_original_written_) os::write_file(folder_ / kOriginalFile, original_.bytes);
        is_original_written_ = true;
        std::string().swap(original_.bytes);
        const std::string text = journal_text(*journal, original_);
        if (text.size() > records::kLibraryLimits.bytes) return os::system_reason(EFBIG);
        os::write_file(folder_ / kJournalFile, text);
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

void Draft::keep(std::optional<Journal> journal) {
    journal_ = std::move(journal);
    is_due_ = true;
    update();
}

void Draft::update() {
    if (auto failure = writing_.poll()) failure_ = std::move(*failure);
    if (!is_due_ || is_writing()) return;
    is_due_ = false;
    try {
        writing_.start(
            [this, journal = std::move(journal_)](const std::stop_token&) { return write(journal); });
    } catch (const std::system_error& error) {
        failure_ = os::system_reason(error.code().value());
    }
}

void Draft::flush() {
    while (is_writing()) {
        writing_.wait();
        update();
    }
}

namespace {

std::vector<DraftSummary> drafts_left_in(const fs::path& drafts, bool reads_journals) {
    std::vector<DraftSummary> found;
    std::error_code error;
    for (fs::directory_iterator entry(drafts, error), end; !error && entry != end; entry.increment(error)) {
        DraftSummary summary{entry->path(), os::time_of(entry->path() / kJournalFile)};
        if (std::error_code ignored; !entry->is_directory(ignored)) continue;
        try {
            const os::Claim claim = os::claim_folder(summary.folder);
            if (!claim) continue;
            if (!os::is_present(summary.folder / kJournalFile)) {
                // A crash after a save leaves only the copy.
                if (os::is_present(summary.folder / kOriginalFile)) os::remove_folder(summary.folder);
                continue;
            }
            if (Original unused; reads_journals) {
                const Journal journal = load_journal(summary.folder, unused);
                summary.home = journal.home;
                summary.edits = journal.edits.size();
            }
        } catch (const Error& fault) {
            summary.fault = fault.what();
        }
        found.push_back(std::move(summary));
    }
    std::sort(found.begin(), found.end(),
              [](const auto& one, const auto& other) { return one.time > other.time; });
    return found;
}

}  // namespace

std::vector<DraftSummary> list_drafts(const fs::path& drafts) {
    return drafts_left_in(drafts, true);
}

std::size_t count_drafts(const fs::path& drafts) {
    return drafts_left_in(drafts, false).size();
}

std::optional<fs::path> draft_of(const records::Source& source, const fs::path& drafts) {
    std::optional<fs::path> found;
    for (const DraftSummary& draft : list_drafts(drafts)) {
        // A file that is gone from its old place, as a browser's always is, is known by its content.
        const bool has_moved =
            draft.home.source.digest == source.digest && !os::is_present(draft.home.source.file);
        if (source.file.empty() || (!has_moved && !os::is_same_file(draft.home.source.file, source.file)))
            continue;
        Original original;
        Journal journal = load_journal(draft.folder, original);
        migrate(journal, original, draft.folder);
        if (journal.home.source.digest != source.digest) continue;
        if (journal.home.source.game == source.game) return draft.folder;
        if (!found) found = draft.folder;  // Games may have come and gone before it.
    }
    return found;
}

void delete_draft(const fs::path& folder) {
    const os::Claim claim = sole_claim(folder);
    os::remove_folder(folder);
}

}  // namespace gomoku::study
