#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gomoku {

/// How a number chooses a word's form. It must agree with the catalogue's Plural-Forms.
enum class Plurals : std::uint8_t { None, English, Russian, Czech };

std::size_t plural_form(Plurals plurals, std::size_t count);

struct KnownLanguage {
    /// In the settings, and in the names of its files.
    std::string_view code;
    /// In the language itself.
    std::string_view name;
    Plurals plurals;
    /// Inter lacks its script, so it brings a font along.
    bool has_font = false;
};

/// English comes first, and has no catalogue.
inline constexpr std::array<KnownLanguage, 8> kLanguages{{{"en", "English", Plurals::English},
                                                          {"cs", "Čeština", Plurals::Czech},
                                                          {"vi", "Tiếng Việt", Plurals::None},
                                                          {"ru", "Русский", Plurals::Russian},
                                                          {"zh_CN", "简体中文", Plurals::None, true},
                                                          {"zh_TW", "繁體中文", Plurals::None, true},
                                                          {"ja", "日本語", Plurals::None, true},
                                                          {"ko", "한국어", Plurals::None, true}}};

/// For a locale such as "ru", "zh_HK" or "zh-Hant-TW"; null if we do not speak it.
const KnownLanguage* language_of(std::string_view locale);

}  // namespace gomoku
