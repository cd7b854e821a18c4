#include "gomoku/base/languages.hpp"

#include <gtest/gtest.h>

#include "gomoku/base/catalogue.hpp"
#include "gomoku/base/error.hpp"

namespace gomoku {
namespace {

TEST(Languages, ALocaleLeadsToItsScript) {
    for (const auto& [locale, code] : {std::pair("ru_RU.UTF-8", "ru"),
                                       {"zh", "zh_CN"},
                                       {"zh_SG", "zh_CN"},
                                       {"zh_HK", "zh_TW"},
                                       {"zh-Hant", "zh_TW"},
                                       {"zh-Hans-HK", "zh_CN"},
                                       {"en_", "en"}})
        EXPECT_EQ(language_of(locale)->code, code) << locale;
    for (const char* locale : {"", "C", "de_DE"}) EXPECT_EQ(language_of(locale), nullptr) << locale;
}

TEST(Languages, ANumberChoosesItsForm) {
    std::string russian;
    std::string czech;
    for (const std::size_t count : {0U, 1U, 2U, 4U, 5U, 11U, 12U, 21U, 22U, 111U}) {
        russian += std::to_string(plural_form(Plurals::Russian, count));
        czech += std::to_string(plural_form(Plurals::Czech, count));
    }
    EXPECT_EQ(russian, "2011222012");
    EXPECT_EQ(czech, "2011222222");
}

TEST(Languages, ADamagedCatalogueIsRefused) {
    using namespace std::string_view_literals;
    EXPECT_THROW(Catalogue("junk", Plurals::None), Error);
    EXPECT_THROW(Catalogue("\xDE\x12\x04\x95\0\0\0\0\x01\0\0\0\xFF\xFF\xFF\xFF\0\0\0\0"sv, Plurals::None),
                 Error);
}

}  // namespace
}  // namespace gomoku
