#pragma once

#include <array>
#include <regex>
#include <string>

#include "gomoku/base/translation.hpp"

namespace gomoku {

/// English with no Latin letter left in it, and 40% longer. It is in use while one of these exists.
class MadeUpLanguage {
  public:
    MadeUpLanguage() { use_language(std::make_shared<Texts>()); }
    MadeUpLanguage(const MadeUpLanguage&) = delete;
    MadeUpLanguage& operator=(const MadeUpLanguage&) = delete;
    ~MadeUpLanguage() { use_language(nullptr); }

    /// The first word of two or more Latin letters, which cannot have come through translation.
    static std::string english_in(const std::string& text) {
        static const std::regex word("[A-Za-z]{2,}");
        std::smatch match;
        return std::regex_search(text, match, word) ? match.str() : "";
    }

  private:
    struct Texts : Language {
        std::string text(std::string_view /*context*/, std::string_view english) const override {
            constexpr std::array<std::string_view, 26> kLetters{"а", "б", "ц", "д", "е", "ф", "г", "н", "і",
                                                                "ј", "к", "л", "м", "п", "о", "р", "я", "г",
                                                                "ѕ", "т", "и", "в", "ш", "х", "у", "з"};
            std::string made_up;
            bool in_name = false;
            int owed = 0;  // In tenths of a letter.
            for (const char character : english) {
                in_name = character == '{' || (in_name && character != '}');
                const auto letter = static_cast<std::size_t>((character | ' ') - 'a');
                if (!in_name) owed += 4;
                if (in_name || letter >= kLetters.size()) {
                    made_up += character;
                    continue;
                }
                made_up += kLetters[letter];
                for (; owed > 0; owed -= 10) made_up += kLetters[letter];
            }
            return made_up;
        }
        std::string plural(std::string_view one, std::string_view many, std::size_t count) const override {
            return text({}, count == 1 ? one : many);
        }
    };
};

}  // namespace gomoku
