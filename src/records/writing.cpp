#include "gomoku/records/writing.hpp"

#include <utility>

#include "gomoku/records/companion.hpp"
#include "gomoku/records/losses.hpp"
#include "gomoku/records/reading.hpp"
#include "gomoku/records/write_plan.hpp"

namespace gomoku::records {

namespace fs = std::filesystem;

namespace {

void check_size(std::string_view bytes, FileLimits limits) {
    if (bytes.size() > limits.bytes)
        throw Error(
            tr("it is larger than the limit of {megabytes} MB", {{"megabytes", limits.bytes >> 20U}}));
}

std::string bytes_of(const Record& record, Format format, Notes& left_out) {
    const FormatInfo& row = info_of(format);
    if (const std::string facts = beyond_format(record, format); !facts.empty())
        left_out.push_back(
            tr("A {extension} file cannot hold {list}.", {{"extension", row.extension}, {"list", facts}}));
    return within_memory([&] { return row.write(record, left_out); });
}

void read_back(std::string_view bytes, const Record& record, Format format) {
    const FileLimits limits = record.tree.most_moves() > kGameLimits.moves ? kLibraryLimits : kGameLimits;
    try {
        check_size(bytes, limits);
        read_game(bytes, {record.start.size(), format, {}, limits});
    } catch (const Error& error) {
        throw Error(tr("the file could not be opened again: {cause}", {{"cause", error.what()}}));
    }
}

}  // namespace

std::string subject_of(const Verdict& verdict, const fs::path& file) {
    const Argument name{"file", file.filename().string()};
    if (!verdict.place) return tr("{file} would be replaced.", {name});
    const Argument number{"number", verdict.place->number};
    return verdict.place->is_new
               ? tr("This would be added to {file} as game {number}. Its other games stay.", {name, number})
               : tr("Game {number} of {file} would be replaced. Its other games stay.", {name, number});
}

std::string write_game(const Record& record, Format format, Notes& left_out) {
    std::string bytes = bytes_of(record, format, left_out);
    read_back(bytes, record, format);
    return bytes;
}

WriteResult write_document(const Write& write, const Consent& consent) {
    if (is_companion(write.file)) throw Error(tr("that name is for the companion of another save"));
    os::check_path(write.file);
    Notes left_out;
    const std::string game = bytes_of(write.record, write.format, left_out);
    std::string companion;
    if (write.companion != nullptr) {
        left_out.clear();
        companion = write_game(*write.companion, Format::Sgf, left_out);
    }
    const auto judge = [&] { return within_memory([&] { return plan_of(write, game, left_out); }); };
    Plan plan = judge();
    read_back(game, write.record, write.format);  // Only now, when the target has left the memory.
    while (true) {
        if (!consent(plan.verdict)) return {std::move(plan.verdict)};
        if (plan.verdict.is_safe()) break;
        // The target may have changed while the user was thinking.
        const Verdict accepted = std::exchange(plan, judge()).verdict;
        if (plan.verdict.is_covered_by(accepted)) break;
    }
    const std::string& bytes = plan.bytes ? *plan.bytes : game;
    check_size(bytes, kLibraryLimits);
    if (write.companion != nullptr) {
        write_with_companion(write.file, bytes, companion);
        plan.source.digest = digest_of(bytes, companion);
    } else {
        os::write_file(write.file, bytes);
        if (!plan.is_unchanged) remove_companions(write.file);
    }
    const std::string_view advice = info_of(write.format).advice;
    return {std::move(plan.verdict), std::move(plan.source), advice.empty() ? Notes() : Notes{tr(advice)}};
}

}  // namespace gomoku::records
