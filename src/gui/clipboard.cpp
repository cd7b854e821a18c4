#include "gomoku/gui/clipboard.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gomoku/base/text.hpp"
#include "gomoku/records/link.hpp"
#include "gomoku/ui/sdl.hpp"

namespace gomoku::gui {

namespace {

records::Record record_of(const records::Line& line) {
    records::Record record{.start = line.start, .first = line.first};
    for (const Move& move : line.moves) record.tree.add(record.tree.main_end(), move);
    return record;
}

}  // namespace

void copy_text(const std::string& text) {
    ui::require(SDL_SetClipboardText(text.c_str()) == 0, "copy the text");
}

std::string pasted_text() {
    const ui::Owned<char> text(SDL_GetClipboardText());
    if (!text || trimmed(text.get()).empty()) throw Error(tr("The clipboard holds no text."));
    return text.get();
}

std::string copy_line(const records::Line& line) {
    records::Notes notes{tr("The moves are copied, in tournament notation.")};
    std::string text;
    try {
        text = records::write_game(record_of(line), records::Format::Pos, notes);
    } catch (const Error& error) {
        return tr("The moves cannot be copied: {cause}.", {{"cause", error.what()}});
    }
    copy_text(std::string(trimmed(text)));
    return fmt::format("{}", fmt::join(notes, "\n"));
}

std::string copy_link(const std::string& address, const records::Record& record,
                      records::GameTree::Node node) {
    records::Notes none;
    const std::string game =
        records::write_game(storage::shared_game(record, node), records::Format::Sgf, none);
    copy_text(records::link_to(address, game));
    return tr("The link is copied.");
}

records::GameTree::Node end_of_game(const records::GameTree& tree, records::GameTree::Node node) {
    return tree.is_on_main_line(node) ? tree.main_end() : tree.end_of_line(node);
}

bool clipboard_is_at_hand(const Context& context) {
    if (!context.platform.ask_for_paste || SDL_HasClipboardText() == SDL_TRUE) return true;
    context.platform.ask_for_paste();
    return false;
}

records::Document pasted_game(Rule rule, int size) {
    const std::string text = pasted_text();
    try {
        return records::read_game(text,
                                  {.pos_size = size == kClassicSize ? std::nullopt : std::optional(size),
                                   .hint = records::Format::Pos,
                                   .pos_rule = rule});
    } catch (const Error& error) {
        throw Error(tr("The clipboard holds no game: {cause}.", {{"cause", error.what()}}));
    }
}

std::string note_on_notation(const records::Document& pasted) {
    if (pasted.source.format != records::Format::Pos) return {};
    return tr("The moves were read in tournament notation, where letters are columns.");
}

}  // namespace gomoku::gui
