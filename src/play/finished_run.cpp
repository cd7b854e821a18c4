#include "gomoku/play/finished_run.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "gomoku/os/files.hpp"

namespace gomoku::play {

namespace {

std::int64_t ticks_of(const SaveFile& file) {
    return static_cast<std::int64_t>(file.time.time_since_epoch().count());
}

std::size_t mark_of(const SaveFile& file) {
    return std::filesystem::hash_value(file.path) ^ static_cast<std::size_t>(ticks_of(file));
}

}  // namespace

FinishedRun::FinishedRun(const std::filesystem::path& recent, std::span<const SaveFile> files)
    : index_(recent / ".finished") {
    std::size_t stored_marks = 0;
    try {
        std::istringstream(os::read_start(index_, 100)) >> oldest_ >> newest_ >> stored_marks;
    } catch (const Error&) {
        return;
    }
    std::size_t marks = 0;
    for (const SaveFile& file : files) marks += holds(file) ? mark_of(file) : 0;
    if (marks != stored_marks) std::tie(oldest_, newest_) = std::pair(1, 0);
}

bool FinishedRun::holds(const SaveFile& file) const {
    return ticks_of(file) >= oldest_ && ticks_of(file) <= newest_;
}

void FinishedRun::keep(std::span<const SaveFile> finished) const {
    constexpr std::ptrdiff_t kWorthAWrite = 40;
    if (std::count_if(finished.begin(), finished.end(),
                      [this](const SaveFile& file) { return !holds(file); }) < kWorthAWrite)
        return;
    std::size_t marks = 0;
    for (const SaveFile& file : finished) marks += mark_of(file);
    try {
        os::write_file(
            index_, fmt::format("{} {} {}\n", ticks_of(finished.back()), ticks_of(finished.front()), marks));
    } catch (const Error&) {  // The games are then read again.
    }
}

}  // namespace gomoku::play
