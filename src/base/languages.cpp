#include "gomoku/base/languages.hpp"

#include <algorithm>

#include "gomoku/base/text.hpp"

namespace gomoku {

std::size_t plural_form(Plurals plurals, std::size_t count) {
    const auto is_few = [](std::size_t number) { return number >= 2 && number <= 4; };
    switch (plurals) {
        case Plurals::English: return count == 1 ? 0 : 1;
        case Plurals::Czech: return count == 1 ? 0 : is_few(count) ? 1 : 2;
        case Plurals::Russian:
            return count % 100 / 10 == 1 ? 2 : count % 10 == 1 ? 0 : is_few(count % 10) ? 1 : 2;
        case Plurals::None: break;
    }
    return 0;
}

const KnownLanguage* language_of(std::string_view locale) {
    const std::string lower = lower_case(locale);
    const auto parts = split(lower, "_-.@");
    if (parts.empty()) return nullptr;
    const auto has = [&](std::string_view part) {
        return std::find(parts.begin(), parts.end(), part) != parts.end();
    };
    const bool is_traditional = has("hant") || (!has("hans") && (has("tw") || has("hk") || has("mo")));
    const std::string_view code = parts[0] != "zh" ? parts[0] : is_traditional ? "zh_TW" : "zh_CN";
    const auto found = std::find_if(kLanguages.begin(), kLanguages.end(),
                                    [&](const KnownLanguage& known) { return known.code == code; });
    return found == kLanguages.end() ? nullptr : &*found;
}

}  // namespace gomoku
