#pragma once

#include <utility>

#include "gomoku/storage/json_file.hpp"

namespace gomoku::storage {

/// A value that lives in a JSON file. `Value` has a `kVersion`, `to_json` and `from_json`.
template <class Value>
class Stored {
  public:
    Stored(std::filesystem::path path, Problems& problems)
        : file_(std::move(path), Value::kVersion), problems_(problems) {
        refresh();
    }

    const Value& operator*() const { return value_; }
    const Value* operator->() const { return &value_; }

    /// Takes in what another window has written.
    void refresh() {
        if (in_step_)
            file_.read([this](const nlohmann::json& content) { value_ = parse(content); }, problems_);
    }

    /// Reads the file again first, under a lock, so that two windows keep each other's changes.
    template <class Change>
    void change(const Change& change) {
        const os::Claim lock = file_.lock();
        refresh();
        change(value_);
        in_step_ =
            file_.write([this](nlohmann::json& content) { to_json(content, value_); }, parse, problems_);
    }

    /// As its file would hold it.
    std::string text() const {
        return file_.text_of([this](nlohmann::json& content) { to_json(content, value_); });
    }
    /// From such a text. Throws Error, also for one from a newer version.
    Value value_in(std::string_view text) const {
        Value value;
        file_.read_text(text, [&value](const nlohmann::json& content) { value = parse(content); });
        return value;
    }

  private:
    static Value parse(const nlohmann::json& content) {
        Value value;
        from_json(content, value);
        return value;
    }

    JsonFile file_;
    Problems& problems_;
    Value value_;
    bool in_step_ = true;  ///< False while the file lacks changes that could not be written.
};

}  // namespace gomoku::storage
