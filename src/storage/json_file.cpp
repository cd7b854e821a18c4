#include "gomoku/storage/json_file.hpp"

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/records/encoding.hpp"
#include "gomoku/storage/folders.hpp"
#include "gomoku/storage/json.hpp"

namespace gomoku::storage {

void JsonFile::report(std::string problem, Problems& problems) {
    if (problem != last_problem_) problems.push_back(problem);
    last_problem_ = std::move(problem);
}

os::Claim JsonFile::lock() const {
    try {
        prepare(path_.parent_path());
    } catch (const Error&) {  // `write` reports it.
    }
    return os::lock_folder(path_.parent_path());
}

void JsonFile::read(const Reader& reader, Problems& problems) {
    protected_ = false;
    std::string cause;
    try {
        const nlohmann::json content = parse_versioned(records::to_utf8(os::read_file(path_)));
        protected_ = content.at("version") > version_;
        if (!protected_) return reader(content);
        return report(
            tr("{file} is from a newer version of Gomoku. It is left as it is, and changes are not kept.",
               {{"file", path_.string()}}),
            problems);
    } catch (const os::Unreadable& error) {
        protected_ = !error.is_missing();
        if (protected_)
            report(tr("{file} cannot be read: {cause}. It is left as it is, and changes are not kept.",
                      {{"file", path_.string()}, {"cause", error.what()}}),
                   problems);
        return;
    } catch (const Error& error) {
        cause = error.what();
    } catch (const nlohmann::json::exception&) {
        cause = tr("it is not the expected JSON");
    }
    try {
        report(set_aside(path_, cause), problems);
    } catch (const Error& error) {
        protected_ = true;
        report(error.what(), problems);
    }
}

std::string JsonFile::text_of(const Writer& writer) const {
    nlohmann::json content;
    writer(content);
    content["version"] = version_;
    return json_text(content, 2) + '\n';
}

void JsonFile::read_text(std::string_view text, const Reader& reader) const try {
    const nlohmann::json content = parse_versioned(text);
    if (content.at("version") > version_) throw Error(tr("it is from a newer version of Gomoku"));
    reader(content);
} catch (const nlohmann::json::exception&) {
    throw Error(tr("it is not the expected JSON"));
}

bool JsonFile::write(const Writer& writer, const Reader& reader, Problems& problems) {
    if (protected_) return false;
    try {
        const std::string text = text_of(writer);
        if (text.size() > os::kLargestFile) throw Error(tr("it would be too large to read again"));
        reader(parse_versioned(text));
        prepare(path_.parent_path());
        os::write_file(path_, text, os::Readers::OwnerOnly);
        return true;
    } catch (const std::exception& error) {
        report(path_.empty() ? tr("Changes to settings and progress cannot be kept: {cause}.",
                                  {{"cause", error.what()}})
                             : tr("Changes to {file} cannot be kept: {cause}.",
                                  {{"file", path_.filename().string()}, {"cause", error.what()}}),
               problems);
        return false;
    }
}

}  // namespace gomoku::storage
