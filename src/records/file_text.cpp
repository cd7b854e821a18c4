#include "gomoku/records/file_text.hpp"

#include "gomoku/records/sgf_syntax.hpp"
#include "gomoku/rules/unicode.hpp"

namespace gomoku::records {

namespace {

constexpr std::string_view kDeclaration = "CA[";

std::string_view name_declared_at(std::string_view bytes, std::size_t place) {
    if (place == std::string_view::npos) return {};
    const std::string_view rest = bytes.substr(place + kDeclaration.size(), 20);
    return rest.substr(0, rest.find(']'));
}

/// An empty string if it declares none that can be true.
std::string declared_encoding(std::string_view bytes) {
    const std::string name(name_declared_at(bytes, bytes.substr(0, 4096).find(kDeclaration)));
    // The property was just read as single bytes, so the file cannot be in UTF-16 or the like.
    return is_known_encoding(name) && to_utf8("CA[]", name) == "CA[]" ? name : "";
}

/// Up to the first game that declares another encoding. No encoding has '(' as a second byte.
std::size_t length_in_one_encoding(std::string_view bytes) {
    std::size_t last = bytes.find(kDeclaration);
    const std::string_view first_name = name_declared_at(bytes, last);
    while (last != std::string_view::npos) {
        const std::size_t next = bytes.find(kDeclaration, last + 1);
        if (next != std::string_view::npos && name_declared_at(bytes, next) != first_name) {
            const std::string_view between = bytes.substr(last, next - last);
            for (auto open = between.rfind('('); open != std::string_view::npos;
                 open = between.rfind('(', open - 1)) {
                if (SgfScanner::starts_game(between.substr(open))) return last + open;
            }
        }
        last = next;
    }
    return bytes.size();
}

}  // namespace

FileText file_text(std::string_view bytes, const EncodingChoice& choice) {
    const bool is_uniform = is_utf8(bytes);
    FileText text;
    while (!bytes.empty()) {
        const std::string_view part = is_uniform ? bytes : bytes.substr(0, length_in_one_encoding(bytes));
        const Encoding encoding = encoding_of(part, declared_encoding(part), choice);
        text.utf8 += to_utf8(part, encoding.name);
        if (!text.assumed) text.assumed = encoding.assumed;
        bytes.remove_prefix(part.size());
    }
    return text;
}

}  // namespace gomoku::records
