#pragma once

#include <algorithm>
#include <filesystem>

#include "gomoku/gui/vocabulary.hpp"

namespace gomoku::gui {

/// A line of a list that leads somewhere. Its title is cut to one line.
Node place_row(std::string id, const std::string& title, std::string details, Callback go,
               Tone tone = Tone::Muted);

/// A file's name, and as much of its folder as tells it from the other `files` of that name.
std::string title_among(const std::vector<std::filesystem::path>& files, const std::filesystem::path& file);

template <class List, class PathOf>
std::string title_among(const List& list, PathOf path_of, const std::filesystem::path& file) {
    std::vector<std::filesystem::path> files(list.size());
    std::ranges::transform(list, files.begin(), path_of);
    return title_among(files, file);
}

}  // namespace gomoku::gui
