#include "gomoku/os/files.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "win32.hpp"

namespace gomoku::os {

namespace fs = std::filesystem;

namespace {

bool write_all(const Handle& file, std::string_view bytes) {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 24U));
        if (::WriteFile(file.get(), bytes.data(), size, &written, nullptr) == 0) return false;
    }
    return true;
}

}  // namespace

std::string objection_to_name(std::string_view name) {
    if (const auto place = name.find_first_of("<>:\"|?*"); place != std::string_view::npos)
        return tr("Windows does not allow {sign} in a name.", {{"sign", name.substr(place, 1)}});
    if (name.ends_with('.')) return tr("Windows does not allow a dot at the end of a name.");
    const std::string_view stem = trimmed(name.substr(0, name.find('.')));
    const std::string word = lower_case(stem);
    const bool is_port = word.size() == 4 && (word.starts_with("com") || word.starts_with("lpt")) &&
                         word[3] >= '0' && word[3] <= '9';
    if (is_port || word == "con" || word == "prn" || word == "aux" || word == "nul")
        return tr("Windows keeps the name {name} for a device.", {{"name", stem}});
    return {};
}

std::string read_start(const fs::path& path, std::size_t count) {
    check_path(path);
    // Shared in every way, so that reading never stops another window from saving.
    const Handle file =
        own(::CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                          nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    if (!file) throw Unreadable(last_error());
    if (::GetFileType(file.get()) != FILE_TYPE_DISK)
        throw Unreadable(tr("this is a pipe or a device, not a file"));
    if (std::error_code ignored; fs::is_directory(path, ignored))
        throw Unreadable(tr("this is a folder, not a file"));
    std::string bytes;
    std::array<char, 1U << 16U> block;
    for (DWORD read = 1; read > 0 && bytes.size() < count; bytes.append(block.data(), read)) {
        const auto size = static_cast<DWORD>(std::min(block.size(), count - bytes.size()));
        if (::ReadFile(file.get(), block.data(), size, &read, nullptr) == 0) throw Unreadable(last_error());
    }
    return bytes;
}

void write_file(const fs::path& path, std::string_view bytes, Readers /*readers*/) {
    const fs::path target = target_of(path);
    std::error_code ignored;
    if (fs::is_directory(target, ignored) || !objection_to_name(target.filename().string()).empty())
        throw Error(tr("that name belongs to a folder or a device"));
    fs::path draft;
    Handle file;
    for (int attempt = 0; !file; ++attempt) {
        draft = target.parent_path() / fmt::format(".gomoku-{}-{}.part", ::GetCurrentProcessId(), attempt);
        file = own(::CreateFileW(draft.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL,
                                 nullptr));
        if (!file && ::GetLastError() != ERROR_FILE_EXISTS) throw Error(system_reason(last_error()));
    }
    try {
        if (!write_all(file, bytes) || ::FlushFileBuffers(file.get()) == 0)
            throw Error(system_reason(last_error()));
        file.reset();
        rename_file(draft, target);
    } catch (const Error&) {
        file.reset();
        ::DeleteFileW(draft.c_str());
        throw;
    }
}

void rename_file(const fs::path& from, const fs::path& to) {
    // A virus scanner or an indexer often holds a new file for a moment.
    constexpr int kMostTries = 20;
    for (int tries = 1;
         ::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         ++tries) {
        const std::error_code error = last_error();
        if (tries == kMostTries ||
            (error.value() != ERROR_ACCESS_DENIED && error.value() != ERROR_SHARING_VIOLATION))
            throw Error(system_reason(error));
        ::Sleep(25);
    }
}

void remove_file(const fs::path& path) {
    if (::DeleteFileW(path.c_str()) != 0) return;
    if (const std::error_code error = last_error(); error != std::errc::no_such_file_or_directory)
        throw Error(system_reason(error));
}

/// MinGW's standard library tells only whole seconds, in which several games can be written.
fs::file_time_type time_of(const fs::path& file) {
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::sys_days kEpoch = std::chrono::year(1601) / 1 / 1;
    WIN32_FILE_ATTRIBUTE_DATA data{};
    if (::GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &data) == 0)
        return fs::file_time_type::min();
    const FILETIME written = data.ftLastWriteTime;
    const Ticks ticks((std::int64_t{written.dwHighDateTime} << 32U) + written.dwLowDateTime);
    return std::chrono::file_clock::from_sys(
        std::chrono::time_point_cast<fs::file_time_type::duration>(kEpoch + ticks));
}

/// By a named object, since an open handle on the folder would stand in the way of its own files.
Claim claim_folder(const fs::path& folder) {
    std::error_code error;
    const fs::path full = fs::canonical(folder, error);
    if (error) throw Unreadable(error);
    const std::string name =
        fmt::format("gomoku-claim-{:x}", std::hash<std::string>()(lower_case(full.string())));
    Handle token = own(::CreateEventW(nullptr, TRUE, FALSE, to_wide(name).c_str()));
    if (!token) throw Unreadable(last_error());
    if (::GetLastError() == ERROR_ALREADY_EXISTS) return nullptr;
    return Claim(std::move(token));
}

}  // namespace gomoku::os
