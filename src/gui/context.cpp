#include "gomoku/gui/context.hpp"

namespace gomoku::gui {

void Context::begin_game(play::Opened opened) {
    const auto rate = [this](const play::GameState& state) {
        std::optional<play::RatingChange> change;
        progress.change([&](coach::Progress& stored) {
            const double before = stored.game_rating.value;
            if (stored.record_game(state, today())) change = {before, stored.game_rating.value};
        });
        if (change) follow_rating(*change);
        return change;
    };
    // Another window may have played on while a question was open here.
    if (!opened.referee && !opened.recent.empty() && os::time_of(opened.recent) != opened.recent_time) {
        if (auto newest = play::recent_game(folders.recent(), opened.state.resumption().id, open_options()))
            opened = *std::move(newest);
    }
    online.follow(opened);
    const net::Client* room = online.client();
    const bool is_spectator = room != nullptr && room->room() && !room->local_player();
    std::optional<std::filesystem::path> recent;
    if (!is_spectator) recent = folders.recent();
    const bool is_from_recent = os::is_same_file(opened.source.file, opened.recent);
    const std::string& id = opened.state.resumption().id;
    if (!is_from_recent || id != last_game) game_source = is_from_recent ? records::Source() : opened.source;
    end_game();
    if (id == last_game && !opened.referee) opened.series = series;
    last_game = id;
    game.emplace(
        std::move(opened),
        play::SessionConfig{.seed = random.next(),
                            .shortest_reply = Milliseconds(450),
                            .engine_time = [this] { return settings->engine_time; },
                            .may_resign = [this] { return settings->computer_resigns; },
                            .recent = recent,
                            .report = [this](std::string problem) { problems.push_back(std::move(problem)); },
                            .rate = rate});
    if (game->state().is_rated() && !game->state().outcome()) follow_storage();
}

/// A level that the player has chosen against the advice stays.
void Context::follow_rating(const play::RatingChange& change) {
    settings.change([&](storage::Settings& stored) {
        if (stored.level == coach::even_level({change.before}))
            stored.level = coach::even_level({change.after});
    });
}

void Context::end_game() {
    if (game) series = game->series();
    game.reset();
}

void Context::follow_storage() {
    settings.refresh();
    progress.refresh();
    analysis.store().look_again();
    if (game && progress->is_settled(game->state().resumption().id)) game->note_help();
}

play::HelpGate::Hooks Context::help_hooks() {
    const auto unrate = [this](const std::string& id) {
        if (progress->is_settled(id)) return;
        progress.change([&](coach::Progress& stored) { stored.settle(id); });
        problems.push_back(
            tr("This position is from an unfinished game of yours, which is no longer rated."));
    };
    return {[this](const std::string& id) { return online.is_running(id); }, unrate,
            [this](const std::string& id) { return progress->is_settled(id); }};
}

}  // namespace gomoku::gui
