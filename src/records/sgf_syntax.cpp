#include "gomoku/records/sgf_syntax.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/rules/error.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::records {

namespace {

constexpr std::string_view kSpace = " \t\r\n\v\f";

bool is_upper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool is_letter(char letter) {
    return is_upper(letter) || (letter >= 'a' && letter <= 'z');
}

/// Old files spell names out, as in "AddBlack"; people type them in lower case.
std::string property_name(std::string_view word) {
    std::string name;
    std::copy_if(word.begin(), word.end(), std::back_inserter(name), is_upper);
    if (name.empty())
        std::transform(word.begin(), word.end(), std::back_inserter(name),
                       [](char letter) { return static_cast<char>(letter - 'a' + 'A'); });
    return name;
}

}  // namespace

std::size_t SgfScanner::find_game(std::string_view text) {
    for (auto open = text.find('('); open != std::string_view::npos; open = text.find('(', open + 1)) {
        const auto next = text.find_first_not_of(kSpace, open + 1);
        if (next != std::string_view::npos && text[next] == ';') return open;
    }
    return std::string_view::npos;
}

SgfScanner::SgfScanner(std::string_view text) : text_(text), at_(find_game(text)) {
    if (at_ == std::string_view::npos) throw Error("this is not an SGF game: it has no '(;'");
}

void SgfScanner::refuse(std::string_view cause) const {
    const std::string_view read = text_.substr(0, at_);
    throw Error(fmt::format("line {}: {}", std::count(read.begin(), read.end(), '\n') + 1, cause));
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
        refuse(fmt::format("{} is not SGF", excerpt(text_.substr(at_))));
    ++at_;
    if (mark == '(') {
        if (++depth_ > kDeepest)
            refuse(fmt::format("variations are nested deeper than the limit of {}", kDeepest));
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
    while (is_letter(peek())) {
        const std::size_t start = at_;
        while (at_ < text_.size() && is_letter(text_[at_])) ++at_;
        const std::string_view word = text_.substr(start, at_ - start);
        if (peek() != '[' && peek() != '\0')
            refuse(fmt::format("the property {} has no value in brackets", excerpt(word)));
        Property property{property_name(word), {}};
        for (std::string value; peek() == '[' && read_value(value); value.clear()) {
            if (++values > kMostValues)
                refuse(fmt::format("a node has more than the limit of {} values", kMostValues));
            property.values.push_back(value);
        }
        if (!property.values.empty()) properties_.push_back(std::move(property));
    }
}

/// Returns false if the text ends inside the value.
bool SgfScanner::read_value(std::string& value) {
    for (++at_; at_ < text_.size();) {
        const bool escaped = text_[at_] == '\\' && at_ + 1 < text_.size();
        if (escaped) ++at_;
        char mark = text_[at_++];
        if (mark == ']' && !escaped) return true;
        if (mark == '\r') {
            mark = '\n';
            if (text_.substr(at_).starts_with('\n')) ++at_;
        }
        if (mark != '\n' || !escaped) value += mark;
    }
    return false;
}

std::string sgf_property(std::string_view name, std::string_view value) {
    std::string text = std::string(name) + '[';
    for (const char mark : value) {
        if (mark == ']' || mark == '\\') text += '\\';
        text += mark;
    }
    return text + ']';
}

}  // namespace gomoku::records
