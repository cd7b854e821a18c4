#include "gomoku/records/write_plan.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/base/text.hpp"
#include "gomoku/records/companion.hpp"
#include "gomoku/records/gzip.hpp"
#include "gomoku/records/losses.hpp"
#include "gomoku/records/proof_file.hpp"
#include "gomoku/records/reading.hpp"
#include "gomoku/records/renlib.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_file.hpp"

namespace gomoku::records {

namespace fs = std::filesystem;

namespace {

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
        if (!keeps_undone || !tree.covers(line_of(saved.tree))) describe(saved, plan_.verdict.replaced);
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
        if (!found && !is_still_sgf()) return false;
        const auto own = found ? found : changed_game_in(file);
        const std::size_t place = own.value_or(std::min(source_.game, file.size() - 1));
        std::string sgf(trimmed(game_));
        if (own) refuse_newer(file.text_of(place).utf8);
        if (found) {
            lose_unread(source_);
            if (!write_.is_edited) weigh_moves_of(file.read(place, {.limits = kLibraryLimits}).record);
        } else if (own) {
            weigh_changed_game(file, place);
        } else {
            plan_.verdict.replaced.push_back(tr("The game that you opened is no longer in it as it was."));
            sgf.append("\n").append(file.bytes_of(place));
        }
        if (const Text text = file.text_of(place); file.is_recoded() && text.assumed && !source_.encoding)
            lose(fate_of(Unread::Bytes, {.encoding = text.assumed}));
        plan_.bytes = file.with_game(place, sgf);
        plan_.source.game = place;
        plan_.source.games = file.size() + (own ? 0 : 1);
        if (plan_.source.games > 1) plan_.verdict.place = {place + 1, !own};
        return true;
    }

    bool is_still_sgf() const {
        try {
            return read_game(held_, {.limits = kLibraryLimits}).source.format == Format::Sgf;
        } catch (const Error&) {
            return false;
        }
    }

    /// The only game, or the only one with the same players and the same start. Its number says nothing,
    /// since games may have come and gone.
    std::optional<std::size_t> changed_game_in(const SgfFile& file) const {
        if (source_.games == 1 && file.size() == 1) return 0;
        const ListedGame ours = listed(write_.record);
        const std::vector<ListedGame> games = file.list({}).games;
        const auto is_ours = [&](const ListedGame& game) {
            const auto [theirs, mine] =
                std::mismatch(game.moves.begin(), game.moves.end(), ours.moves.begin(), ours.moves.end());
            return !game.is_unreadable && game.names == ours.names && game.date == ours.date &&
                   game.event == ours.event && (theirs == game.moves.end() || mine == ours.moves.end());
        };
        if (std::count_if(games.begin(), games.end(), is_ours) != 1) return std::nullopt;
        return static_cast<std::size_t>(std::find_if(games.begin(), games.end(), is_ours) - games.begin());
    }

    void weigh_changed_game(const SgfFile& file, std::size_t place) {
        const Document now = file.read(place, {.limits = kLibraryLimits});
        lose(tr("It has changed since you opened it."));
        describe(now.record, plan_.verdict.lost);
        lose_unread(now.source);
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
            describe(now.record, plan_.verdict.replaced);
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

Plan plan_of(const Write& write, std::string_view game, Notes left_out) {
    return Judge(write, game, std::move(left_out)).plan();
}

Verdict weigh_picture(const fs::path& file) {
    if (!os::is_present(file)) return {};
    const std::string start = os::read_start(file, 2'000);
    if (start.empty() || start.starts_with("\x89PNG") || start.find("<svg") != std::string::npos)
        return {.replaced = {tr("The picture that it holds would be lost.")}};
    return {.lost = {tr("It is not a picture, and what it holds would be lost.")}};
}

Verdict weigh_worksheet(const fs::path& file) {
    constexpr std::size_t kLargestWorksheet = std::size_t{4} << 20U;
    if (!os::is_present(file)) return {};
    const std::string held = os::read_start(file, kLargestWorksheet);
    const Notes words{tr("What it holds would be lost.")};
    const bool is_ours = held.starts_with("%PDF") && held.find(kWorksheetCreator) != std::string::npos;
    return held.empty() || is_ours ? Verdict{.replaced = words} : Verdict{.lost = words};
}

Verdict weigh_table(const fs::path& file) {
    return os::is_present(file) ? Verdict{.lost = {tr("What it holds would be lost.")}} : Verdict();
}

Verdict weigh_proof(const fs::path& file) {
    const std::string held = os::is_present(file) ? os::read_file(file, kLargestProof) : "";
    if (held.empty()) return {};
    if (is_plain_proof(held)) return {.replaced = {"The proof that it holds would be lost."}};
    return {.lost = {"It holds something other than a proof, which would be lost."}};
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
