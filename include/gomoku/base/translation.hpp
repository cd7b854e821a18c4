#pragma once

#include <concepts>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>

namespace gomoku {

// Whatever the window shows goes through one of the `tr` functions, as a whole sentence or label with named
// arguments. The English text is the key. Only the window chooses a language, so the terminal programs and
// everything that is stored stay English.

/// The value for one `{name}` in a text.
struct Argument {
    Argument(const char* key, std::string_view text) : name(key), value(text) {}
    Argument(const char* key, std::integral auto number) : name(key), value(std::to_string(number)) {}

    const char* name;
    std::string value;
};

using Arguments = std::initializer_list<Argument>;

/// `tr("{name} takes Black.", {{"name", name}})`
std::string tr(std::string_view english, Arguments arguments = {});

/// For a short text that has several meanings: `tr_in("result", "Draw")`.
std::string tr_in(std::string_view context, std::string_view english, Arguments arguments = {});

/// The form that suits `count`, which is also the argument `{count}`.
std::string tr_n(std::string_view one, std::string_view many, std::size_t count, Arguments arguments = {});

/// Marks a text in a table for the catalogues. It goes through `tr` where it is shown.
constexpr std::string_view translatable(std::string_view english) {
    return english;
}

/// Gives the texts of one language, with their `{names}` still in them. Any thread may ask.
class Language {
  public:
    virtual ~Language() = default;

    virtual std::string text(std::string_view context, std::string_view english) const = 0;
    virtual std::string plural(std::string_view one, std::string_view many, std::size_t count) const = 0;
};

/// For the whole program; null for English.
void use_language(std::shared_ptr<const Language> language);

}  // namespace gomoku
