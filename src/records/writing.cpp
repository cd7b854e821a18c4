#include "gomoku/records/writing.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/records/companion.hpp"
#include "gomoku/records/gzip.hpp"
#include "gomoku/records/losses.hpp"
#include "gomoku/records/reading.hpp"
#include "gomoku/records/renlib.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_file.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::records {

namespace fs = std::filesystem;

namespace {

void check_size(std::string_view bytes, FileLimits limits) {
    if (bytes.size() > limits.bytes)
        throw Error(
            tr("it is larger than the limit of {megabytes} MB", {{"megabytes", limits.bytes >> 20U}}));
}

void refuse_newer(std::string_view text) {
    if (is_from_newer_version(text))
        throw Error(tr("that file was saved by a newer version of Gomoku; choose another name"));
}

/// In whatever form it is stored.
void refuse_newer_file(std::string_view bytes) {
    std::string unpacked;
    try {
        if (is_gzipped(bytes)) bytes = unpacked = gunzipped(bytes, kLibraryLimits.bytes);
    } catch (const Error&) {  // It is then said to be unreadable.
    }
    if (!looks_renlib(bytes, {})) refuse_newer(decode(bytes, encoding_of(bytes, "ISO-8859-1")).utf8);
}

std::string chosen_encoding(const Source& source) {
    return source.encoding ? source.encoding->name : "";
}

/// Its main line alone, with nothing but the moves.
GameTree line_of(const GameTree& tree) {
    GameTree line;
    GameTree::Node end = GameTree::kRoot;
    for (const GameTree::Node node : tree.path_to(tree.main_end()))
        end = tree.has_move(node) ? line.append(end, tree.move(node)) : line.append_without_move(end);
    return line;
}

/// A verdict, with what to write if it is accepted.
struct Plan {
    Verdict verdict{};
    Source source{};
    /// Where the file is to hold other bytes than the game's own.
    std::optional<std::string> bytes{};
    bool is_unchanged = false;
};

/// Weighs one write against what its target holds at this moment.
class Judge {
  public:
    Judge(const Write& write, std::string_view game, Notes left_out)
        : write_(write),
          source_(write.source),
          game_(game),
          is_same_file_(os::is_same_file(source_.file, write.file)) {
        plan_.verdict.left_out = std::move(left_out);
        plan_.source = {fs::absolute(write.file), write.format,
                        digest_of(write.format == Format::Sgf ? trimmed(game) : game)};
        if (!write.later_games.empty()) plan_.bytes = std::string(game) + write.later_games;
    }

    Plan plan() {
        for (const fs::path& companion : companions_of(write_.file)) {
            if (os::is_present(companion)) refuse_newer_file(os::read_file(companion));
        }
        if (read_target() && !put_back_into_sgf() && !put_back_library()) replace_all();
        if (write_.is_download) plan_.verdict = {.left_out = plan_.verdict.left_out};
        return std::move(plan_);
    }

  private:
    void lose(std::string sentence) { plan_.verdict.lost.push_back(std::move(sentence)); }

    void lose_unread(const Source& source) {
        for (const Unread unread : source.unread) lose(fate_of(unread, source));
    }

    void lose_games(std::size_t games) {
        lose(tr_n("It holds {count} game, which would be lost.",
                  "It holds {count} games, and all of them would be lost.", games));
    }

    void lose_library() { lose(tr("It holds a library, and all of that would be lost.")); }

    void lose_unknown(const Error& cause) {
        lose(tr("It cannot be read as a game ({cause}), so what it holds is not known.",
                {{"cause", cause.what()}}));
    }

    /// A game that was taken back and played differently no longer has the moves of its own save.
    void weigh_moves_of(const Record& saved) {
        const GameTree& tree = (write_.companion != nullptr ? *write_.companion : write_.record).tree;
        const bool keeps_undone =
            write_.companion != nullptr || info_of(write_.format).holds.contains(Fact::Variations);
        const std::vector<Move> old = saved.tree.main_line();
        const std::vector<Move> line = tree.main_line();
        if (std::mismatch(old.begin(), old.end(), line.begin(), line.end()).first == old.end()) return;
        if (!keeps_undone || !tree.covers(line_of(saved.tree)))
            plan_.verdict.replaced.push_back(contents_of(saved));
    }

    /// Returns whether there is anything to weigh.
    bool read_target() {
        std::error_code ignored;
        if (!fs::exists(write_.file, ignored)) return false;
        if (!fs::is_regular_file(write_.file, ignored))
            throw Error(tr("that name belongs to a folder or a device"));
        try {
            held_ = os::read_file(write_.file, kLibraryLimits.bytes);
        } catch (const os::Unreadable& error) {
            lose_unknown(error);
            return false;
        }
        plan_.verdict.held = digest_of(held_);
        return true;
    }

    bool is_own(Format format) const {
        return is_same_file_ && source_.format == format && write_.format == format && !is_gzipped(held_);
    }

    bool put_back_into_sgf() {
        if (!is_own(Format::Sgf)) return false;
        // The reading that the game had says nothing of a file that has changed since.
        std::optional<SgfFile> parts(std::in_place, held_, chosen_encoding(source_));
        const auto found = parts->find(source_.digest, source_.game);
        if (!found) parts.emplace(held_);
        const SgfFile& file = *parts;
        const std::size_t place = found.value_or(source_.game);
        if (place >= file.size()) return false;
        refuse_newer(file.text_of(place).utf8);
        if (found) {
            lose_unread(source_);
            if (!write_.is_edited) weigh_moves_of(file.read(place, {.limits = kLibraryLimits}).record);
        } else if (!weigh_changed_game(place, file.size())) {
            return false;
        }
        if (const Text text = file.text_of(place); file.is_recoded() && text.assumed && !source_.encoding)
            lose(fate_of(Unread::Bytes, {.encoding = text.assumed}));
        plan_.bytes = file.with_game(place, trimmed(game_));
        plan_.source.game = place;
        plan_.source.games = file.size();
        return true;
    }

    /// Returns false if the file is no longer SGF that we can read.
    bool weigh_changed_game(std::size_t place, std::size_t games) {
        try {
            const Document now = read_game(held_, {.limits = kLibraryLimits, .game = place});
            if (now.source.format != Format::Sgf) return false;
            lose(games == 1
                     ? tr("It has changed since you opened it.")
                     : tr("Its game {number} has changed since you opened it.", {{"number", place + 1}}));
            lose(contents_of(now.record));
            lose_unread(now.source);
            return true;
        } catch (const Error&) {
            return false;
        }
    }

    /// In its own encoding if that will do, since RenLib knows only that of its system.
    bool put_back_library() {
        if (!is_own(Format::RenLib) || plan_.verdict.held != source_.digest) return false;
        Source source = source_;
        if (source.encoding && !source.unread.contains(Unread::Bytes))
            plan_.bytes = write_renlib_in(write_.record, source.encoding->name);
        if (plan_.bytes) {
            plan_.source.encoding = source.encoding;
            plan_.source.digest = digest_of(*plan_.bytes);
        } else if (source.encoding) {
            source.unread.insert(Unread::Bytes);
        }
        lose_unread(source);
        return true;
    }

    void replace_all() {
        refuse_newer_file(held_);
        const std::string_view bytes = plan_.bytes ? *plan_.bytes : game_;
        plan_.is_unchanged = bytes == held_ && write_.companion == nullptr;
        const bool only_grows = !write_.later_games.empty() && bytes.starts_with(held_);
        if (trimmed(held_).empty() || only_grows || (plan_.is_unchanged && !is_same_file_)) {
            plan_.verdict.replaced.push_back(tr("Nothing that it holds would be lost."));
            return;
        }
        try {
            weigh(read_game_of(write_.file, held_,
                               {.encoding = is_same_file_ ? chosen_encoding(source_) : "",
                                .limits = {kLibraryLimits.bytes, kGameLimits.moves}}));
        } catch (const Error& error) {
            weigh_unreadable(error);
        }
    }

    void weigh_unreadable(const Error& cause) {
        const bool is_sgf = looks_sgf(held_) && !looks_renlib(held_, {});
        if (const std::size_t games = is_sgf ? SgfFile(held_).size() : 0; games > 1) return lose_games(games);
        if (starts_as_library(write_.file)) return lose_library();
        lose_unknown(cause);
        plan_.verdict.is_no_game = !is_sgf && !starts_as_collection(write_.file);
    }

    void weigh(const Document& now) {
        const Source& held = now.source;
        if (held.games > 1) return lose_games(held.games);
        Source unread = held;
        if (held.format == Format::Sgf && !held.is_packed && SgfFile(held_).has_prose())
            unread.unread.insert(Unread::Prose);
        if (is_same_file_ && held.digest == source_.digest) {
            unread.unread.insert(source_.unread.begin(), source_.unread.end());
            return weigh_own(now.record, unread);
        }
        if (is_same_file_) lose(tr("It has changed since you opened it."));
        if (starts_as_library(write_.file) && now.record.tree.has_variations()) {
            lose_library();
        } else {
            plan_.verdict.replaced.push_back(contents_of(now.record));
        }
        // All but these two are part of the one game.
        for (const Unread kind : unread.unread) {
            Notes& notes =
                kind == Unread::Prose || kind == Unread::Rest ? plan_.verdict.lost : plan_.verdict.replaced;
            notes.push_back(fate_of(kind, held));
        }
    }

    void weigh_own(const Record& record, const Source& held) {
        if (plan_.is_unchanged) {
            plan_.source = held;
            return;
        }
        lose_unread(held);
        weigh_moves_of(record);
        if (held.format != write_.format || held.is_packed)
            lose(tr("Its format would change from {old} to {new}.",
                    {{"old", held.is_packed ? "gzip" : tr(info_of(held.format).name)},
                     {"new", tr(info_of(write_.format).name)}}));
        // A format holds all that was read from it, but a classic save may have had a companion.
        const bool holds_the_same = held.format == write_.format && held.format != Format::Classic;
        const std::string facts =
            holds_the_same || write_.companion != nullptr ? "" : beyond_format(record, write_.format);
        if (!facts.empty()) lose(tr("These would be lost: {list}.", {{"list", facts}}));
    }

    const Write& write_;
    const Source& source_;
    std::string_view game_;
    bool is_same_file_;
    std::string held_;
    Plan plan_;
};

}  // namespace

std::string write_game(const Record& record, Format format, Notes& left_out) {
    const FormatInfo& row = info_of(format);
    const FileLimits limits = record.tree.most_moves() > kGameLimits.moves ? kLibraryLimits : kGameLimits;
    if (const std::string facts = beyond_format(record, format); !facts.empty())
        left_out.push_back(
            tr("A {extension} file cannot hold {list}.", {{"extension", row.extension}, {"list", facts}}));
    std::string bytes = within_memory([&] { return row.write(record, left_out); });
    try {
        check_size(bytes, limits);
        read_game(bytes, {record.start.size(), format, {}, limits});
    } catch (const Error& error) {
        throw Error(tr("the file could not be opened again: {cause}", {{"cause", error.what()}}));
    }
    return bytes;
}

WriteResult write_document(const Write& write, const Consent& consent) {
    if (is_companion(write.file)) throw Error(tr("that name is for the companion of another save"));
    os::check_path(write.file);
    Notes left_out;
    const std::string game = write_game(write.record, write.format, left_out);
    std::string companion;
    if (write.companion != nullptr) {
        left_out.clear();
        companion = write_game(*write.companion, Format::Sgf, left_out);
    }
    const auto judge = [&] { return within_memory([&] { return Judge(write, game, left_out).plan(); }); };
    Plan plan = judge();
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

Verdict weigh_picture(const fs::path& file) {
    if (!os::is_present(file)) return {};
    const std::string start = os::read_start(file, 2'000);
    if (start.empty() || start.starts_with("\x89PNG") || start.find("<svg") != std::string::npos)
        return {.replaced = {tr("The picture that it holds would be lost.")}};
    return {.lost = {tr("It is not a picture, and what it holds would be lost.")}};
}

bool has_changed(const Source& source) {
    try {
        const std::string held = os::read_file(source.file, kLibraryLimits.bytes);
        if (source.format != Format::Sgf) return digest_of(held) != source.digest;
        return !SgfFile(held, chosen_encoding(source)).find(source.digest, source.game);
    } catch (const Error&) {
        return true;
    }
}

}  // namespace gomoku::records
