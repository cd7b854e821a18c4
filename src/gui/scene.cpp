#include "gomoku/gui/scene.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gomoku/gui/scenes/encoding_scene.hpp"
#include "gomoku/play/recent.hpp"

namespace gomoku::gui {

void Scene::start_game(play::Opened opened) {
    transition_ = {.kind = Transition::Kind::Play, .game = std::make_shared<play::Opened>(std::move(opened))};
}

void Scene::open_file(const std::filesystem::path& file, const std::string& encoding) {
    if (context_.game) context_.game->flush();  // The file may be that very game's.
    play::OpenOptions options = context_.open_options();
    options.encoding.chosen = encoding;
    try {
        start_game(play::resume_game(file, options, context_.folders.recent()));
    } catch (const Error& error) {
        const auto* doubt = dynamic_cast<const records::DoubtfulText*>(&error);
        tell({fmt::format("{} cannot be opened: {}.", file.filename().string(), error.what())}, file,
             doubt != nullptr ? std::optional(doubt->assumed) : std::nullopt);
    }
}

void Scene::tell(const records::Notes& notes, const std::filesystem::path& file,
                 const std::optional<records::AssumedEncoding>& assumed) {
    if (!assumed || file.empty()) {
        context_.problems.insert(context_.problems.end(), notes.begin(), notes.end());
        return;
    }
    ask({"Please note",
         fmt::format("{}\n\nIts text then reads: {}", fmt::join(notes, "\n\n"),
                     sample_text(assumed->sample, assumed->name)),
         {{"Another encoding", [this, file, encoding = *assumed] { push<EncodingScene>(file, encoding); }},
          {"OK", {}, Emphasis::Primary}}});
}

}  // namespace gomoku::gui
