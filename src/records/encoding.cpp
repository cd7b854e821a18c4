#include "gomoku/records/encoding.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <uchardet.h>

#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/os/decoding.hpp"

namespace gomoku::records {

namespace {

using namespace std::string_view_literals;
using NamePair = std::pair<std::string_view, std::string_view>;

constexpr std::array<NamePair, 5> kByteOrderMarks{{{"\uFEFF", "UTF-8"},
                                                   {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                   {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                   {"\xFF\xFE", "UTF-16LE"},
                                                   {"\xFE\xFF", "UTF-16BE"}}};

/// Files name the standard, and use the Windows code page that extends it.
constexpr std::array<NamePair, 10> kSupersets{{{"shift_jis", "CP932"},
                                               {"shift-jis", "CP932"},
                                               {"sjis", "CP932"},
                                               {"gb2312", "GB18030"},
                                               {"gbk", "GB18030"},
                                               {"euc-kr", "CP949"},
                                               {"uhc", "CP949"},
                                               {"ks_c_5601-1987", "CP949"},
                                               {"iso-8859-1", "WINDOWS-1252"},
                                               {"latin1", "WINDOWS-1252"}}};

std::string iconv_name(std::string_view name) {
    const std::string lower = lower_case(trimmed(name));
    const auto superset = std::find_if(kSupersets.begin(), kSupersets.end(),
                                       [&](const NamePair& pair) { return pair.first == lower; });
    return std::string(superset == kSupersets.end() ? trimmed(name) : superset->second);
}

bool is_high(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

std::string detected(std::string_view bytes) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    const std::string name = uchardet_get_charset(detector.get());
    return is_known_encoding(name) ? name : "ISO-8859-1";  // SGF's default.
}

/// What the player is shown: from the word that holds the first byte beyond ASCII.
std::string sample_of(std::string_view bytes) {
    const auto high =
        static_cast<std::size_t>(std::find_if(bytes.begin(), bytes.end(), is_high) - bytes.begin());
    const std::size_t word = bytes.find_last_of(" [\n", high) + 1;
    return std::string(bytes.substr(std::max(word, high - std::min<std::size_t>(high, 12)), 64));
}

}  // namespace

bool is_known_encoding(const std::string& name) {
    return os::decode("", iconv_name(name)).has_value();
}

std::string encoding_of(std::string_view bytes, const std::string& declared, const std::string& chosen) {
    if (!chosen.empty()) return iconv_name(chosen);
    for (const auto& [mark, name] : kByteOrderMarks) {
        if (bytes.starts_with(mark)) return std::string(name);
    }
    const bool is_ascii = std::none_of(bytes.begin(), bytes.end(), is_high);
    if (!is_ascii && is_utf8(bytes)) return "UTF-8";
    if (!declared.empty() && !lower_case(declared).starts_with("utf")) return iconv_name(declared);
    return is_ascii ? "UTF-8" : iconv_name(detected(bytes));
}

Text decode(std::string_view bytes, const std::string& encoding) {
    constexpr std::string_view kMark = "\uFEFF";
    while (bytes.starts_with(kMark)) bytes.remove_prefix(kMark.size());
    auto [text, bad_bytes] = encoding == "UTF-8" && is_utf8(bytes)
                                 ? os::Decoded{std::string(bytes)}
                                 : os::decode(bytes, iconv_name(encoding)).value();
    const bool is_certain = bad_bytes == 0 && (lower_case(encoding).starts_with("utf") || text == bytes);
    if (text.starts_with(kMark)) text.erase(0, kMark.size());
    text.erase(text.find_last_not_of('\0') + 1);
    return {std::move(text),
            is_certain ? std::nullopt : std::optional(AssumedEncoding{encoding, sample_of(bytes)})};
}

}  // namespace gomoku::records
