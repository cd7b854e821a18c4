#pragma once

#include <string>
#include <string_view>

#include "gomoku/rules/proof.hpp"

namespace gomoku::records {

// A proof as SGF, which docs/proofs.md describes.

inline constexpr std::size_t kLargestProof = std::size_t{1} << 30U;

std::string write_proof(const Proof& proof);

/// Whether the bytes are a proof just as `write_proof` left it.
bool is_plain_proof(std::string_view bytes);

/// Reads what the file claims, and checks none of it. Throws Error.
Proof read_proof(std::string_view bytes);

}  // namespace gomoku::records
