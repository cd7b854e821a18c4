#include "gomoku/engine/window.hpp"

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

Window mirrored(Window window) {
    return make_window(window % kHalfCount, window / kHalfCount);
}

Window colours_swapped(Window window) {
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
    return make_window(swapped(window / kHalfCount), swapped(window % kHalfCount));
}

}  // namespace gomoku::engine
