#include "gomoku/gui/window_language.hpp"
#include <algorithm>

namespace gomoku::gui {

namespace {

/// The first of the user's languages that we speak.
const KnownLanguage* system_language() {
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(), SDL_free);
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
         ++locale) {
        const std::string country = locale->country != nullptr ? locale->country : "";
        if (const KnownLanguage* known = language_of(locale->language + ('_' + country))) return known;
    }
    return kLanguages.data();
}

}  // namespace

WindowLanguage::WindowLanguage(const Assets& assets, storage::Problems& problems)
    : assets_(assets), problems_(problems), system_(system_language()), fonts_(assets.fonts_for(*current_)) {
    choose({});
}

WindowLanguage::~WindowLanguage() {
    choose(kLanguages.front().code);
}

void WindowLanguage::choose(std::string_view code) {
    const KnownLanguage* wanted = language_of(code);
    if (wanted == nullptr) wanted = system_;
    if (wanted == current_ || assets_.is_awaited(*wanted)) return;
    current_ = wanted;
    fonts_ = assets_.fonts_for(*wanted);
    use_language(nullptr);
    try {
        if (wanted != kLanguages.data())
            use_language(std::make_shared<Catalogue>(assets_.catalogue_of(*wanted)));
    } catch (const Error& error) {
        problems_.emplace_back(error.what());
    }
}

std::vector<std::filesystem::path> WindowLanguage::bold_fonts() const {
    std::vector<std::filesystem::path> files(fonts_.size());
    std::ranges::transform(fonts_, files.begin(), &ui::FontFamily::bold);
    return files;
}

}  // namespace gomoku::gui
