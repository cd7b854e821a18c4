#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gomoku/rules/rule.hpp"

// CLI11 takes seconds to compile, so only flags.cpp includes it.
namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
class Option;
}  // namespace CLI

namespace gomoku {

/// A flag or an argument that has just been declared.
struct Flag {
    Flag required() const;
    Flag within(int least, int most) const;
    Flag one_of(const std::vector<std::string>& words) const;
    Flag positive() const;
    Flag seconds() const;
    Flag existing_file() const;
    Flag existing_folder() const;
    Flag takes_up_to(int values) const;
    Flag showing_default() const;

    CLI::Option* option;
};

/// A program, or one of its subcommands.
struct CommandLine {
    /// A `bool` is a flag that takes no value.
    using Target = std::variant<bool*, int*, std::uint16_t*, std::uint64_t*, double*, std::string*,
                                std::filesystem::path*, std::optional<std::size_t>*, std::optional<double>*,
                                std::vector<int>*, std::vector<std::string>*>;

    Flag add(const char* name, Target target, const char* description = "") const;
    void add_rule(const std::function<void(Rule)>& set, const char* description) const;
    void add_encoding(std::string& encoding) const;
    /// One of them must then be given. The program's own flags may follow it.
    CommandLine subcommand(const char* name, const char* description) const;
    /// What is done once the flags have been read.
    void run(std::function<void()> work) const;

    CLI::App* app;
};

/// The part of `main` that all programs share. `define` declares the flags and the work.
int run_program(int argc, char** argv, const char* name, const char* description,
                const std::function<void(CommandLine)>& define) noexcept;

}  // namespace gomoku
