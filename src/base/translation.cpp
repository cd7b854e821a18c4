#include "gomoku/base/translation.hpp"

#include <mutex>

#include <fmt/args.h>
#include <fmt/format.h>

namespace gomoku {

namespace {

std::mutex language_mutex;
std::shared_ptr<const Language> language_in_use;

std::shared_ptr<const Language> current_language() {
    const std::scoped_lock lock(language_mutex);
    return language_in_use;
}

std::string filled_in(std::string_view text, Arguments arguments, Arguments more = {}) {
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const Arguments& list : {arguments, more}) {
        for (const Argument& argument : list) values.push_back(fmt::arg(argument.name, argument.value));
    }
    return fmt::vformat(text, values);
}

}  // namespace

std::string tr(std::string_view english, Arguments arguments) {
    return tr_in({}, english, arguments);
}

std::string tr_in(std::string_view context, std::string_view english, Arguments arguments) {
    if (english.empty()) return {};
    const auto language = current_language();
    return filled_in(language ? language->text(context, english) : std::string(english), arguments);
}

std::string tr_n(std::string_view one, std::string_view many, std::size_t count, Arguments arguments) {
    const auto language = current_language();
    return filled_in(language ? language->plural(one, many, count) : std::string(count == 1 ? one : many),
                     arguments, {{"count", count}});
}

void use_language(std::shared_ptr<const Language> language) {
    const std::scoped_lock lock(language_mutex);
    language_in_use = std::move(language);
}

}  // namespace gomoku
