#include "gomoku/play/autosave.hpp"

#include <random>
#include <utility>

#include <fmt/format.h>

#include "gomoku/os/environment.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/play/library.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/rules/error.hpp"

namespace gomoku::play {

namespace fs = std::filesystem;

namespace {

fs::file_time_type time_of(const fs::path& file) {
    std::error_code ignored;
    return fs::last_write_time(file, ignored);
}

}  // namespace

Autosave::Autosave(fs::path folder, const Session& session, fs::path predecessor)
    : folder_(std::move(folder)),
      predecessor_(std::move(predecessor)),
      predecessor_time_(time_of(predecessor_)),
      stamp_(session.save_stamp()) {}

void Autosave::keep(const Session& session, Problems& problems, bool refresh) {
    const bool has_file = !file_.empty() || !predecessor_.empty();
    if (stamp_ == session.save_stamp() && !(refresh && has_file)) return;
    stamp_ = session.save_stamp();
    try {
        prepare(folder_);
        if (file_.empty())
            file_ = folder_ / fmt::format("{}-{:08x}.sgf",
                                          os::local_time(fs::file_time_type::clock::now(), "%Y-%m-%d-%H%M%S"),
                                          std::random_device()());
        records::Notes none;
        os::write_file(file_, records::write_game(full_record(session), records::Format::Sgf, none));
        failed_ = false;
        drop_predecessor();
    } catch (const Error& error) {
        if (!std::exchange(failed_, true))
            problems.push_back(fmt::format("This game is not being kept automatically: {}.", error.what()));
    }
}

void Autosave::drop_predecessor() {
    // If it has changed, another window is still playing it.
    std::error_code ignored;
    if (!predecessor_.empty() && time_of(predecessor_) == predecessor_time_)
        fs::remove(predecessor_, ignored);
    predecessor_.clear();
}

std::optional<fs::path> unfinished_game(const fs::path& folder, Problems& problems) {
    constexpr std::size_t kMostToRead = 20;  // Older games stay in the load list.
    std::vector<SaveFile> files = list_saves(folder);
    files.resize(std::min(files.size(), kMostToRead));
    for (const SaveFile& file : files) {
        std::string damage;
        try {
            records::Reading reading = records::load_game(file.path);
            if (reading.notes.empty()) {
                if (!open_reading(std::move(reading), {}).session.outcome()) return file.path;
                continue;
            }
            damage = "it is incomplete";
        } catch (const Error& error) {
            damage = error.what();
        }
        try {
            problems.push_back(set_aside(file.path, damage));
        } catch (const Error& error) {
            problems.emplace_back(error.what());
        }
    }
    return std::nullopt;
}

}  // namespace gomoku::play
