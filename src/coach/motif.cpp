#include "gomoku/coach/motif.hpp"

#include "gomoku/base/translation.hpp"

namespace gomoku::coach {

const std::array<MotifInfo, 15>& motifs() {
    static constexpr std::array<MotifInfo, 15> kMotifs{{
        {Motif::Five, "five", translatable("Making five"),
         translatable("Before anything else, look whether you can make five.")},
        {Motif::OpenFour, "open_four", translatable("Open four"),
         translatable("Four in a row with both ends free cannot be stopped.")},
        {Motif::DoubleFour, "double_four", translatable("Double four"),
         translatable("One stone makes two fours, and only one can be blocked.")},
        {Motif::FourThree, "four_three", translatable("Four-three"),
         translatable("One stone makes a four and an open three. The four must be blocked, so there is no "
                      "time to block the three.")},
        {Motif::DoubleThree, "double_three", translatable("Double three"),
         translatable("One stone makes two open threes, and only one can be blocked.")},
        {Motif::Fours, "win_by_fours", translatable("Win by fours"),
         translatable(
             "Each four must be blocked at once, so a chain of them leaves the opponent no choice.")},
        {Motif::Threats, "win_by_threats", translatable("Win by threats"),
         translatable("Every move threatens to win, until there are two threats at once.")},
        {Motif::FoulTrap, "foul_trap", translatable("Foul trap"),
         translatable("A four wins if its blocking point is forbidden to the opponent.")},
        {Motif::UnblockedFour, "unblocked_four", translatable("Blocking a four"),
         translatable("A four becomes five with the next stone, so it must be blocked at once.")},
        {Motif::UnblockedThree, "unblocked_three", translatable("Blocking an open three"),
         translatable("An open three becomes an open four with the next stone, and then it is too late.")},
        {Motif::WrongEnd, "wrong_end", translatable("Which end to block"),
         translatable("A blocked three can still grow at its other end. Block on the side where it would "
                      "meet more stones.")},
        {Motif::CounterFour, "counter_four", translatable("Counter-four"),
         translatable(
             "A four must be answered even in the middle of an attack, so it can turn the game round.")},
        {Motif::ForbiddenBlock, "forbidden_block", translatable("Forbidden block"),
         translatable(
             "A four cannot be blocked on a forbidden point, so it must be stopped before it is made."),
         Motif::FoulTrap},
        {Motif::WastedFour, "wasted_four", translatable("Wasted four"),
         translatable("A four that leads nowhere uses up your line and gives the opponent a stone."),
         Motif::Fours},
        {Motif::Foul, "foul", translatable("Foul"),
         translatable("In Renju, Black may not make two open threes, two fours or six with one stone. In "
                      "Omok, neither side may make two open threes."),
         Motif::FoulTrap},
    }};
    return kMotifs;
}

std::string label_of(Motif motif) {
    return tr(info_of(motif).name);
}

std::optional<Motif> motif_named(std::string_view key) {
    for (const MotifInfo& info : motifs()) {
        if (info.key == key) return info.motif;
    }
    return std::nullopt;
}

}  // namespace gomoku::coach
