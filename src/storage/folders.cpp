#include "gomoku/storage/folders.hpp"

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/os/environment.hpp"
#include "gomoku/os/files.hpp"

namespace gomoku::storage {

namespace fs = std::filesystem;

Folders Folders::of_user() {
    return {os::data_folder(), os::config_folder()};
}

void Folders::make_private() const {
    os::make_private(data);
    os::make_private(config);
    for (const fs::path& inner : {saves(), recent(), drafts(), hosted(), friends()}) {
        // A link may lead to a folder that is shared on purpose.
        if (std::error_code ignored; !fs::is_symlink(inner, ignored)) os::make_private(inner);
    }
}

void prepare(const fs::path& folder) {
    if (folder.empty()) throw Error(tr("there is no home folder (HOME is not set)"));
    os::make_folder(folder);
}

std::string set_aside(const fs::path& file, std::string_view cause) {
    fs::path aside = file.string() + ".damaged";
    for (int number = 2; os::is_present(aside); ++number)
        aside = fmt::format("{}.damaged-{}", file.string(), number);
    try {
        os::rename_file(file, aside);
    } catch (const Error& error) {
        throw Error(tr("{file} cannot be read ({cause}) or moved ({move_cause}).",
                       {{"file", file.string()}, {"cause", cause}, {"move_cause", error.what()}}));
    }
    return tr("{file} was damaged ({cause}). It is kept as {new_file}.",
              {{"file", file.filename().string()}, {"cause", cause}, {"new_file", aside.string()}});
}

}  // namespace gomoku::storage
