#include "gomoku/storage/backup.hpp"

#include <map>
#include <set>

#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/records/companion.hpp"
#include "gomoku/records/encoding.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/storage/json.hpp"
#include "gomoku/storage/library.hpp"

namespace gomoku::storage {

namespace fs = std::filesystem;
using Item = Backup::Item;

namespace {

std::string contents_of(const fs::path& file) {
    return os::is_present(file) ? os::read_file(file, Backup::kMostBytes) : "";
}

Item item_of(const fs::path& name, const fs::path& file, const fs::path& beside) {
    Item item{name.filename().string(), {}, os::read_file(file, Backup::kMostBytes), contents_of(beside)};
    item.time = std::max(os::unix_time_of(file), Milliseconds(0));
    return item;
}

Item game_at(const fs::path& file) {
    return item_of(file, file, records::companion_of(file));
}

/// A draft names its study's file, which elsewhere could be anywhere. Only a place among the saves is kept.
template <class Place>
std::string with_file(const std::string& journal, Place place) {
    try {
        nlohmann::json content = parse_versioned(records::to_utf8(journal));
        content["file"] = place(fs::path(content.at("file").get<std::string>())).string();
        return json_text(content) + '\n';
    } catch (const std::exception&) {  // It is listed as damaged there, as it is here.
        return journal;
    }
}

/// One that this system allows, with room for a number and a companion, for a name from any other.
std::string usable_name(const std::string& name) {
    constexpr std::size_t kLongest = 200;
    const auto is_barred = [](char sign) {
        return std::string_view("\\<>:\"|?*").find(sign) != std::string_view::npos;
    };
    if (name.size() <= kLongest && printable(name) == name && name.find('\\') == std::string::npos &&
        !name.ends_with(' ') && os::objection_to_name(name).empty() && !records::is_companion(name))
        return name;
    std::string usable = '_' + printable(name.substr(0, kLongest / 3), "_");
    std::replace_if(usable.begin(), usable.end(), is_barred, '_');
    return records::format_of(usable) ? usable : usable + '_';
}

void put(const fs::path& file, const Item& item) {
    os::write_file(file, item.bytes);
    os::set_unix_time(file, item.time);
}

void add_game(const Item& game, const fs::path& folder) {
    const fs::path file = os::free_name(folder / usable_name(game.name));
    prepare(folder);
    if (!game.beside.empty()) os::write_file(records::companions_of(file).back(), game.beside);
    put(file, game);
}

/// Equal for a save and for its copy under the number that a restore gave it.
std::pair<std::string, records::Digest> key_of(const Item& save) {
    std::string stem = fs::path(usable_name(save.name)).stem().string();
    stem.erase(stem.find_last_not_of(" 0123456789") + 1);
    return {stem, records::digest_of(save.bytes, save.beside)};
}

std::size_t add_saves(const std::vector<Item>& saves, const fs::path& folder, const std::stop_token& stop) {
    std::multiset<std::pair<std::string, records::Digest>> held;
    for (const SaveFile& file : list_saves(folder)) {
        try {
            held.insert(key_of(game_at(file.path)));
        } catch (const Error&) {  // Its name is taken all the same.
        }
    }
    std::size_t added = 0;
    for (const Item& save : saves) {
        if (stop.stop_requested()) break;
        if (const auto twin = held.find(key_of(save)); twin != held.end()) {
            held.erase(twin);
        } else {
            add_game(save, folder);
            ++added;
        }
    }
    return added;
}

/// A recent game's name is its date, its time, its id and a random part.
std::string id_in(const std::string& name) {
    const auto parts = split(name, "-");
    return parts.size() == 6 ? std::string(parts[4]) : name;
}

/// Whether `later` is `earlier`, perhaps played on.
bool goes_on_from(const std::string& later, const std::string& earlier) {
    try {
        records::Record next = records::read_game(later).record;
        records::Record first = records::read_game(earlier).record;
        // The clocks have run meanwhile.
        for (records::Record* record : {&next, &first})
            record->tree.erase_property(records::GameTree::kRoot, records::kResumptionProperty);
        return next.tree.covers(first.tree) && (!first.result() || first.result() == next.result());
    } catch (const Error&) {
        return false;
    }
}

/// One game stays one entry, in its furthest state.
bool add_recent(const Item& game, const fs::path& folder, const std::vector<fs::path>& same_id) {
    std::vector<fs::path> earlier;
    for (const fs::path& file : same_id) {
        const std::string held = contents_of(file);
        if (held == game.bytes || goes_on_from(held, game.bytes)) return false;
        if (goes_on_from(game.bytes, held)) earlier.push_back(file);
    }
    add_game(game, folder);
    std::for_each(earlier.begin(), earlier.end(), os::remove_file);
    return true;
}

records::Digest digest_of_draft(const std::string& journal, const std::string& original) {
    return records::digest_of(with_file(journal, [](const fs::path&) { return fs::path(); }), original);
}

void add_draft(Item draft, const Folders& folders) {
    const fs::path folder = os::free_name(folders.drafts() / usable_name(draft.name));
    draft.bytes = with_file(draft.bytes, [&](const fs::path& file) {
        const std::string name = file.filename().string();
        return name.empty() || name.starts_with('.') ? fs::path() : folders.saves() / usable_name(name);
    });
    prepare(folder);
    const os::Claim claim = os::claim_folder(folder);  // Or a window could clear the half-made folder away.
    os::write_file(folder / kOriginalFile, draft.beside);
    put(folder / kJournalFile, draft);
}

std::vector<fs::path> drafts_in(const Folders& folders) {
    std::vector<fs::path> drafts;
    std::error_code error;
    for (fs::directory_iterator entry(folders.drafts(), error), end; !error && entry != end;
         entry.increment(error)) {
        if (os::is_present(entry->path() / kJournalFile) &&
            !entry->path().filename().string().starts_with('.'))
            drafts.push_back(entry->path());
    }
    std::sort(drafts.begin(), drafts.end());
    return drafts;
}

}  // namespace

Backup collect_files(const Folders& folders, records::Notes& notes) {
    Backup backup;
    const auto collect = [&](std::vector<Item>& list, const fs::path& file, const auto& read) {
        try {
            list.push_back(read(file));
        } catch (const Error& error) {
            notes.push_back(tr("{file} cannot be read: {cause}. It is left as it is.",
                               {{"file", file.string()}, {"cause", error.what()}}));
        }
    };
    const auto draft_at = [&](const fs::path& folder) {
        Item draft = item_of(folder, folder / kJournalFile, folder / kOriginalFile);
        draft.bytes = with_file(draft.bytes, [&](const fs::path& file) {
            return os::is_same_file(file.parent_path(), folders.saves()) ? file.filename() : fs::path();
        });
        return draft;
    };
    for (const SaveFile& file : list_saves(folders.saves())) collect(backup.saves, file.path, game_at);
    for (const SaveFile& file : list_saves(folders.recent())) collect(backup.recent, file.path, game_at);
    for (const fs::path& folder : drafts_in(folders)) collect(backup.drafts, folder, draft_at);
    return backup;
}

std::size_t restore_files(const Backup& backup, const Folders& folders, const std::stop_token& stop) {
    prepare(folders.data);
    std::map<std::string, std::vector<fs::path>> by_id;
    for (const SaveFile& file : list_saves(folders.recent()))
        by_id[id_in(file.path.filename().string())].push_back(file.path);
    std::size_t added = add_saves(backup.saves, folders.saves(), stop);
    for (const Item& game : backup.recent)
        added +=
            !stop.stop_requested() && add_recent(game, folders.recent(), by_id[id_in(game.name)]) ? 1U : 0U;
    std::set<records::Digest> drafts;
    for (const fs::path& folder : drafts_in(folders))
        drafts.insert(
            digest_of_draft(contents_of(folder / kJournalFile), contents_of(folder / kOriginalFile)));
    for (const Item& draft : backup.drafts) {
        if (stop.stop_requested() || drafts.contains(digest_of_draft(draft.bytes, draft.beside))) continue;
        add_draft(draft, folders);
        ++added;
    }
    return added;
}

}  // namespace gomoku::storage
