#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/net/messages.hpp"
#include "gomoku/storage/json.hpp"

namespace gomoku::net {

/// The names of an enum's values in messages, in their order.
template <class Enum, std::size_t Count>
struct Keys {
    std::array<std::string_view, Count> names;

    std::string_view of(Enum value) const { return names.at(static_cast<std::size_t>(value)); }

    /// Throws Error or a json exception.
    Enum in(const nlohmann::json& key) const {
        const auto name = key.get<std::string>();
        const auto found = std::find(names.begin(), names.end(), name);
        if (found == names.end()) throw Error(excerpt(name) + " is not known");
        return static_cast<Enum>(found - names.begin());
    }
};

inline constexpr Keys<Player, 2> kPlayerKeys{{"first", "second"}};
inline constexpr Keys<OfferKind, 3> kOfferKindKeys{{"draw", "undo", "rematch"}};
inline constexpr Keys<Task, 5> kTaskKeys{{"place", "choose", "declare", "offer", "pick"}};
inline constexpr Keys<Ending, 9> kEndingKeys{
    {"five", "foul", "full_board", "agreement", "resignation", "time", "forfeit", "passes", "unstated"}};
inline constexpr Keys<Refusal, 11> kRefusalKeys{{"game_over", "not_your_turn", "off_board", "taken", "foul",
                                                 "outside_zone", "symmetric", "not_offered", "choice_due",
                                                 "number_due", "not_allowed_now"}};
inline constexpr Keys<Fault, 10> kFaultKeys{{"refused", "stale", "no_seat", "malformed", "version", "flood",
                                             "no_room", "code_taken", "slow_down", "full"}};

inline std::int64_t step_in(const nlohmann::json& in) {
    const std::int64_t step = storage::number_in(in, "step", 0, std::int64_t{1} << 53, -1);
    if (step < 0) throw Error("'step' is missing");
    return step;
}

}  // namespace gomoku::net
