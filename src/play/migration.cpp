#include "gomoku/play/migration.hpp"

#include "gomoku/play/json.hpp"
#include "gomoku/records/game_tree.hpp"

namespace gomoku::play {

using nlohmann::json;

namespace {

/// Version 1 named seats by their present colour, and forgot who had opened. Black's is taken to be first.
void migrate_options(json& options) {
    options["first"] = json(options.at("black"));
    options["second"] = json(options.at("white"));
    options["opening"] = options.value("swap2", false) ? "swap2" : "free";
}

}  // namespace

void migrate_settings(json& settings) {
    if (settings.contains("custom_game")) migrate_options(settings.at("custom_game"));
}

std::size_t migrate_resumption(json& resumption) {
    // The phases were: place three, first choice, place two, last choice, play.
    constexpr int kPlaceTwo = 2;
    constexpr int kPlay = 4;
    const int phase = small_number_in(resumption, "phase", 0, kPlay, 0);
    const int chosen_at = small_number_in(resumption, "opening_moves", 0, 5, 0);
    json& options = resumption.at("options");
    migrate_options(options);
    json choices = json::array();
    if (phase == kPlay && chosen_at == 3) {
        choices = json::array({"white"});
    } else if (phase == kPlay && chosen_at == 5) {
        choices = json::array({"defer", "black"});
    } else if (phase == kPlay) {
        options["opening"] = "free";  // There was none, or "Play from here" had skipped it.
    } else if (phase >= kPlaceTwo) {
        choices = json::array({"defer"});
    }
    resumption["choices"] = choices;
    resumption["first_ms"] = resumption.value("black_ms", json(0));
    resumption["second_ms"] = resumption.value("white_ms", json(0));
    return static_cast<std::size_t>(
        small_number_in(resumption, "undone", 0, records::GameTree::kLongestLine, 0));
}

}  // namespace gomoku::play
