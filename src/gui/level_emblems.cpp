#include "gomoku/gui/level_emblems.hpp"

#include <array>

#include "gomoku/play/words.hpp"

namespace gomoku::gui {

namespace {

struct Portrait {
    Icon emblem;
    std::string_view manner;
};

// The sentences word the numbers in bots/levels.cpp.
constexpr std::array<Portrait, kTopLevel + 1> kPortraits{{
    {Icon::Shield, translatable("Only blocks your longest chain, and never attacks on purpose.")},
    {Icon::Sprout, translatable("Plays almost at random, and overlooks most threes.")},
    {Icon::Leaf, translatable("Sees few good points, and often overlooks a three.")},
    {Icon::Kite, translatable("Sees about half of the plain threes, and few diagonal or broken ones.")},
    {Icon::Boat, translatable("Stops most threes, but can overlook a diagonal or broken one.")},
    {Icon::Fish, translatable("Rarely overlooks a three, but does not think ahead.")},
    {Icon::Lantern, translatable("Sees every three and thinks a little ahead, but overlooks many points.")},
    {Icon::Key, translatable("Thinks a little ahead, and overlooks few points.")},
    {Icon::Tower, translatable("Overlooks nothing at first sight, and finds short combinations.")},
    {Icon::Mountain, translatable("Finds wins by a series of fours, and sees yours coming.")},
    {Icon::Lightning, translatable("Builds wins from threes and fours together.")},
    {Icon::Star, translatable("Prepares its attacks with quiet moves.")},
    {Icon::Gem, translatable("Sees long combinations, and seldom lets one through.")},
    {Icon::Crown, translatable("Our strongest play. As Black in the classic game it follows a proved win.")},
}};

}  // namespace

Icon emblem_of(int level) {
    return kPortraits.at(static_cast<std::size_t>(level)).emblem;
}

std::string manner_of(int level) {
    return tr(kPortraits.at(static_cast<std::size_t>(level)).manner);
}

ui::Option option_for(const Seat& seat, std::string key) {
    if (seat.kind != Seat::Kind::Level)
        return {std::move(key), play::seat_name(seat), seat.is_human() ? Icon::Person : Icon::Gear};
    return {std::move(key), play::seat_name(seat), emblem_of(seat.level), manner_of(seat.level)};
}

}  // namespace gomoku::gui
