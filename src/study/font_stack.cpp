#include "font_stack.hpp"

#include <algorithm>

namespace gomoku::study {

std::string_view built_in_font();

void require(FT_Error error) {
    if (error != 0) throw std::bad_alloc();
}

FontStack::FontStack(const std::vector<std::filesystem::path>& fonts) {
    FT_Library library = nullptr;
    require(FT_Init_FreeType(&library));
    library_.reset(library);
    require(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(built_in_font().data()),
                               static_cast<FT_Long>(built_in_font().size()), 0, &faces_.emplace_back()));
    for (const std::filesystem::path& font : fonts) add({font});
}

void FontStack::add(const os::FontFile& font) {
    FT_Face face = nullptr;
    if (tried_.insert(font.path).second &&
        FT_New_Face(library(), font.path.string().c_str(), font.index, &face) == 0)
        faces_.push_back(face);
}

FT_Face FontStack::face_with(char32_t character) {
    const auto has_it = [character](FT_Face face) { return FT_Get_Char_Index(face, character) != 0; };
    if (std::none_of(faces_.begin(), faces_.end(), has_it)) {
        if (const auto font = os::system_font_with(character, true)) add(*font);
    }
    const auto found = std::find_if(faces_.begin(), faces_.end(), has_it);
    return found == faces_.end() ? nullptr : *found;
}

}  // namespace gomoku::study
