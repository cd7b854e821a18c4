#include "gomoku/rules/opening.hpp"

#include "gomoku/base/translation.hpp"

namespace gomoku {

namespace {

constexpr Colour kBlack = Colour::Black;
constexpr Colour kWhite = Colour::White;
constexpr int kRoomForZones = 9;

constexpr OpeningStep stones(Colour actor, int count, std::string_view instruction, Zone zone = {}) {
    return {actor, Task::Place, count, instruction, zone};
}

constexpr OpeningStep by(Colour actor, OpeningStep step) {
    step.actor = actor;
    return step;
}

constexpr OpeningStep leading_to(std::size_t row, OpeningStep step, std::string_view deferral = {}) {
    step.then = row;
    step.deferral = deferral;
    return step;
}

constexpr OpeningStep swap_by(Colour actor, std::string_view instruction) {
    return {actor, Task::Choose, 0, instruction};
}

constexpr OpeningStep declaration(Colour actor, int most) {
    return {actor, Task::Declare, most,
            translatable("Say how many fifth moves Black must offer. The more, the better for White. Your "
                         "opponent then picks a colour.")};
}

constexpr OpeningStep offers(int count = 0) {
    return {kBlack, Task::Offer, count,
            translatable(
                "Offer different fifth moves for Black. White will keep the one that suits White best.")};
}

constexpr OpeningStep kCentre =
    stones(kBlack, 1, translatable("Place the first stone in the centre."), {0, 0});
constexpr OpeningStep kFreeSecond = stones(kWhite, 1, translatable("Place the white stone anywhere."));
constexpr OpeningStep kSecond =
    stones(kBlack, 1, translatable("Place a white stone next to the centre."), {0, 1});
constexpr OpeningStep kThird = stones(
    kBlack, 1,
    translatable("Place a black stone within the central 5×5. Your opponent may then take either colour."),
    {0, 2});
constexpr OpeningStep kFourth = stones(kWhite, 1, translatable("Place White's second stone anywhere."));
constexpr OpeningStep kAnyThree = stones(
    kBlack, 3,
    translatable(
        "Place three stones: black, white, black. Keep it even, since your opponent then picks a colour."));
constexpr OpeningStep kWhiteIsNext = swap_by(kWhite, translatable("Pick a colour. White moves next."));
constexpr OpeningStep kWhiteForNow = swap_by(
    kWhite, translatable("Pick a colour for now. White places the next stone, and Black may then swap."));
constexpr OpeningStep kBlackForNow = swap_by(
    kBlack, translatable("Pick a colour for now. Black places the next stone, and White may then swap."));
constexpr OpeningStep kPick{
    kWhite, Task::Pick, 1,
    translatable("Click the numbered move that Black must play. The others go, and then it is your move.")};

constexpr std::array kPro{
    kCentre, kFreeSecond,
    stones(kBlack, 1, translatable("Place Black's second stone outside the central 5×5."), {3})};

constexpr std::array kLongPro{
    kCentre, kFreeSecond,
    stones(kBlack, 1, translatable("Place Black's second stone outside the central 7×7."), {4})};

constexpr std::array kSwap{kAnyThree, kWhiteIsNext};

constexpr std::array kSwap1{
    stones(kBlack, 1,
           translatable("Place one black stone. Keep it even, since your opponent then picks a colour.")),
    kWhiteIsNext};

constexpr std::array kSwap2{
    kAnyThree,
    leading_to(OpeningStep::kEnd, kWhiteIsNext, translatable("Add two stones")),
    stones(kWhite, 2, translatable("Add a white and a black stone. Your opponent then picks a colour.")),
    by(kBlack, kWhiteIsNext),
};

constexpr std::array kRif{kCentre, kSecond, kThird, kWhiteIsNext, kFourth, offers(2), kPick};

constexpr std::array kYamaguchi{kCentre,      kSecond, kThird,   declaration(kBlack, 12),
                                kWhiteIsNext, kFourth, offers(), kPick};

constexpr std::array kSoosorv8{
    kCentre,
    kSecond,
    kThird,
    kWhiteForNow,
    stones(kWhite, 1,
           translatable("Place White's second stone anywhere. You then name the number of fifth moves, and "
                        "your opponent may swap.")),
    declaration(kWhite, 8),
    swap_by(kBlack, translatable("Pick a colour. Black then offers the fifth moves, and White keeps one.")),
    offers(),
    kPick,
};

constexpr std::array kTaraguchi10{
    kCentre,
    kWhiteForNow,
    by(kWhite, kSecond),
    kBlackForNow,
    kThird,
    kWhiteForNow,
    stones(kWhite, 1,
           translatable(
               "Place a white stone within the central 7×7. Your opponent may then take either colour."),
           {0, 3}),
    leading_to(10,
               swap_by(kBlack, translatable("Pick a colour: Black moves next, and White may then swap. Or "
                                            "stay Black and offer ten fifth moves, with no more swaps.")),
               translatable("Offer ten")),
    offers(10),
    leading_to(OpeningStep::kEnd, kPick),
    stones(kBlack, 1,
           translatable(
               "Place a black stone within the central 9×9. Your opponent then picks a colour for good."),
           {0, 4}),
    kWhiteIsNext,
};

/// In the order of Opening.
constexpr std::array<OpeningRule, kOpenings.size()> kOpeningRules{{
    {"free", translatable("Free"), translatable("Black starts anywhere.")},
    {"pro", translatable("Pro"),
     translatable("Black starts in the centre, and must put the second black stone outside "
                  "the central 5×5."),
     kPro, kRoomForZones},
    {"long-pro", translatable("Long Pro"),
     translatable("Black starts in the centre, and must put the second black stone outside "
                  "the central 7×7."),
     kLongPro, kRoomForZones},
    {"swap", translatable("Swap"), translatable("One player places three stones; the other picks a colour."),
     kSwap},
    {"swap1", translatable("Swap1"),
     translatable("One player places the first stone; the other picks a colour."), kSwap1},
    {"swap2", translatable("Swap2"),
     translatable("One player places three stones. The other picks a colour, or adds two "
                  "stones and hands the choice back."),
     kSwap2},
    {"rif", translatable("RIF"),
     translatable("One player places three stones in the centre, and the other picks a colour. "
                  "After the fourth stone Black offers two fifth moves, and White keeps one."),
     kRif, kRoomForZones, true},
    {"yamaguchi", translatable("Yamaguchi"),
     translatable("One player places three stones in the centre and names a number up to 12, "
                  "and the other picks a colour. After the fourth stone Black offers that "
                  "many fifth moves, and White keeps one."),
     kYamaguchi, kRoomForZones, true},
    {"soosorv-8", translatable("Soosõrv-8"),
     translatable("One player places three stones in the centre, and the other picks a "
                  "colour. White places the fourth and names a number up to 8, and Black may "
                  "swap. Black offers that many fifth moves, and White keeps one."),
     kSoosorv8, kRoomForZones, true},
    {"taraguchi-10", translatable("Taraguchi-10"),
     translatable("The first five stones go in growing squares around the centre, and after "
                  "each the other player may swap. Instead of the fifth, Black may offer ten "
                  "moves, of which White keeps one."),
     kTaraguchi10, kRoomForZones, true},
}};

}  // namespace

OpeningRule opening_rule(Opening opening) {
    return kOpeningRules.at(static_cast<std::size_t>(opening));
}

std::string label_of(Opening opening) {
    return tr(name_of(opening));
}

std::optional<Opening> opening_named(std::string_view key) {
    for (const Opening opening : kOpenings) {
        if (opening_rule(opening).key == key) return opening;
    }
    return std::nullopt;
}

}  // namespace gomoku
