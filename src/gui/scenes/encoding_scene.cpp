#include "gomoku/gui/scenes/encoding_scene.hpp"

#include "gomoku/gui/board_view.hpp"

namespace gomoku::gui {

namespace {

struct OfferedEncoding {
    const char* name;
    std::string_view label;
};

constexpr std::array<OfferedEncoding, 12> kOfferedEncodings{{
    {"GB18030", translatable("Simplified Chinese")},
    {"BIG5", translatable("Traditional Chinese")},
    {"CP932", translatable("Japanese (Shift JIS)")},
    {"EUC-JP", translatable("Japanese (EUC)")},
    {"CP949", translatable("Korean")},
    {"WINDOWS-1251", translatable("Russian (Windows)")},
    {"KOI8-R", translatable("Russian (KOI8)")},
    {"WINDOWS-1250", translatable("Central European")},
    {"WINDOWS-1252", translatable("Western European")},
    {"WINDOWS-1257", translatable("Baltic")},
    {"WINDOWS-1258", translatable("Vietnamese")},
    {"UTF-8", translatable("Unicode (UTF-8)")},
}};

}  // namespace

std::string sample_text(std::string_view sample, const std::string& encoding) {
    constexpr std::string_view kBroken = "\uFFFD";
    std::string text = records::decode(sample, encoding).utf8;
    if (text.ends_with(kBroken)) text.resize(text.size() - kBroken.size());  // The sample ends anywhere.
    return text.substr(0, text.find_first_of("]\r\n"));
}

Node EncodingScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.width = 440, .height = 680, .may_crop = true});
    Node list = ui::column(6);
    for (const auto& [name, label] : kOfferedEncodings) {
        if (!records::is_known_encoding(name)) continue;
        list.add(ui::large_button({std::string("encoding.") + name,
                                   tr(label),
                                   [this, encoding = name] { teller_.reopen(*this, file_, encoding); },
                                   {},
                                   assumed_.name == name ? Emphasis::Selected : Emphasis::Plain},
                                  {ui::text(sample_text(assumed_.sample, name)).elided()}));
    }
    return stage.assemble(BoardView::still(context(), {.notation = context().settings->notation}),
                          stage.form(going_back(), tr("Which one reads right?"),
                                     ui::scrolling("encodings", std::move(list)), {}));
}

}  // namespace gomoku::gui
