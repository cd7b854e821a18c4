#include "gomoku/storage/settings.hpp"

#include "gomoku/storage/json.hpp"
#include "gomoku/storage/migration.hpp"

namespace gomoku::storage {

void to_json(nlohmann::json& out, const Settings& settings) {
    out = {{"level", settings.level},
           {"plays_white", settings.colour == Colour::White},
           {"custom_game", settings.custom},
           {"engines", settings.engines},
           {"engine_ms", settings.engine_time.count()},
           {"tournament_notation", settings.notation == Notation::Tournament},
           {"move_numbers", settings.move_numbers},
           {"sound", settings.sound},
           {"show_threats", settings.show_threats},
           {"warn_of_losses", settings.warn_of_losses},
           {"theme", kAppearanceKeys.at(static_cast<std::size_t>(settings.appearance))},
           {"window_width", settings.window.width},
           {"window_height", settings.window.height},
           {"window_maximised", settings.window.maximised},
           {"has_seen_lesson", settings.has_seen_lesson},
           {"computer_resigns", settings.computer_resigns},
           {"caro_in_cells", settings.caro_in_cells},
           {"language", settings.language},
           {"analysis_lines", settings.analysis.lines},
           {"analysis_threads", settings.analysis.threads},
           {"analysis_megabytes", settings.analysis.megabytes},
           {"studies", settings.studies}};
}

void from_json(const nlohmann::json& stored, Settings& settings) {
    nlohmann::json in = stored;
    if (in.at("version") == 1) migrate_settings(in);
    settings.level = small_number_in(in, "level", kBlockerLevel, kTopLevel, settings.level);
    settings.colour = in.value("plays_white", false) ? Colour::White : Colour::Black;
    settings.custom = in.value("custom_game", settings.custom);
    settings.engines = in.value("engines", settings.engines);
    settings.engine_time =
        Milliseconds(number_in(in, "engine_ms", 1, 3'600'000, settings.engine_time.count()));
    settings.notation = in.value("tournament_notation", false) ? Notation::Tournament : Notation::Classic;
    settings.move_numbers = in.value("move_numbers", settings.move_numbers);
    settings.sound = in.value("sound", settings.sound);
    settings.show_threats = in.value("show_threats", settings.show_threats);
    settings.warn_of_losses = in.value("warn_of_losses", settings.warn_of_losses);
    for (std::size_t index = 0; index < kAppearanceKeys.size(); ++index) {
        if (in.value("theme", "") == kAppearanceKeys[index])
            settings.appearance = static_cast<Appearance>(index);
    }
    settings.window = {small_number_in(in, "window_width", 0, 100'000, 0),
                       small_number_in(in, "window_height", 0, 100'000, 0),
                       in.value("window_maximised", false)};
    settings.has_seen_lesson = in.value("has_seen_lesson", false);
    settings.computer_resigns = in.value("computer_resigns", false);
    settings.caro_in_cells = in.value("caro_in_cells", true);
    settings.language = in.value("language", "");
    settings.studies = in.value("studies", settings.studies);
    AnalysisSettings& analysis = settings.analysis;
    analysis = {
        small_number_in(in, "analysis_lines", 1, AnalysisSettings::kMostLines, analysis.lines),
        small_number_in(in, "analysis_threads", 0, 1'024, analysis.threads),
        small_number_in(in, "analysis_megabytes", 1, AnalysisSettings::kMostMegabytes, analysis.megabytes)};
}

void Settings::merge(const Settings& other) {
    const nlohmann::json usual = Settings();
    const nlohmann::json theirs = other;
    nlohmann::json merged = *this;
    for (const auto& [key, value] : usual.items()) {
        const bool is_for_this_device = key == "engines" || key == "studies" || key.starts_with("window_") ||
                                        key == "analysis_threads" || key == "analysis_megabytes";
        if (merged[key] == value && !is_for_this_device) merged[key] = theirs[key];
    }
    merged["version"] = kVersion;
    from_json(merged, *this);
}

}  // namespace gomoku::storage
