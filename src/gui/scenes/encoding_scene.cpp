#include "gomoku/gui/scenes/encoding_scene.hpp"

namespace gomoku::gui {

namespace {

struct OfferedEncoding {
    const char* name;
    const char* label;
};

constexpr std::array<OfferedEncoding, 11> kOfferedEncodings{{
    {"GB18030", "Simplified Chinese"},
    {"BIG5", "Traditional Chinese"},
    {"CP932", "Japanese (Shift JIS)"},
    {"EUC-JP", "Japanese (EUC)"},
    {"CP949", "Korean"},
    {"WINDOWS-1251", "Russian (Windows)"},
    {"KOI8-R", "Russian (KOI8)"},
    {"WINDOWS-1250", "Central European"},
    {"WINDOWS-1252", "Western European"},
    {"WINDOWS-1257", "Baltic"},
    {"WINDOWS-1258", "Vietnamese"},
}};

}  // namespace

std::string sample_text(std::string_view sample, const std::string& encoding) {
    constexpr std::string_view kBroken = "\uFFFD";
    std::string text = records::to_utf8(sample, encoding);
    if (text.ends_with(kBroken)) text.resize(text.size() - kBroken.size());  // The sample ends anywhere.
    return text.substr(0, text.find_first_of("]\r\n"));
}

void EncodingScene::choose(const std::string& encoding) {
    open_file(file_, encoding);
    if (is_starting_game())
        context().settings.change([&](play::Settings& settings) { settings.encoding = encoding; });
}

void EncodingScene::build(Page& page) {
    Box form = add_sheet(page, "Which one reads right?", 820, 730);
    add_label(page, form.cut_top(22, 12),
              "Your choice is remembered for other files that do not name their encoding.", style::kSmall);
    for (const auto& [name, label] : kOfferedEncodings) {
        if (!records::is_known_encoding(name)) continue;
        Box row = form.cut_top(40, 6);
        add_button(page, row.cut_left(220, 16),
                   {label, [this, encoding = name] { choose(encoding); },
                    assumed_.name == name ? Emphasis::Selected : Emphasis::Plain});
        add_label(page, row, sample_text(assumed_.sample, name), style::kBody);
    }
    const auto forget = [this] {
        context().settings.change([](play::Settings& settings) { settings.encoding.clear(); });
        open_file(file_);
    };
    add_buttons(page, form.cut_bottom(46),
                {back_button("Cancel"),
                 {"Forget my choice", only_if(!context().settings->encoding.empty(), forget)}});
}

}  // namespace gomoku::gui
