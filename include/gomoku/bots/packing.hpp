#pragma once

// Values as bytes, for another instance of this very program and never for a file. A class that is not
// trivially copyable lists its members in a `serialize`.

#include <sstream>

#include <cereal/archives/binary.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/tuple.hpp>
#include <cereal/types/vector.hpp>

#include "gomoku/bots/search_job.hpp"

namespace cereal {

template <class Value>
inline constexpr bool kHasOwnWay = std::is_base_of_v<detail::NameValuePairCore, Value>;
template <class Value>
inline constexpr bool kHasOwnWay<std::optional<Value>> = true;
template <class Value>
inline constexpr bool kHasOwnWay<BinaryData<Value>> = true;
template <class Value>
inline constexpr bool kHasOwnWay<SizeTag<Value>> = true;

template <class Value>
concept PlainClass = std::is_class_v<Value> && std::is_trivially_copyable_v<Value> && !kHasOwnWay<Value>;

template <class Archive, PlainClass Value>
void serialize(Archive& archive, Value& value) {
    archive(binary_data(&value, sizeof value));
}

}  // namespace cereal

namespace gomoku::bots {

template <class Value>
std::string packed(const Value& value) {
    std::ostringstream bytes;
    cereal::BinaryOutputArchive archive(bytes);
    archive(value);
    return std::move(bytes).str();
}

template <class Value>
Value unpacked(const std::string& bytes) {
    std::istringstream stream(bytes);
    cereal::BinaryInputArchive archive(stream);
    Value value{};
    archive(value);
    return value;
}

}  // namespace gomoku::bots
