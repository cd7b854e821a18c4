#pragma once

// SQLite, which the browser build lacks.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "gomoku/base/error.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace gomoku::storage {

/// Its text is SQLite's own cause. Everything below throws it.
class DatabaseError : public Error {
  public:
    explicit DatabaseError(int code);

    bool is_busy() const;
    bool is_damage() const;

  private:
    int code_;
};

class Database {
  public:
    /// An empty path is for one that is kept only in memory.
    explicit Database(const std::filesystem::path& file);

    void execute(const std::string& statements) const;
    /// The first value that a query gives, or 0.
    std::int64_t number(const char* query) const;

  private:
    friend class Statement;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

class Statement {
  public:
    struct Blob {
        std::string_view bytes;
    };
    using Values = std::initializer_list<std::variant<std::int64_t, std::string_view, Blob>>;

    Statement(const Database& database, const char* text);

    /// Starts it afresh. It lets go of the database once `next_row` has found no more.
    Statement& with(Values values);
    bool next_row();
    /// For one that gives no rows.
    void run(Values values) { with(values).next_row(); }

    std::int64_t number(int column) const;
    /// Of a text or a blob.
    std::string bytes(int column) const;

  private:
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

}  // namespace gomoku::storage
