#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/base/languages.hpp"
#include "gomoku/base/translation.hpp"

namespace gomoku {

/// One language's texts, from a gettext .mo file. libintl is not used, since it takes its language from the
/// process's locale, which need not be installed. A text that it lacks stays English.
class Catalogue : public Language {
  public:
    struct Entry {
        /// With its plural, if it has one.
        std::vector<std::string> english;
        std::vector<std::string> forms;
    };

    /// The file is little-endian. Throws Error.
    Catalogue(std::string_view bytes, Plurals plurals);

    std::string text(std::string_view context, std::string_view english) const override;
    std::string plural(std::string_view one, std::string_view many, std::size_t count) const override;
    /// By the English text, after its context and the byte 4 if it has one.
    const std::map<std::string, Entry, std::less<>>& entries() const { return entries_; }

  private:
    Plurals plurals_;
    std::map<std::string, Entry, std::less<>> entries_;
};

}  // namespace gomoku
