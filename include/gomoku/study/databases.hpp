#pragma once

#include "gomoku/study/collection.hpp"

namespace gomoku::study {

/// The files of many games that were opened lately. Each has an index in one folder, which holds all its
/// games and so opens at once, even if the file is gone.
class Databases {
  public:
    static constexpr std::size_t kMostKept = 6;

    struct Known {
        std::filesystem::path file;
        std::string encoding;
        std::size_t games = 0;
    };

    /// A larger index than `largest` bytes is not kept.
    Databases(std::filesystem::path folder, std::size_t largest)
        : folder_(std::move(folder)), largest_(largest) {}

    /// The latest first.
    std::vector<Known> list() const;
    /// From its index, unless the file has changed. Throws Error.
    Collection open(const std::filesystem::path& file, const std::string& encoding = {},
                    const records::OnProgress& progress = {}) const;
    /// The same, but a file that lists no games is an error too.
    Collection open_with_games(const std::filesystem::path& file, const std::string& encoding,
                               const records::OnProgress& progress) const;
    void forget(const std::filesystem::path& file) const;

  private:
    std::filesystem::path index_of(const std::filesystem::path& file) const;
    std::optional<Collection> recall(const std::filesystem::path& file, const std::string& encoding) const;
    void remember(const std::filesystem::path& file, const std::string& encoding, const std::string& state,
                  Collection& games) const;

    std::filesystem::path folder_;
    std::size_t largest_;
};

}  // namespace gomoku::study
