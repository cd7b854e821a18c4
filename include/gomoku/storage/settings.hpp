#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "gomoku/rules/notation.hpp"
#include "gomoku/rules/options.hpp"

namespace gomoku::storage {

enum class Appearance : std::uint8_t { Dark, Light, HighContrast };

/// In the order of Appearance.
inline constexpr std::array<std::string_view, 3> kAppearanceKeys{"dark", "light", "high_contrast"};

/// How the window was left.
struct WindowSize {
    int width = 0;  ///< 0 if it has never been resized.
    int height = 0;
    bool maximised = false;

    friend bool operator==(const WindowSize&, const WindowSize&) = default;
};

struct AnalysisSettings {
    static constexpr int kMostLines = 20;
    static constexpr int kMostMegabytes = 65'536;

    int lines = 4;
    /// 0 for all but one.
    int threads = 0;
    int megabytes = 64;

    friend bool operator==(const AnalysisSettings&, const AnalysisSettings&) = default;
};

/// What the player has chosen, kept from one start to the next.
struct Settings {
    static constexpr int kVersion = 2;

    /// The menu's game for one.
    int level = kDefaultLevel;
    Colour colour = Colour::Black;
    /// The last custom game.
    Options custom = against_level(kDefaultLevel);
    /// The paths of outside engines.
    std::vector<std::string> engines;

    Notation notation = Notation::Classic;
    bool move_numbers = false;
    bool sound = true;
    bool show_threats = false;
    bool warn_of_losses = false;
    /// What an outside engine gets for a move.
    Milliseconds engine_time = kUsualEngineTime;
    Appearance appearance = Appearance::Dark;
    WindowSize window{};
    bool has_seen_lesson = false;
    /// Whether a strong level gives up a game that is proved lost.
    bool computer_resigns = false;
    /// Whether Caro is drawn as X and O in cells.
    bool caro_in_cells = true;
    /// The code of one of kLanguages; empty for the system's.
    std::string language{};
    AnalysisSettings analysis{};
    /// The paths of the studies that were last saved outside the saves folder.
    std::vector<std::string> studies{};

    bool draws_in_cells(Rule rule) const { return caro_in_cells && can_shut_in(rule); }

    /// Takes from `other` what the player has not chosen here. The window's size, the programs that may be
    /// run and the analysis's threads and memory belong to one device.
    void merge(const Settings& other);

    friend bool operator==(const Settings&, const Settings&) = default;
};

void to_json(nlohmann::json& out, const Settings& settings);
void from_json(const nlohmann::json& stored, Settings& settings);

}  // namespace gomoku::storage
