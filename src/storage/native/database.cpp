#include "gomoku/storage/database.hpp"

#include <sqlite3.h>

namespace gomoku::storage {

namespace {

int checked(int result) {
    if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE) throw DatabaseError(result);
    return result;
}

}  // namespace

DatabaseError::DatabaseError(int code) : Error(sqlite3_errstr(code)), code_(code) {}

bool DatabaseError::is_busy() const {
    return code_ == SQLITE_BUSY;
}

bool DatabaseError::is_damage() const {
    return code_ == SQLITE_CORRUPT || code_ == SQLITE_NOTADB;
}

Database::Database(const std::filesystem::path& file) : handle_(nullptr, sqlite3_close) {
    sqlite3* handle = nullptr;
    const int result = sqlite3_open(file.empty() ? ":memory:" : file.string().c_str(), &handle);
    handle_.reset(handle);
    checked(result);
}

void Database::execute(const std::string& statements) const {
    checked(sqlite3_exec(handle_.get(), statements.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::number(const char* query) const {
    Statement statement(*this, query);
    return statement.next_row() ? statement.number(0) : 0;
}

Statement::Statement(const Database& database, const char* text) : handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* handle = nullptr;
    checked(sqlite3_prepare_v2(database.handle_.get(), text, -1, &handle, nullptr));
    handle_.reset(handle);
}

Statement& Statement::with(Values values) {
    sqlite3_stmt* handle = handle_.get();
    sqlite3_reset(handle);
    int index = 0;
    for (const auto& value : values) {
        ++index;
        if (const auto* whole = std::get_if<std::int64_t>(&value))
            checked(sqlite3_bind_int64(handle, index, *whole));
        if (const auto* text = std::get_if<std::string_view>(&value))
            checked(sqlite3_bind_text(handle, index, text->data(), static_cast<int>(text->size()),
                                      SQLITE_TRANSIENT));
        if (const auto* blob = std::get_if<Blob>(&value))
            checked(sqlite3_bind_blob(handle, index, blob->bytes.data(), static_cast<int>(blob->bytes.size()),
                                      SQLITE_TRANSIENT));
    }
    return *this;
}

bool Statement::next_row() {
    return checked(sqlite3_step(handle_.get())) == SQLITE_ROW;
}

std::int64_t Statement::number(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

std::string Statement::bytes(int column) const {
    const auto* first = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {first, first + sqlite3_column_bytes(handle_.get(), column)};
}

}  // namespace gomoku::storage
