#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/rules/point.hpp"

namespace gomoku::analysis {

/// One row of the store: one kind of knowledge about one position. docs/proofs.md gives its bytes.
struct Entry {
    enum class Kind : std::uint8_t {
        Estimate,
        Plan,  ///< The move that the prover is working on.
        Proof,
    };

    /// Of the position, the rule and the kind, and for an estimate of the network too.
    std::uint64_t key = 0;
    Kind kind = Kind::Estimate;
    /// An estimate's depth, or the most moves that a proof's winner needs.
    int length = 0;
    /// For the side to move. A proof has 1 or -1.
    int score = 0;
    int drawishness = 0;
    /// In the position's normal form.
    std::vector<Point> line{};

    bool improves_on(const Entry& old) const;
    /// A full store drops the lowest first: estimates, and at last the proofs that are soonest found again.
    int worth() const;

    /// Without the key.
    std::string bytes() const;
    /// Takes them from the front. Nothing if they are damaged.
    static std::optional<Entry> take(std::uint64_t key, std::string_view& bytes);

    friend bool operator==(const Entry&, const Entry&) = default;
};

/// Entries with their keys, one after another. So they pass between threads, and to and from Web Workers.
using Entries = std::string;

void append_entry(Entries& entries, const Entry& entry);
/// Up to any damage.
std::vector<Entry> entries_in(std::string_view entries);

}  // namespace gomoku::analysis
