#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gomoku/records/listed_game.hpp"

namespace gomoku::records {

/// Where each game lies among the bytes of an SGF file, so that one can be read or replaced by itself.
class SgfFile {
  public:
    /// `bytes` must outlive it. `chosen` is the user's encoding, or empty. Throws Error.
    explicit SgfFile(std::string_view bytes, const std::string& chosen = {});
    SgfFile(const SgfFile&) = delete;
    SgfFile& operator=(const SgfFile&) = delete;

    std::size_t size() const { return games_.size(); }
    std::string_view bytes_of(std::size_t game) const { return games_.at(game).bytes; }
    Text text_of(std::size_t game) const;
    /// The game with this digest, at its `usual` place if it is still there.
    std::optional<std::size_t> find(Digest digest, std::size_t usual) const;

    /// These two throw Error.
    Document read(std::size_t game, const ReadOptions& options) const;
    Listing list(const OnProgress& progress) const;

    /// The file with other text in the place of one game. All else keeps its bytes, unless `is_recoded`.
    std::string with_game(std::size_t game, std::string_view sgf) const;
    /// The encoding cannot stand beside UTF-8, as with UTF-16, so the whole file was turned into that.
    bool is_recoded() const { return !recoded_.utf8.empty(); }
    /// Whether it holds any text besides its games.
    bool has_prose() const;
    /// All that follows the first game, as UTF-8, unless it is mere chatter.
    std::string later_games() const;

  private:
    struct Part {
        std::string_view bytes;
        std::string encoding;
    };

    void split(const std::string& usual, const std::string& chosen);
    /// What stands between a game and the next, or the end.
    std::string_view after(std::size_t game) const;
    std::size_t start_of(std::size_t game) const;

    Text recoded_;
    std::string_view bytes_;
    std::vector<Part> games_;
};

/// What SGF's CA or an XML declaration names; empty if there is none that can be true.
std::string declared_encoding(std::string_view bytes);

}  // namespace gomoku::records
