#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

/// Every `{name}`, and any stray brace.
std::set<std::string> names_in(const std::string& text) {
    static const std::regex name(R"(\{\w+\}|[{}])");
    return {std::sregex_token_iterator(text.begin(), text.end(), name), {}};
}

struct Languages : testing::Test, Driver {};

TEST_F(Languages, EveryTranslationHasItsArgumentsAndAllItsForms) {
    for (const KnownLanguage& language : std::span(kLanguages).subspan(1)) {
        const Catalogue catalogue = context().assets.catalogue_of(language);
        EXPECT_GT(catalogue.entries().size(), 1'000U);
        for (const auto& [key, entry] : catalogue.entries()) {
            SCOPED_TRACE(std::string(language.code) + ": " + key);
            EXPECT_EQ(entry.forms.size(),
                      entry.english.size() == 1 ? 1 : plural_form(language.plurals, 0) + 1);
            for (const std::string& form : entry.forms)
                EXPECT_EQ(names_in(form), names_in(entry.english.back()));
        }
    }
}

TEST_F(Languages, OurOwnFontsHaveEveryCharacter) {
    for (const KnownLanguage& language : std::span(kLanguages).subspan(1)) {
        std::string text(language.name);
        const Catalogue catalogue = context().assets.catalogue_of(language);
        for (const auto& [key, entry] : catalogue.entries()) {
            for (const std::string& form : entry.forms) text += printable(form, "");
        }
        std::vector<ui::FontFamily> families = context().assets.fonts_for(language);
        families.resize(language.has_font ? 2 : 1);
        ui::Fonts fonts(families);
        std::set<std::string> missing;
        for (std::size_t at = 0; at < text.size(); at = next_character(text, at)) {
            const char32_t character = character_at(text, at);
            if (!fonts.is_in_our_fonts(character, false) || !fonts.is_in_our_fonts(character, true))
                missing.insert(text.substr(at, next_character(text, at) - at));
        }
        EXPECT_THAT(missing, testing::IsEmpty()) << language.code << " needs `packaging/translations fonts`";
    }
}

TEST_F(Languages, TheSystemsIsTheDefaultAndSettingsChangeItAtOnce) {
    needs_posix("LANG");
    SDL_setenv("LANG", "ru_RU.UTF-8", 1);
    restart();
    EXPECT_EQ(node("settings").label, "Настройки");
    click("settings");
    pick("language", "language.ja");
    EXPECT_EQ(node("title").label, "設定");
    restart();
    click("settings");
    EXPECT_EQ(node("language").label, "日本語");
    pick("language", "language.system");
    EXPECT_EQ(node("title").label, "Настройки");
}

TEST_F(Languages, AGameSavedInOneOpensWholeInAnother) {
    speak("zh_CN");
    start({.rule = Rule::Renju, .seats = {{Seat{}, Seat::at_level(1)}}});
    play("h8");
    settle();
    save_as("club");
    speak("en");
    drop(context().folders.saves() / "club.sgf");
    EXPECT_TRUE(stones() == 2 && state().options().rule == Rule::Renju && !has("ok"));
    EXPECT_TRUE(shows("Level 1"));
}

}  // namespace
}  // namespace gomoku::gui
