#include "gomoku/analysis/store.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "gomoku/base/translation.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/storage/folders.hpp"

namespace gomoku::analysis {

/// A page reads all of its files at the start and writes each one whole, so they are few and small. Each is
/// a byte for the version, and then its entries.
class Store::Files {
  public:
    static constexpr std::size_t kShards = 128;
    static constexpr std::size_t kLargestShard = 24'000;

    using Shard = std::map<std::uint64_t, Entry>;

    explicit Files(std::filesystem::path folder) : folder_(std::move(folder)) {}

    Shard& shard(std::size_t number) {
        Loaded& loaded = loaded_.at(number);
        if (loaded.is_fresh) return loaded.entries;
        if (const auto time = os::time_of(file(number)); time != loaded.time) {
            const std::string bytes = os::is_present(file(number)) ? os::read_file(file(number)) : "";
            if (!bytes.empty() && bytes.front() > kVersion)
                throw Error(tr("a newer version of Gomoku stored the analysis"));
            loaded = {.time = time};
            for (Entry& entry : entries_in(std::string_view(bytes).substr(bytes.empty() ? 0 : 1)))
                loaded.entries[entry.key] = std::move(entry);
        }
        loaded.is_fresh = true;
        return loaded.entries;
    }

    /// Another tab may have changed any of them.
    void look_again() {
        for (Loaded& loaded : loaded_) loaded.is_fresh = false;
    }

    void write(std::size_t number) {
        Shard& entries = shard(number);
        std::multimap<int, std::uint64_t, std::greater<>> by_worth;
        for (const auto& [key, entry] : entries) by_worth.emplace(entry.worth(), key);
        Entries bytes(1, static_cast<char>(kVersion));
        for (const auto& [worth, key] : by_worth) {
            if (bytes.size() < kLargestShard) {
                append_entry(bytes, entries.at(key));
            } else {
                entries.erase(key);
            }
        }
        storage::prepare(folder_);
        os::write_file(file(number), bytes);
        loaded_.at(number).time = os::time_of(file(number));
    }

    void remove(std::size_t number) {
        shard(number).clear();
        os::remove_file(file(number));
    }

  private:
    struct Loaded {
        Shard entries{};
        std::filesystem::file_time_type time{};
        bool is_fresh = false;
    };

    std::filesystem::path file(std::size_t number) const { return folder_ / std::to_string(number); }

    std::filesystem::path folder_;
    std::array<Loaded, kShards> loaded_{};
};

Store::Store(std::filesystem::path folder, std::int64_t /*most_entries*/)
    : files_(std::make_unique<Files>(std::move(folder))) {}

Store::~Store() = default;

std::optional<Entry> Store::find(std::uint64_t key) {
    const Files::Shard& shard = files_->shard(key % Files::kShards);
    const auto found = shard.find(key);
    return found != shard.end() ? std::optional(found->second) : std::nullopt;
}

void Store::keep(const std::vector<Entry>& entries) {
    files_->look_again();
    std::array<bool, Files::kShards> is_changed{};
    for (const Entry& entry : entries) {
        if (const auto old = find(entry.key); old && !entry.improves_on(*old)) continue;
        files_->shard(entry.key % Files::kShards)[entry.key] = entry;
        is_changed.at(entry.key % Files::kShards) = true;
    }
    for (std::size_t number = 0; number < Files::kShards; ++number) {
        if (is_changed.at(number)) files_->write(number);
    }
}

std::int64_t Store::size() {
    std::int64_t count = 0;
    for (std::size_t number = 0; number < Files::kShards; ++number)
        count += std::ssize(files_->shard(number));
    return count;
}

void Store::clear() {
    files_->look_again();
    for (std::size_t number = 0; number < Files::kShards; ++number) files_->remove(number);
}

}  // namespace gomoku::analysis
