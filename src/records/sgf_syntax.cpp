#include "gomoku/records/sgf_syntax.hpp"

#include <algorithm>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/records/encoding.hpp"

namespace gomoku::records {

namespace {

constexpr std::string_view kSpace = " \t\r\n\v\f";

bool is_capital_or_digit(char mark) {
    return (mark >= 'A' && mark <= 'Z') || (mark >= '0' && mark <= '9');
}

bool is_in_name(char mark) {
    return is_capital_or_digit(mark) || (mark >= 'a' && mark <= 'z');
}

/// Old files spell names out, as in "AddBlack"; people type them in lower case.
std::string property_name(std::string_view word) {
    const bool has_capital = lower_case(word) != word;
    std::string name;
    for (const char mark : word) {
        if (is_capital_or_digit(mark))
            name += mark;
        else if (!has_capital)
            name += static_cast<char>(mark - 'a' + 'A');
    }
    return name;
}

}  // namespace

bool SgfScanner::starts_game(std::string_view text) {
    const auto next = text.find_first_not_of(kSpace, 1);
    return text.starts_with('(') && next != std::string_view::npos && text[next] == ';';
}

std::size_t SgfScanner::find_game(std::string_view text) {
    auto open = text.find('(');
    while (open != std::string_view::npos && !starts_game(text.substr(open))) open = text.find('(', open + 1);
    return open;
}

SgfScanner::Extent SgfScanner::extent_of_game(std::string_view bytes, const std::string& encoding) {
    const bool is_unicode = encoding == "UTF-8";
    Extent extent;
    std::size_t depth = 0;
    std::size_t settled = 0;  // A character starts here.
    bool in_value = false;
    while (extent.bytes < bytes.size()) {
        const char mark = bytes[extent.bytes++];
        if (in_value) {
            if (mark != '\\' && mark != ']') continue;
            // The second byte of a character can look like either of these.
            const std::string_view run = bytes.substr(settled, extent.bytes - settled);
            settled = extent.bytes;
            const bool follows_high = static_cast<unsigned char>(bytes[extent.bytes - 2]) >= 0x80;
            if (!is_unicode && follows_high && !decode(run, encoding).utf8.ends_with(mark)) continue;
            if (mark == '\\' && extent.bytes < bytes.size()) ++extent.bytes;
            in_value = mark != ']';
            continue;
        }
        in_value = mark == '[';
        extent.nodes += mark == ';' ? 1 : 0;
        depth += mark == '(' ? 1 : 0;
        extent.is_closed = mark == ')' && --depth == 0;
        if (extent.is_closed) break;
    }
    return extent;
}

SgfScanner::SgfScanner(std::string_view text) : text_(text), at_(find_game(text)) {
    if (at_ == std::string_view::npos) throw Error(tr("this is not an SGF game: it has no '(;'"));
}

void SgfScanner::refuse(std::string_view cause) const {
    const std::string_view read = text_.substr(0, at_);
    throw Error(tr("line {line}: {cause}",
                   {{"line", std::count(read.begin(), read.end(), '\n') + 1}, {"cause", cause}}));
}

/// The next character that is no kind of space, or 0 at the end. Outside values, only spaces are not ASCII.
char SgfScanner::peek() {
    while (at_ < text_.size() && (static_cast<signed char>(text_[at_]) <= ' ')) ++at_;
    return at_ < text_.size() ? text_[at_] : '\0';
}

SgfScanner::Part SgfScanner::next() {
    const char mark = ended_ ? '\0' : peek();
    if (mark == '\0') return Part::End;
    if (mark != '(' && mark != ')' && mark != ';')
        refuse(tr("{text} is not SGF", {{"text", excerpt(text_.substr(at_))}}));
    ++at_;
    if (mark == '(') {
        if (++depth_ > kDeepest)
            refuse(tr("variations are nested deeper than the limit of {limit}", {{"limit", kDeepest}}));
        return Part::Open;
    }
    if (mark == ')') {
        ended_ = --depth_ == 0;
        return Part::Close;
    }
    read_properties();
    return Part::Node;
}

void SgfScanner::read_properties() {
    properties_.clear();
    std::size_t values = 0;
    while (is_in_name(peek())) {
        const std::size_t start = at_;
        while (at_ < text_.size() && is_in_name(text_[at_])) ++at_;
        const std::string_view word = text_.substr(start, at_ - start);
        if (peek() != '[' && peek() != '\0')
            refuse(tr("the property {text} has no value in brackets", {{"text", excerpt(word)}}));
        Property property{property_name(word), {}};
        for (std::string value; peek() == '[' && read_value(value); value.clear()) {
            if (++values > kMostValues)
                refuse(tr_n("a node has more than the limit of {count} value",
                            "a node has more than the limit of {count} values", kMostValues));
            property.values.push_back(value);
        }
        if (!property.values.empty()) properties_.push_back(std::move(property));
    }
}

/// Returns false if the text ends inside the value.
bool SgfScanner::read_value(std::string& value) {
    for (++at_; at_ < text_.size();) {
        const bool escaped = text_[at_] == '\\' && at_ + 1 < text_.size();
        if (escaped) value += text_[at_++];
        char mark = text_[at_++];
        if (mark == ']' && !escaped) return true;
        if (mark == '\r') {
            mark = '\n';
            if (text_.substr(at_).starts_with('\n')) ++at_;
        }
        value += mark;
    }
    return false;
}

std::string sgf_value(std::string_view text) {
    std::string value;
    for (const char mark : text) {
        if (mark == ']' || mark == '\\') value += '\\';
        value += mark;
    }
    return value;
}

std::string sgf_text(std::string_view value) {
    std::string text;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const bool escaped = value[at] == '\\' && at + 1 < value.size();
        if (escaped) ++at;
        if (!escaped || value[at] != '\n') text += value[at];  // An escaped line end only wraps the file.
    }
    return text;
}

std::optional<Point> sgf_point(std::string_view value) {
    const std::string name = lower_case(trimmed(value));
    if (name.size() != 2 ||
        !std::all_of(name.begin(), name.end(), [](char letter) { return letter >= 'a' && letter <= 'z'; }))
        return std::nullopt;
    return Point{name[1] - 'a', name[0] - 'a'};
}

std::optional<std::vector<Point>> sgf_points(std::string_view value, const Board& board) {
    std::vector<Point> points;
    const auto corners = split(value, ":");
    if (corners.empty()) return points;
    const Point one = sgf_point(corners.front()).value_or(Point{-1, -1});
    const Point other = sgf_point(corners.back()).value_or(Point{-1, -1});
    if (!board.contains(one) || !board.contains(other)) return std::nullopt;
    for (int row = std::min(one.row, other.row); row <= std::max(one.row, other.row); ++row) {
        for (int column = std::min(one.column, other.column); column <= std::max(one.column, other.column);
             ++column)
            points.push_back({row, column});
    }
    return points;
}

std::string sgf_point_text(Point point) {
    return {static_cast<char>('a' + point.column), static_cast<char>('a' + point.row)};
}

std::string sgf_pass(const Board& board) {
    return board.size() <= 19 ? "tt" : "";
}

std::string sgf_letter(Colour colour) {
    return colour == Colour::Black ? "B" : "W";
}

std::string sgf_property(const Property& property) {
    std::string text = property.name;
    for (const std::string& value : property.values) text.append("[").append(value).append("]");
    return text;
}

}  // namespace gomoku::records
