#include "gomoku/gui/scenes/game_save_scene.hpp"

#include "gomoku/base/text.hpp"

namespace gomoku::gui {

using records::Format;

namespace {

/// Empty unless the game can take the place of its file, as one game cannot that of a library.
std::filesystem::path own_file(const Context& context) {
    const records::Source& source = context.game_source;
    const bool is_as_named = records::format_of(source.file) == source.format;
    return is_as_named && !records::is_for_libraries(source.format) ? source.file : "";
}

}  // namespace

GameSaveScene::GameSaveScene(Context& context)
    : SaveScene(context, tr("Save the game"),
                BoardPicture::of(context.game.value().state().game(), context.settings->notation),
                own_file(context), context.folders.saves()),
      state_(context.game.value().state()) {}

play::Companion GameSaveScene::companion() const {
    std::filesystem::path classic = folder() / std::string(trimmed(typed()));
    if (!records::format_of(classic)) classic += ".txt";
    return play::companion_for(state_, context().game_source, classic, context().folders.saves());
}

storage::SaveName GameSaveScene::name() const {
    // The save's own name is offered, but a download of it is to keep the moves.
    if (context().platform.is_download(folder() / "") && typed() == own_file(context()).filename().string() &&
        records::format_of(typed()) == Format::Classic)
        return storage::save_name(std::filesystem::path(typed()).stem().string() + ".sgf", Format::Sgf);
    // The bare name of the game's own save means that save, so that no second one appears beside it.
    if (const std::string sgf = std::string(trimmed(typed())) + ".sgf";
        !records::format_of(trimmed(typed())) &&
        play::is_save_of(state_, context().game_source, folder() / sgf))
        return storage::save_name(sgf, Format::Sgf);
    // With no companion a classic file would lose the moves, so it must be asked for.
    const bool may_be_classic =
        companion() != play::Companion::Without || records::format_of(trimmed(typed())) == Format::Classic;
    return storage::save_name(typed(),
                              may_be_classic ? play::usual_format(state_, companion()) : Format::Sgf);
}

std::string GameSaveScene::advice() const {
    if (const auto named = records::format_of(trimmed(typed()));
        named && named != Format::Sgf && named != Format::Classic)
        return tr("This format may not hold the whole game. A name that ends in .sgf keeps everything.");
    if (companion() == play::Companion::Without)
        return tr("The whole game is saved as SGF. A name that ends in .txt keeps only the position.");
    if (std::string why = play::why_not_classic(state_, companion()); !why.empty()) return why;
    return tr("The whole game is kept. For a file that other programs can open, end the name in .sgf.");
}

std::optional<records::Verdict> GameSaveScene::write(const std::filesystem::path& file,
                                                     const records::Verdict& accepted) {
    const bool is_download = context().platform.is_download(file);
    const Format format = records::format_of(file).value();
    const play::Companion companion =
        play::companion_for(state_, context().game_source, file, context().folders.saves());
    auto [verdict, written, advice] =
        play::save_game(state_, context().game_source, {file, format, companion, is_download},
                        [&](const records::Verdict& cost) { return cost.is_covered_by(accepted); });
    if (!written) return std::move(verdict);
    context().problems.insert(context().problems.end(), advice.begin(), advice.end());
    const Argument name{"file", file.filename().string()};
    context().notice = is_download ? tr("Downloaded as {file}", {name}) : tr("Saved as {file}", {name});
    if (!is_download) context().game_source = std::move(*written);
    return std::nullopt;
}

}  // namespace gomoku::gui
