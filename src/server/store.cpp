#include "gomoku/server/store.hpp"

#include <sqlite3.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"

namespace gomoku::server {

namespace {

int checked(int result) {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return result;
    if (result == SQLITE_BUSY) throw Error(tr("another program is using the stored rooms"));
    throw Error(tr("the rooms cannot be stored ({cause})", {{"cause", sqlite3_errstr(result)}}));
}

void execute(sqlite3* database, const std::string& statements) {
    checked(sqlite3_exec(database, statements.c_str(), nullptr, nullptr, nullptr));
}

class Statement {
  public:
    Statement(sqlite3* database, const char* text) {
        checked(sqlite3_prepare_v2(database, text, -1, &handle_, nullptr));
    }
    Statement(const Statement&) = delete;
    Statement& operator=(const Statement&) = delete;
    ~Statement() { sqlite3_finalize(handle_); }

    void run(std::initializer_list<std::string_view> values) {
        int index = 0;
        for (const std::string_view value : values)
            checked(sqlite3_bind_text(handle_, ++index, value.data(), static_cast<int>(value.size()),
                                      SQLITE_STATIC));
        checked(sqlite3_step(handle_));
        sqlite3_reset(handle_);
    }

    bool next_row() { return checked(sqlite3_step(handle_)) == SQLITE_ROW; }
    std::int64_t first_number() { return next_row() ? sqlite3_column_int64(handle_, 0) : 0; }

    std::string text(int column) {
        const unsigned char* bytes = sqlite3_column_text(handle_, column);
        return {bytes, bytes + sqlite3_column_bytes(handle_, column)};
    }

  private:
    sqlite3_stmt* handle_ = nullptr;
};

}  // namespace

Store::Store(const std::filesystem::path& file) : database_(nullptr, sqlite3_close) {
    sqlite3* database = nullptr;
    const int result = sqlite3_open(file.empty() ? ":memory:" : file.string().c_str(), &database);
    database_.reset(database);
    checked(result);
    execute(database, "PRAGMA locking_mode = EXCLUSIVE");
    if (Statement(database, "PRAGMA user_version").first_number() > kVersion)
        throw Error(tr("a newer version of Gomoku stored the rooms"));
    execute(database,
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN;"
            "CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, room TEXT NOT NULL);"
            "CREATE TABLE IF NOT EXISTS uptime AS SELECT 0 AS ms;"
            "PRAGMA user_version = " +
                std::to_string(kVersion) + "; COMMIT");
}

Store::Rooms Store::rooms() const {
    Rooms rooms;
    for (Statement all(database_.get(), "SELECT code, room FROM rooms"); all.next_row();)
        rooms[all.text(0)] = all.text(1);
    return rooms;
}

Uptime Store::uptime() const {
    return Uptime(Statement(database_.get(), "SELECT ms FROM uptime").first_number());
}

void Store::write(const Rooms& changes, Uptime now) {
    Statement put(database_.get(),
                  "INSERT INTO rooms VALUES (?1, ?2) ON CONFLICT (code) DO UPDATE SET room = ?2");
    Statement remove(database_.get(), "DELETE FROM rooms WHERE code = ?1");
    execute(database_.get(), "BEGIN");
    for (const auto& [code, room] : changes) room ? put.run({code, *room}) : remove.run({code});
    execute(database_.get(), "UPDATE uptime SET ms = " + std::to_string(now.count()) + "; COMMIT");
}

}  // namespace gomoku::server
