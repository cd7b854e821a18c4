#include "gomoku/engine/line_code.hpp"

namespace gomoku::engine {

Half decode_half(int number) {
    int room = kReach;
    while (number < empty_half(room)) --room;
    int digits = number - empty_half(room);
    Half half{};
    for (Stone& stone : half) {
        stone = room-- > 0 ? static_cast<Stone>(digits % 3) : Stone::Wall;
        digits /= 3;
    }
    return half;
}

int encode_half(const Half& half) {
    int room = 0;
    int digits = 0;
    for (const Stone stone : half) {
        if (stone == Stone::Wall) break;
        digits += static_cast<int>(stone) * power_of_three(room++);
    }
    return empty_half(room) + digits;
}

LineCode mirrored(LineCode code) {
    return make_line_code(code % kHalfCount, code / kHalfCount);
}

LineCode colours_swapped(LineCode code) {
    const auto swapped = [](int number) {
        Half half = decode_half(number);
        for (Stone& stone : half) {
            if (stone == Stone::Black) {
                stone = Stone::White;
            } else if (stone == Stone::White) {
                stone = Stone::Black;
            }
        }
        return encode_half(half);
    };
    return make_line_code(swapped(code / kHalfCount), swapped(code % kHalfCount));
}

}  // namespace gomoku::engine
