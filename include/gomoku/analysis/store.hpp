#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "gomoku/analysis/entry.hpp"

namespace gomoku::analysis {

/// The entries in a folder, which any number of programs may use at once. It is SQLite, or in a browser small
/// files that the page keeps in IndexedDB. One thread at a time may call it, and all of it throws Error.
class Store {
  public:
    static constexpr int kVersion = 1;
    /// About 1 GB. A browser keeps far fewer.
    static constexpr std::int64_t kMostEntries = 20'000'000;

    /// It touches the disk only when it is used, and makes nothing until there is something to keep.
    explicit Store(std::filesystem::path folder, std::int64_t most_entries = kMostEntries);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    std::optional<Entry> find(std::uint64_t key);
    /// Those that improve on what it holds. It also takes in what other programs have kept.
    void keep(const std::vector<Entry>& entries);
    std::int64_t size();
    /// Hands them all over, some at a time. A browser has no use for it, and lacks it.
    void read_all(const std::function<void(const std::vector<Entry>&)>& take);
    void clear();

  private:
    class Files;
    std::unique_ptr<Files> files_;
};

}  // namespace gomoku::analysis
