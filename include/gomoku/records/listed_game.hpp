#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gomoku/records/document.hpp"
#include "gomoku/records/replay.hpp"

namespace gomoku::records {

/// One game of a file of many, in far less room than a Record takes.
struct ListedGame {
    PerColour<std::string> names{};
    std::string event{};
    std::string date{};
    /// Any others, as the SGF properties of a root.
    std::string details{};
    Rule rule = Rule::Freestyle;
    Opening opening = Opening::Free;
    /// The file names no rule that we know, so `rule` is the format's usual one.
    bool is_rule_assumed = false;
    /// The moves are not the whole story: stones are set up, or White begins.
    bool is_set_up = false;
    bool is_unreadable = false;
    int size = kClassicSize;
    std::optional<Outcome> result{};
    /// As the file gives them, so they need not be playable.
    std::vector<Move> moves{};
    /// The whole game, if the file is SGF, and the digest of its bytes there.
    std::string sgf{};
    Digest digest = 0;
    /// Why it could be read only in part, or not at all.
    std::string fault{};
    /// What was assumed in reading it.
    Notes notes{};

    /// An empty text adds nothing.
    void add_detail(const std::string& name, std::string_view text);
    /// Under the opening rule that the details name: a letter of Swap for each choice, and all the fifth
    /// moves.
    void add_opening(std::string_view swaps, const std::vector<Point>& offers);
    /// Throws Error.
    Document document() const;
};

struct Listing {
    std::vector<ListedGame> games{};
    /// These two speak of the file as a whole.
    Notes notes{};
    Source source{};

    /// One game, with its source. Throws Error.
    Document document(std::size_t number) const;
};

/// What `read` gives. A game that cannot be read is listed too, so that the others keep their numbers.
ListedGame listed_or_unreadable(const std::function<ListedGame()>& read);

/// Throws Error if a file may not hold so many.
void check_game_count(std::size_t games);

/// Without its `sgf`.
ListedGame listed(const Record& record);

/// The moves up to the first word that is none, which becomes the game's fault.
void take_moves(const std::vector<std::string_view>& words, ListedGame& game);

}  // namespace gomoku::records
