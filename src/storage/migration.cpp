#include "gomoku/storage/migration.hpp"

#include "gomoku/records/sgf_details.hpp"
#include "gomoku/storage/json.hpp"

namespace gomoku::storage {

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

void migrate_resumption(json& resumption, records::Record& record) {
    // The phases were: place three, first choice, place two, last choice, play.
    constexpr int kPlaceTwo = 2;
    constexpr int kPlay = 4;
    const int phase = small_number_in(resumption, "phase", 0, kPlay, 0);
    const int chosen_at = small_number_in(resumption, "opening_moves", 0, 5, 0);
    const int undone = small_number_in(resumption, "undone", 0, records::GameTree::kLongestLine, 0);
    json& options = resumption.at("options");
    migrate_options(options);
    resumption["first_ms"] = resumption.value("black_ms", json(0));
    resumption["second_ms"] = resumption.value("white_ms", json(0));

    records::GameTree& tree = record.tree;
    const auto line = tree.path_to(tree.main_end());
    const auto choose = [&](std::size_t moves, Choice choice) {
        if (moves <= line.size()) tree.set_decisions(line[moves - 1], {action::Choose{choice}});
    };
    if (phase == kPlay && chosen_at == 3) {
        choose(3, Choice::White);
    } else if (phase == kPlay && chosen_at == 5) {
        choose(3, Choice::Defer);
        choose(5, Choice::Black);
    } else if (phase == kPlay) {
        options["opening"] = "free";  // There was none, or "Play from here" had skipped it.
    } else if (phase >= kPlaceTwo) {
        choose(3, Choice::Defer);
    }
    if (undone == 0) return;
    auto tip = tree.main_end();
    for (int move = 0; move < undone; ++move) tip = tree.parent(tip);
    tree.set_main_line(tip);
    record.declared.reset();
    records::forget_stated_result(record);
}

}  // namespace gomoku::storage
