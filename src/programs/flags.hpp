#pragma once

#include <iostream>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/os/environment.hpp"
#include "gomoku/records/encoding.hpp"
#include "gomoku/rules/rule.hpp"

namespace gomoku {

/// The part of `main` that all programs share. `define` declares the flags and sets the callbacks.
template <class Define>
int run_program(int argc, char** argv, const char* name, const char* description, Define define) noexcept {
    try {
        os::prepare_streams();
        CLI::App app(description, name);
        app.set_version_flag("--version", std::string(name) + " " GOMOKU_VERSION);
        // A complaint about the flags quotes them. Subcommands inherit this.
        app.failure_message([](const CLI::App* command, const CLI::Error& error) {
            return CLI::FailureMessage::simple(command,
                                               CLI::Error(error.get_name(), printable(error.what())));
        });
        define(app);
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

template <class Target>
void add_rule_flag(CLI::App& app, Target& rule, const std::string& description) {
    std::vector<std::string> keys;
    keys.reserve(kRules.size());
    for (const Rule each : kRules) keys.emplace_back(rule_set(each).key);
    // NOLINTNEXTLINE(bugprone-optional-value-conversion): the target is not always an optional.
    const auto set = [&rule](const std::string& name) { rule = rule_named(name).value(); };
    app.add_option_function<std::string>("--rule", set, description)
        ->check(CLI::IsMember(keys, CLI::ignore_case));
}

inline void add_encoding_flag(CLI::App& app, std::string& encoding) {
    app.add_option("--encoding", encoding, "Read text as this, such as GBK, Big5, Shift_JIS, CP949 or CP1251")
        ->check([](const std::string& name) {
            return std::string(records::is_known_encoding(name) ? "" : "that encoding is not known");
        });
}

/// Unlike CLI::Range, this refuses "nan".
inline CLI::Validator seconds_check() {
    const auto check = [](const std::string& text) {
        const double seconds = std::strtod(text.c_str(), nullptr);
        return std::string(seconds >= 0 && seconds <= 1e6 ? ""
                                                          : "the time must be from 0 to 1000000 seconds");
    };
    return {check, ""};
}

}  // namespace gomoku
