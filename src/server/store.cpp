#include "gomoku/server/store.hpp"

#include "gomoku/base/translation.hpp"

namespace gomoku::server {

using storage::Database;
using storage::Statement;

namespace {

template <class Work>
auto on_the_rooms(Work work) {
    try {
        return work();
    } catch (const storage::DatabaseError& error) {
        if (error.is_busy()) throw Error(tr("another program is using the stored rooms"));
        throw Error(tr("the rooms cannot be stored ({cause})", {{"cause", error.what()}}));
    }
}

Database opened(const std::filesystem::path& file) {
    Database database(file);
    database.execute("PRAGMA locking_mode = EXCLUSIVE");
    if (database.number("PRAGMA user_version") > Store::kVersion)
        throw Error(tr("a newer version of Gomoku stored the rooms"));
    database.execute(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN;"
        "CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, room TEXT NOT NULL);"
        "CREATE TABLE IF NOT EXISTS uptime AS SELECT 0 AS ms;"
        "PRAGMA user_version = " +
        std::to_string(Store::kVersion) + "; COMMIT");
    return database;
}

}  // namespace

Store::Store(const std::filesystem::path& file) : database_(on_the_rooms([&] { return opened(file); })) {}

Store::Rooms Store::rooms() const {
    return on_the_rooms([this] {
        Rooms rooms;
        for (Statement all(database_, "SELECT code, room FROM rooms"); all.next_row();)
            rooms[all.bytes(0)] = all.bytes(1);
        return rooms;
    });
}

Uptime Store::uptime() const {
    return Uptime(on_the_rooms([this] { return database_.number("SELECT ms FROM uptime"); }));
}

void Store::write(const Rooms& changes, Uptime now) {
    on_the_rooms([&] {
        Statement put(database_,
                      "INSERT INTO rooms VALUES (?1, ?2) ON CONFLICT (code) DO UPDATE SET room = ?2");
        Statement remove(database_, "DELETE FROM rooms WHERE code = ?1");
        database_.execute("BEGIN");
        for (const auto& [code, room] : changes) room ? put.run({code, *room}) : remove.run({code});
        database_.execute("UPDATE uptime SET ms = " + std::to_string(now.count()) + "; COMMIT");
    });
}

}  // namespace gomoku::server
