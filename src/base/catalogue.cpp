#include "gomoku/base/catalogue.hpp"

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"

namespace gomoku {

namespace {

constexpr char kContextEnd = '\x04';

std::string_view part_of_catalogue(std::string_view bytes, std::size_t start, std::size_t length) {
    if (start > bytes.size() || length > bytes.size() - start) throw Error("it is cut short");
    return bytes.substr(start, length);
}

std::size_t word_at(std::string_view bytes, std::size_t offset) {
    const std::string_view word = part_of_catalogue(bytes, offset, 4);
    std::size_t value = 0;
    for (std::size_t index = 0; index < word.size(); ++index)
        value |= std::size_t{static_cast<unsigned char>(word[index])} << (8 * index);
    return value;
}

/// A table holds each string's length and place, and zeros part its forms.
std::vector<std::string> forms_at(std::string_view bytes, std::size_t table, std::size_t index) {
    const std::string_view all =
        part_of_catalogue(bytes, word_at(bytes, table + 8 * index + 4), word_at(bytes, table + 8 * index));
    const auto forms = split(all, std::string_view("\0", 1));
    return {forms.begin(), forms.end()};
}

}  // namespace

Catalogue::Catalogue(std::string_view bytes, Plurals plurals) : plurals_(plurals) {
    if (word_at(bytes, 0) != 0x950412DE) throw Error("it is no gettext catalogue");
    for (std::size_t index = 0; index < word_at(bytes, 8); ++index) {
        Entry entry{forms_at(bytes, word_at(bytes, 12), index), forms_at(bytes, word_at(bytes, 16), index)};
        if (entry.english.empty() || entry.forms.empty()) continue;  // The header has no English.
        std::string key = entry.english.front();
        entries_.emplace(std::move(key), std::move(entry));
    }
}

std::string Catalogue::text(std::string_view context, std::string_view english) const {
    const auto found = context.empty()
                           ? entries_.find(english)
                           : entries_.find(std::string(context) + kContextEnd + std::string(english));
    return found == entries_.end() ? std::string(english) : found->second.forms.front();
}

std::string Catalogue::plural(std::string_view one, std::string_view many, std::size_t count) const {
    const auto found = entries_.find(one);
    const std::size_t form = plural_form(plurals_, count);
    if (found == entries_.end() || form >= found->second.forms.size())
        return std::string(count == 1 ? one : many);
    return found->second.forms[form];
}

}  // namespace gomoku
