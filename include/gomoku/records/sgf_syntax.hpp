#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gomoku/records/game_tree.hpp"

namespace gomoku::records {

/// Splits SGF text into its parts, one at a time. Faults throw Error, which names the line.
class SgfScanner {
  public:
    static constexpr std::size_t kDeepest = 2'000;
    static constexpr std::size_t kMostValues = 10'000;

    enum class Part { Open, Close, Node, End };

    static bool starts_game(std::string_view text);
    /// Where the first game starts, or npos. Mail and web pages put text before it.
    static std::size_t find_game(std::string_view text);

    struct Extent {
        std::size_t bytes = 0;
        std::size_t nodes = 0;
        bool is_closed = false;
    };

    /// Of the game that `bytes` start with, by its brackets alone.
    static Extent extent_of_game(std::string_view bytes, const std::string& encoding = "UTF-8");

    /// Reads the first game in `text`.
    explicit SgfScanner(std::string_view text);

    Part next();
    /// The properties of the node that `next` has just returned.
    const std::vector<Property>& properties() const { return properties_; }

    /// These two apply after Part::End.
    bool was_cut_short() const { return depth_ > 0; }
    std::string_view rest() const { return text_.substr(at_); }

    [[noreturn]] void refuse(std::string_view cause) const;

  private:
    char peek();
    void read_properties();
    bool read_value(std::string& value);

    std::string_view text_;
    std::size_t at_;
    std::size_t depth_ = 0;
    bool ended_ = false;
    std::vector<Property> properties_;
};

/// Text as a value, with its escapes, and back.
std::string sgf_value(std::string_view text);
std::string sgf_text(std::string_view value);

/// The point need not lie on any board.
std::optional<Point> sgf_point(std::string_view value);
/// Of a point or of a rectangle such as "aa:cc"; nothing unless they lie on the board.
std::optional<std::vector<Point>> sgf_points(std::string_view value, const Board& board);

/// Such as "hh".
std::string sgf_point_text(Point point);
/// "tt" where that is no point of the board, since RenLib stops reading at an empty value.
std::string sgf_pass(const Board& board);

/// "B" or "W".
std::string sgf_letter(Colour colour);

/// `NAME[value][value]`.
std::string sgf_property(const Property& property);

}  // namespace gomoku::records
