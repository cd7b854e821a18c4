#include "gomoku/storage/backup.hpp"

#include <map>

#include <fmt/format.h>

#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/records/companion.hpp"
#include "gomoku/records/encoding.hpp"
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
    const auto [fresh, settled] = records::companions_of(file);
    return item_of(file, file, os::is_present(fresh) ? fresh : settled);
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

/// One that this system allows, for a name from any other.
std::string usable_name(std::string name) {
    const bool is_barred = name.find('\\') != std::string::npos || !os::objection_to_name(name).empty();
    if (!is_barred) return name;
    std::replace_if(
        name.begin(), name.end(),
        [](char sign) { return std::string_view("\\<>:\"|?*").find(sign) != std::string_view::npos; }, '_');
    return '_' + name + (name.ends_with('.') ? "_" : "");
}

void put(const fs::path& file, const Item& item) {
    prepare(file.parent_path());
    os::write_file(file, item.bytes);
    os::set_unix_time(file, item.time);
}

/// Under the first of "NAME", "NAME 2" and so on that is free, unless one before it holds the same.
bool add_game(const Item& game, const fs::path& folder) {
    const fs::path name = usable_name(game.name);
    fs::path file = folder / name;
    for (int number = 2; os::is_present(file); ++number) {
        if (fs::is_regular_file(file) && game_at(file).bytes == game.bytes &&
            game_at(file).beside == game.beside)
            return false;
        file = folder / fmt::format("{} {}{}", name.stem().string(), number, name.extension().string());
    }
    prepare(folder);
    if (!game.beside.empty()) os::write_file(records::companions_of(file).back(), game.beside);
    put(file, game);
    return true;
}

/// A recent game's name is its date, its time, its id and a random part.
std::string id_in(const std::string& name) {
    const auto parts = split(name, "-");
    return parts.size() == 6 ? std::string(parts[4]) : name;
}

/// Whether `later` is `earlier`, perhaps played on.
bool goes_on_from(const std::string& later, const std::string& earlier) {
    try {
        const records::Record next = records::read_game(later).record;
        const records::Record first = records::read_game(earlier).record;
        return next.tree.covers(first.tree) && (!first.result() || first.result() == next.result());
    } catch (const Error&) {
        return false;
    }
}

/// One game stays one entry, in its furthest state.
bool add_recent(const Item& game, const fs::path& folder, const std::vector<fs::path>& same_id) {
    for (const fs::path& file : same_id) {
        if (const std::string held = contents_of(file); held == game.bytes || goes_on_from(held, game.bytes))
            return false;
    }
    std::vector<fs::path> earlier = same_id;
    std::erase_if(earlier,
                  [&](const fs::path& file) { return !goes_on_from(game.bytes, contents_of(file)); });
    const bool is_added = add_game(game, folder);
    std::for_each(earlier.begin(), earlier.end(), os::remove_file);
    return is_added;
}

/// A draft that differs from the one of its name gets a folder that is named after its content.
bool add_draft(Item draft, const Folders& folders) {
    const records::Digest digest = records::digest_of(draft.bytes);
    const auto same_but_for_file = [&](const fs::path& folder) {
        const auto nowhere = [](const fs::path&) { return fs::path(); };
        return with_file(contents_of(folder / kJournalFile), nowhere) == with_file(draft.bytes, nowhere);
    };
    fs::path folder = folders.drafts() / usable_name(draft.name);
    if (os::is_present(folder) && !same_but_for_file(folder))
        folder = folders.drafts() / fmt::format("{:016x}", digest);
    if (os::is_present(folder / kJournalFile)) return false;
    draft.bytes = with_file(draft.bytes, [&](const fs::path& file) {
        const std::string name = file.filename().string();
        return name.empty() || name.starts_with('.') ? fs::path() : folders.saves() / usable_name(name);
    });
    prepare(folder);
    const os::Claim claim = os::claim_folder(folder);  // Or a window could clear the half-made folder away.
    os::write_file(folder / kOriginalFile, draft.beside);
    put(folder / kJournalFile, draft);
    return true;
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
    std::error_code error;
    for (fs::directory_iterator entry(folders.drafts(), error), end; !error && entry != end;
         entry.increment(error)) {
        if (os::is_present(entry->path() / kJournalFile) &&
            !entry->path().filename().string().starts_with('.'))
            collect(backup.drafts, entry->path(), draft_at);
    }
    return backup;
}

std::size_t restore_files(const Backup& backup, const Folders& folders, const std::stop_token& stop) {
    prepare(folders.data);
    std::map<std::string, std::vector<fs::path>> by_id;
    for (const SaveFile& file : list_saves(folders.recent()))
        by_id[id_in(file.path.filename().string())].push_back(file.path);
    std::size_t added = 0;
    for (const Item& save : backup.saves)
        added += !stop.stop_requested() && add_game(save, folders.saves()) ? 1U : 0U;
    for (const Item& game : backup.recent)
        added +=
            !stop.stop_requested() && add_recent(game, folders.recent(), by_id[id_in(game.name)]) ? 1U : 0U;
    for (const Item& draft : backup.drafts)
        added += !stop.stop_requested() && add_draft(draft, folders) ? 1U : 0U;
    return added;
}

}  // namespace gomoku::storage
