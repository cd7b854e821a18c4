#pragma once

#include "gomoku/base/error.hpp"
#include "gomoku/records/writing.hpp"
#include "gomoku/rules/clock.hpp"
#include "gomoku/terminal/tool.hpp"

namespace gomoku::terminal {

// How the commands of `gomoku-tool` read and write.

template <class Action>
auto naming_the_file(const std::filesystem::path& file, Action action) {
    try {
        return action();
    } catch (const Error& error) {
        throw Error(file.string() + ": " + error.what());
    }
}

void print_notes(const Console& console, const records::Notes& notes);

records::ReadOptions read_options(const ToolOptions& options);
/// `keeps_all` says that the other games of an SGF file are not passed over.
records::Document read_file(const Console& console, const ToolOptions& options, bool keeps_all = false);
records::Record read_to_the_end(const Console& console, const ToolOptions& options);
Game read_game(const Console& console, const ToolOptions& options);

/// Scripts expect one game or picture to replace another, and a poorer format to be written with a note.
void insist_on_force(const records::Verdict& verdict, bool force);

Milliseconds milliseconds(double seconds);

}  // namespace gomoku::terminal
