#include "flags.hpp"

#include <CLI/CLI.hpp>

#include "gomoku/base/unicode.hpp"
#include "gomoku/os/environment.hpp"
#include "gomoku/records/encoding.hpp"

namespace gomoku {

Flag Flag::required() const {
    return {option->required()};
}

Flag Flag::within(int least, int most) const {
    return {option->check(CLI::Range(least, most))};
}

Flag Flag::one_of(const std::vector<std::string>& words) const {
    return {option->transform(CLI::IsMember(words, CLI::ignore_case))};
}

Flag Flag::positive() const {
    return {option->check(CLI::PositiveNumber)};
}

Flag Flag::existing_file() const {
    return {option->check(CLI::ExistingFile)};
}

Flag Flag::existing_folder() const {
    return {option->check(CLI::ExistingDirectory)};
}

Flag Flag::takes_up_to(int values) const {
    return {option->expected(1, values)};
}

Flag Flag::showing_default() const {
    return {option->capture_default_str()};
}

/// Unlike a range, this refuses "nan".
Flag Flag::seconds() const {
    return {option->check([](const std::string& text) {
        const double value = std::strtod(text.c_str(), nullptr);
        return std::string(value >= 0 && value <= 1e6 ? "" : "the time must be from 0 to 1000000 seconds");
    })};
}

Flag CommandLine::add(const char* name, Target target, const char* description) const {
    const auto add_to = [&]<class Value>(Value* value) {
        if constexpr (std::is_same_v<Value, bool>) {
            return app->add_flag(name, *value, description);
        } else if constexpr (std::is_same_v<Value, std::filesystem::path>) {
            const auto set = [value](const std::string& path) { *value = path; };
            return app->add_option_function<std::string>(name, set, description);
        } else {
            return app->add_option(name, *value, description);
        }
    };
    return {std::visit(add_to, target)};
}

void CommandLine::add_rule(const std::function<void(Rule)>& set, const char* description) const {
    std::vector<std::string> keys;
    keys.reserve(kRules.size());
    for (const Rule each : kRules) keys.emplace_back(rule_set(each).key);
    const auto set_named = [set](const std::string& name) { set(rule_named(name).value()); };
    app->add_option_function<std::string>("--rule", set_named, description)
        ->check(CLI::IsMember(keys, CLI::ignore_case));
}

void CommandLine::add_encoding(std::string& encoding) const {
    add("--encoding", &encoding, "Read text as this, such as GBK, Big5, Shift_JIS, CP949 or CP1251")
        .option->check([](const std::string& name) {
            return std::string(records::is_known_encoding(name) ? "" : "that encoding is not known");
        });
}

CommandLine CommandLine::subcommand(const char* name, const char* description) const {
    return {app->require_subcommand(1)
                ->add_subcommand(name, description)
                ->require_subcommand(0, 0)
                ->fallthrough()};
}

void CommandLine::run(std::function<void()> work) const {
    app->callback(std::move(work));
}

int run_program(int argc, char** argv, const char* name, const char* description,
                const std::function<void(CommandLine)>& define) noexcept {
    try {
        os::prepare_streams();
        CLI::App app(description, name);
        app.set_version_flag("--version", std::string(name) + " " GOMOKU_VERSION);
        // A complaint about the flags quotes them. Subcommands inherit this.
        app.failure_message([](const CLI::App* command, const CLI::Error& error) {
            return CLI::FailureMessage::simple(command,
                                               CLI::Error(error.get_name(), printable(error.what())));
        });
        define({&app});
        try {
            const std::vector<std::string> arguments = os::arguments(argc, argv);
            app.parse(std::vector(arguments.rbegin(), arguments.rend()));  // CLI11 wants the last first.
        } catch (const CLI::ParseError& error) {
            return app.exit(error) == 0 ? 0 : 2;
        }
        return 0;
    } catch (const std::exception& error) {
        os::report_failure("Error: " + printable(error.what()));
        return 1;
    }
}

}  // namespace gomoku
