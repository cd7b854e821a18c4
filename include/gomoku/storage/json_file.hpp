#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "gomoku/os/files.hpp"

namespace gomoku::storage {

/// Sentences for the user about files that could not be read or written.
using Problems = std::vector<std::string>;

/// A versioned JSON file of the user's, which is never overwritten unless it was understood.
class JsonFile {
  public:
    /// Throws for content that makes no sense.
    using Reader = std::function<void(const nlohmann::json&)>;
    using Writer = std::function<void(nlohmann::json&)>;

    JsonFile(std::filesystem::path path, int version) : path_(std::move(path)), version_(version) {}

    /// Keeps other windows from changing the file for as long as it is held.
    os::Claim lock() const;
    /// Hands the content to `reader`, if there is any. A damaged file is set aside; one that cannot be
    /// reached is left alone.
    void read(const Reader& reader, Problems& problems);
    /// Writes nothing that `reader` would refuse.
    /// Returns whether it wrote: not if the last `read` met a newer version or a file that it could not read
    /// or move.
    bool write(const Writer& writer, const Reader& reader, Problems& problems);

    std::string text_of(const Writer& writer) const;
    /// Throws Error.
    void read_text(std::string_view text, const Reader& reader) const;

  private:
    void report(std::string problem, Problems& problems);

    std::filesystem::path path_;
    int version_;
    bool protected_ = false;
    std::string last_problem_;
};

}  // namespace gomoku::storage
