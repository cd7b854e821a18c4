#include "gomoku/play/folders.hpp"

#include <fmt/format.h>

#include "gomoku/os/environment.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/rules/error.hpp"

namespace gomoku::play {

namespace fs = std::filesystem;

namespace {

fs::path base_folder(const char* variable, const char* under_home) {
    if (const auto given = os::variable(variable); given && fs::path(*given).is_absolute())
        return fs::path(*given) / "gomoku";
    const auto home = os::variable("HOME");
    return home ? fs::path(*home) / under_home / "gomoku" : fs::path();
}

}  // namespace

Folders Folders::of_user() {
    return {base_folder("XDG_DATA_HOME", ".local/share"), base_folder("XDG_CONFIG_HOME", ".config")};
}

void prepare(const fs::path& folder) {
    if (folder.empty()) throw Error("there is no home folder (HOME is not set)");
    os::make_folder(folder);
}

std::string set_aside(const fs::path& file, std::string_view cause) {
    fs::path aside = file.string() + ".damaged";
    for (int number = 2; os::is_present(aside); ++number)
        aside = fmt::format("{}.damaged-{}", file.string(), number);
    try {
        os::rename_file(file, aside);
    } catch (const Error& error) {
        throw Error(fmt::format("{} cannot be read ({}) or moved ({}).", file.string(), cause, error.what()));
    }
    return fmt::format("{} was damaged ({}). It is kept as {}.", file.filename().string(), cause,
                       aside.string());
}

}  // namespace gomoku::play
