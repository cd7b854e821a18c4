#include "gomoku/study/databases.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include "gomoku/storage/json.hpp"
#include "gomoku/storage/library.hpp"

namespace gomoku::study {

namespace fs = std::filesystem;
using nlohmann::json;

// An index is one line of JSON, and then the bytes of its Collection.

namespace {

constexpr int kIndexVersion = 1;

/// Empty if the file is not there.
std::string state_of(const fs::path& file) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    return error ? ""
                 : fmt::format("{} {}", size,
                               static_cast<long long>(os::time_of(file).time_since_epoch().count()));
}

unsigned long checksum_of(std::string_view bytes) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

struct Heading {
    int version = 0;
    std::string file;
    std::string encoding;
    std::size_t games = 0;
    int layout = 0;
    std::string state{};
    unsigned long checksum = 0;
};

/// Nothing if it cannot be read.
std::optional<Heading> heading_of(const fs::path& index) {
    try {
        const std::string start = os::read_start(index, 20'000);
        const json in = storage::parse_versioned(start.substr(0, start.find('\n')));
        if (!in.at("games").is_number_unsigned()) return std::nullopt;
        Heading heading{in.at("version").get<int>(), in.at("file").get<std::string>(),
                        in.at("encoding").get<std::string>(), in.at("games").get<std::size_t>()};
        if (heading.version != kIndexVersion) return heading;  // The rest may have another form there.
        heading.layout = in.value("layout", 0);
        heading.state = in.value("state", "");
        heading.checksum = in.value("checksum", 0UL);
        return heading;
    } catch (const Error&) {
        return std::nullopt;
    } catch (const json::exception&) {
        return std::nullopt;
    }
}

}  // namespace

fs::path Databases::index_of(const fs::path& file) const {
    return folder_ / fmt::format("{:016x}.index", records::digest_of(fs::absolute(file).string()));
}

std::vector<Databases::Known> Databases::list() const {
    std::vector<Known> known;
    try {
        for (const storage::SaveFile& index : storage::list_saves(folder_)) {
            if (const auto heading = heading_of(index.path))
                known.push_back({heading->file, heading->encoding, heading->games});
        }
    } catch (const Error&) {  // They can still be opened as files.
    }
    return known;
}

std::optional<Collection> Databases::recall(const fs::path& file, const std::string& encoding) const {
    const std::optional<Heading> heading = heading_of(index_of(file));
    const std::string state = state_of(file);
    if (!heading || heading->version != kIndexVersion || heading->encoding != encoding ||
        heading->layout != Collection::kLayout || (!state.empty() && heading->state != state))
        return std::nullopt;
    try {
        const std::string all = os::read_file(index_of(file), largest_ + 20'000);
        const std::string_view bytes = std::string_view(all).substr(all.find('\n') + 1);
        if (heading->checksum != checksum_of(bytes)) return std::nullopt;
        os::set_unix_time(index_of(file), std::chrono::floor<Milliseconds>(
                                              std::chrono::system_clock::now().time_since_epoch()));
        return Collection::from_bytes(bytes, file, encoding);
    } catch (const Error&) {
        return std::nullopt;
    }
}

void Databases::remember(const fs::path& file, const std::string& encoding, const std::string& state,
                         Collection& games) const {
    try {
        if (const auto old = heading_of(index_of(file)); old && old->version > kIndexVersion) return;
        std::string bytes = games.to_bytes();
        if (bytes.size() > largest_) return forget(file);
        const json heading{{"version", kIndexVersion},
                           {"layout", Collection::kLayout},
                           {"file", fs::absolute(file).string()},
                           {"encoding", encoding},
                           {"games", games.size()},
                           {"state", state},
                           {"checksum", checksum_of(bytes)}};
        bytes.insert(0, storage::json_text(heading) + '\n');
        storage::prepare(folder_);
        os::write_file(index_of(file), bytes, os::Readers::OwnerOnly);
        const std::vector<storage::SaveFile> all = storage::list_saves(folder_);
        for (std::size_t rank = kMostKept; rank < all.size(); ++rank) os::remove_file(all[rank].path);
    } catch (const Error&) {  // It is then read afresh the next time.
    }
}

Collection Databases::open(const fs::path& file, const std::string& encoding,
                           const records::OnProgress& progress) const {
    if (folder_.empty()) return Collection::of_file(file, encoding, progress);
    if (std::optional<Collection> known = recall(file, encoding)) return *std::move(known);
    const std::string state = state_of(file);
    Collection games = Collection::of_file(file, encoding, progress);
    if (games.size() > 1) remember(file, encoding, state, games);
    return games;
}

Collection Databases::open_with_games(const fs::path& file, const std::string& encoding,
                                      const records::OnProgress& progress) const {
    Collection games = open(file, encoding, progress);
    if (games.size() == 0) throw Error(tr("it is no collection of games"));
    return games;
}

void Databases::forget(const fs::path& file) const {
    os::remove_file(index_of(file));
}

}  // namespace gomoku::study
