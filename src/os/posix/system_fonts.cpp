#include "gomoku/os/system_fonts.hpp"

#include <memory>

#include <fontconfig/fontconfig.h>

namespace gomoku::os {

std::optional<FontFile> system_font_with(char32_t character, bool is_bold) {
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    static const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(),
                                                                              FcConfigDestroy);
    const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> wanted(FcCharSetCreate(), FcCharSetDestroy);
    FcCharSetAddChar(wanted.get(), character);
    const Pattern pattern(
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:outline=true:color=false")),
        FcPatternDestroy);
    if (is_bold) FcPatternAddInteger(pattern.get(), FC_WEIGHT, FC_WEIGHT_BOLD);
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcConfigSubstitute(config.get(), pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());

    FcResult result{};
    const Pattern match(FcFontMatch(config.get(), pattern.get(), &result), FcPatternDestroy);
    FcChar8* path = nullptr;
    FcCharSet* characters = nullptr;
    FcBool is_outline = FcFalse;
    int index = 0;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &path) != FcResultMatch ||
        FcPatternGetCharSet(match.get(), FC_CHARSET, 0, &characters) != FcResultMatch)
        return std::nullopt;
    FcPatternGetBool(match.get(), FC_OUTLINE, 0, &is_outline);
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &index);
    // The best match may be no match at all.
    if (is_outline == FcFalse || FcCharSetHasChar(characters, character) == FcFalse) return std::nullopt;
    return FontFile{reinterpret_cast<const char*>(path), index};
}

}  // namespace gomoku::os
