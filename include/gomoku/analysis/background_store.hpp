#pragma once

#include <map>
#include <memory>

#include "gomoku/analysis/knowledge.hpp"
#include "gomoku/os/job.hpp"
#include "gomoku/storage/json_file.hpp"

namespace gomoku::analysis {

/// The store for a thread that must not wait for the disk. Requests are carried out in their order.
class BackgroundStore {
  public:
    /// Empty until an `update` has filled it.
    using Recalled = std::shared_ptr<const std::optional<Entries>>;

    /// A store that fails is reported once, and then nothing is known beyond each question.
    BackgroundStore(std::filesystem::path folder, storage::Problems& problems)
        : store_(std::move(folder)), problems_(problems) {}
    BackgroundStore(const BackgroundStore&) = delete;
    BackgroundStore& operator=(const BackgroundStore&) = delete;
    ~BackgroundStore();

    enum class Reach : std::uint8_t { Around, Itself };

    /// What is known around each of the positions, or only of each itself.
    Recalled recall(std::vector<Game> positions, Reach reach = Reach::Around);
    /// Whether it has been filled, after an update if need be. False for null.
    bool has_answered(const Recalled& recalled);
    /// Any proofs among them pass up the line of `game`.
    void keep(std::string_view learnt, const Game& game);
    void clear();

    // These two give what was last read, and have it read again if that may have changed.
    Fact peek(const Game& game);
    std::optional<std::int64_t> size();
    /// Another program may have written to it.
    void look_again() { ++revision_; }

    /// Returns whether anything was read.
    bool update(Milliseconds elapsed);
    /// How soon it needs that again, if at all.
    std::optional<Milliseconds> next_update() const;

  private:
    using Position = std::pair<Rule, std::uint64_t>;

    struct Request {
        std::vector<Game> positions;
        Reach reach;
        std::shared_ptr<std::optional<Entries>> result = std::make_shared<std::optional<Entries>>();
        Entries found{};
    };

    /// All that is done in one go, in this order, with its results.
    struct Batch {
        bool clears = false;
        Entries learnt{};
        std::vector<Game> lines{};
        std::vector<Request> recalls{};
        std::map<Position, std::pair<Game, Fact>> peeks{};
        std::optional<std::int64_t> size{};
        std::string failure{};

        bool is_awaited() const { return clears || size || !recalls.empty() || !peeks.empty(); }
    };

    struct Peeked {
        Fact fact{};
        std::uint64_t revision = 0;
    };

    static void carry_out(Batch& batch, Store& store);
    void take(Batch batch);

    Store store_;
    storage::Problems& problems_;
    bool has_failed_ = false;
    Batch waiting_;
    /// Writing alone can wait for more to come.
    Milliseconds until_written_{};
    std::uint64_t revision_ = 1;
    std::map<Position, Peeked> peeked_;
    std::optional<std::int64_t> size_;
    std::uint64_t size_revision_ = 0;
    os::Job<Batch> job_;
};

}  // namespace gomoku::analysis
