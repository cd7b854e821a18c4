#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/records/gzip.hpp"
#include "gomoku/storage/backup.hpp"
#include "gomoku/storage/json.hpp"

namespace gomoku::storage {

using nlohmann::json;

namespace {

constexpr std::string_view kFirstLine = "Gomoku backup\n";

constexpr std::array<std::pair<const char*, std::vector<Backup::Item> Backup::*>, 3> kLists{
    {{"saves", &Backup::saves}, {"recent", &Backup::recent}, {"drafts", &Backup::drafts}}};

/// Takes its bytes off the front of `rest`.
Backup::Item read_item(const json& in, std::string_view& rest) {
    constexpr long long kYear2200 = 7'258'118'400'000;
    const auto take = [&](const char* key) {
        std::string bytes(
            rest.substr(0, static_cast<std::size_t>(number_in(in, key, 0, std::ssize(rest), 0))));
        rest.remove_prefix(bytes.size());
        return bytes;
    };
    Backup::Item item{in.at("name").get<std::string>(), Milliseconds(number_in(in, "time", 0, kYear2200, 0))};
    if (item.name.empty() || item.name.size() > 255 || item.name.starts_with('.') ||
        item.name.find_first_of(std::string_view("/\0", 2)) != std::string::npos)
        throw Error(tr("{text} is not understood", {{"text", excerpt(item.name)}}));
    item.bytes = take("bytes");
    item.beside = take("beside");
    return item;
}

}  // namespace

std::string write_backup(const Backup& backup) {
    json index{{"version", Backup::kVersion}, {"settings", backup.settings}, {"progress", backup.progress}};
    std::string contents;
    for (const auto& [key, list] : kLists) {
        index[key] = json::array();
        for (const Backup::Item& item : backup.*list) {
            index[key].push_back({{"name", item.name},
                                  {"time", item.time.count()},
                                  {"bytes", item.bytes.size()},
                                  {"beside", item.beside.size()}});
            contents.append(item.bytes).append(item.beside);
        }
    }
    contents.insert(0, std::string(kFirstLine) + json_text(index) + '\n');
    if (contents.size() > Backup::kMostBytes) throw Error(tr("it would be too large to read again"));
    return records::gzipped(contents);
}

Backup read_backup(std::string_view bytes) try {
    const std::string plain = records::is_gzipped(bytes) ? records::gunzipped(bytes, Backup::kMostBytes) : "";
    const std::size_t index_end = plain.find('\n', kFirstLine.size());
    if (!plain.starts_with(kFirstLine) || index_end == std::string::npos)
        throw Error(tr("it is not a backup"));
    const json index =
        parse_versioned(std::string_view(plain).substr(0, index_end).substr(kFirstLine.size()));
    if (index.at("version") > Backup::kVersion) throw Error(tr("it is from a newer version of Gomoku"));
    Backup backup{index.at("settings").get<std::string>(), index.at("progress").get<std::string>()};
    std::string_view rest = std::string_view(plain).substr(index_end + 1);
    for (const auto& [key, list] : kLists) {
        for (const json& item : index.at(key)) (backup.*list).push_back(read_item(item, rest));
    }
    if (!rest.empty()) throw Error(tr("the packed file is damaged or cut short"));
    return backup;
} catch (const json::exception&) {
    throw Error(tr("it is not the expected JSON"));
}

}  // namespace gomoku::storage
