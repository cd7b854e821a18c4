#include "gomoku/analysis/store.hpp"

#include <algorithm>

#include "gomoku/base/translation.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/storage/database.hpp"
#include "gomoku/storage/folders.hpp"

namespace gomoku::analysis {

using storage::Database;
using storage::Statement;

namespace {

Database opened(const std::filesystem::path& file) {
    // SQLite does not wait for another program that is making the same file.
    const os::Claim lock = os::lock_folder(file.parent_path());
    Database database(file);
    database.execute("PRAGMA busy_timeout = 20000");
    const std::int64_t version = database.number("PRAGMA user_version");
    if (version > Store::kVersion) throw Error(tr("a newer version of Gomoku stored the analysis"));
    if (version == 0)
        database.execute(
            "PRAGMA journal_mode = WAL; BEGIN IMMEDIATE;"
            "CREATE TABLE IF NOT EXISTS entries (key INTEGER PRIMARY KEY, worth INTEGER NOT NULL, entry BLOB "
            "NOT NULL);"
            "CREATE TABLE IF NOT EXISTS tally AS SELECT 0 AS entries, 0 AS swept_to;"
            "PRAGMA user_version = " +
            std::to_string(Store::kVersion) + "; COMMIT");
    // A power cut may lose the last results, but never damages the file.
    database.execute("PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8000000");
    return database;
}

std::optional<Entry> entry_of(std::int64_t key, const std::string& bytes) {
    std::string_view left = bytes;
    return Entry::take(static_cast<std::uint64_t>(key), left);
}

}  // namespace

class Connection {
  public:
    explicit Connection(const std::filesystem::path& file) : database_(opened(file)) {}

    std::optional<Entry> find(std::uint64_t key) {
        std::optional<Entry> entry;
        for (select_.with({static_cast<std::int64_t>(key)}); select_.next_row();)
            entry = entry_of(select_.number(0), select_.bytes(1));
        return entry;
    }

    void keep(const std::vector<Entry>& entries, std::int64_t most) {
        Statement put(database_, "REPLACE INTO entries VALUES (?, ?, ?)");
        database_.execute("BEGIN IMMEDIATE");
        std::int64_t count = size();
        for (const Entry& entry : entries) {
            const std::optional<Entry> old = find(entry.key);
            if (old && !entry.improves_on(*old)) continue;
            put.run({static_cast<std::int64_t>(entry.key), entry.worth(), Statement::Blob{entry.bytes()}});
            count += old ? 0 : 1;
        }
        while (count > most) count -= sweep(std::clamp<std::int64_t>(most / 8, 8, 4'096));
        database_.execute("UPDATE tally SET entries = " + std::to_string(count) + "; COMMIT");
    }

    std::int64_t size() const { return database_.number("SELECT entries FROM tally"); }

    void read_all(const std::function<void(const std::vector<Entry>&)>& take) const {
        constexpr std::size_t kAtOnce = 100'000;
        std::vector<Entry> entries;
        for (Statement all(database_, "SELECT key, entry FROM entries"); all.next_row();) {
            if (auto entry = entry_of(all.number(0), all.bytes(1))) entries.push_back(*std::move(entry));
            if (entries.size() < kAtOnce) continue;
            take(entries);
            entries.clear();
        }
        take(entries);
    }

    void clear() const {
        database_.execute(
            "BEGIN IMMEDIATE; DELETE FROM entries; UPDATE tally SET entries = 0; COMMIT; VACUUM;"
            "PRAGMA wal_checkpoint(TRUNCATE)");
    }

  private:
    /// Keys are random, so a run of them is a fair sample. Drops the least eighth of the next run, and
    /// returns how many that is.
    std::int64_t sweep(std::int64_t run) const {
        const std::string next =
            "(SELECT key, worth FROM entries WHERE key >= (SELECT swept_to FROM tally) ORDER BY key LIMIT " +
            std::to_string(run) + ')';
        if (database_.number(("SELECT count(*) FROM " + next).c_str()) < run)
            Statement(database_, "UPDATE tally SET swept_to = ?").run({INT64_MIN});
        const std::int64_t last = database_.number(("SELECT max(key) FROM " + next).c_str());
        database_.execute("DELETE FROM entries WHERE key IN (SELECT key FROM " + next +
                          " ORDER BY worth LIMIT " + std::to_string(run / 8) + ')');
        Statement(database_, "UPDATE tally SET swept_to = ?").run({last});
        return run / 8;
    }

    Database database_;
    Statement select_{database_, "SELECT key, entry FROM entries WHERE key = ?"};
};

class Store::Files {
  public:
    Files(std::filesystem::path folder, std::int64_t most) : most_entries(most), folder_(std::move(folder)) {}

    bool exist() const { return connection_ || (!folder_.empty() && os::is_present(file())); }

    /// A failure closes the database, which ends any transaction.
    template <class Work>
    auto use(Work work) {
        try {
            if (!connection_) {
                storage::prepare(folder_);
                connection_.emplace(file());
            }
            return work(*connection_);
        } catch (const storage::DatabaseError& error) {
            connection_.reset();
            if (error.is_damage()) throw Error(storage::set_aside(file(), error.what()));
            throw Error(file().string() + ": " + error.what());
        }
    }

    const std::int64_t most_entries;

  private:
    std::filesystem::path file() const { return folder_ / "positions.sqlite"; }

    std::filesystem::path folder_;
    std::optional<Connection> connection_;
};

Store::Store(std::filesystem::path folder, std::int64_t most_entries)
    : files_(std::make_unique<Files>(std::move(folder), most_entries)) {}

Store::~Store() = default;

std::optional<Entry> Store::find(std::uint64_t key) {
    if (!files_->exist()) return std::nullopt;
    return files_->use([&](Connection& connection) { return connection.find(key); });
}

void Store::keep(const std::vector<Entry>& entries) {
    if (!entries.empty())
        files_->use([&](Connection& connection) { connection.keep(entries, files_->most_entries); });
}

std::int64_t Store::size() {
    return files_->exist() ? files_->use(std::mem_fn(&Connection::size)) : 0;
}

void Store::read_all(const std::function<void(const std::vector<Entry>&)>& take) {
    if (files_->exist()) files_->use([&](const Connection& connection) { connection.read_all(take); });
}

void Store::clear() {
    if (files_->exist()) files_->use(std::mem_fn(&Connection::clear));
}

}  // namespace gomoku::analysis
