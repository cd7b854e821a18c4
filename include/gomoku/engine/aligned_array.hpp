#pragma once

#include <cstddef>
#include <memory>

namespace gomoku::engine {

/// Unlike a vector it is not cleared, since a short search reaches little of it. It aligns its items itself:
/// glibc cannot reuse aligned blocks between small ones that stay, and a long proof would lose gigabytes so.
template <class Item>
class AlignedArray {
    static_assert(std::is_trivially_destructible_v<Item>);

  public:
    explicit AlignedArray(std::size_t count) {
        std::size_t room = count * sizeof(Item) + alignof(Item);
        bytes_ = std::make_unique_for_overwrite<std::byte[]>(room);  // NOLINT(*-c-arrays)
        void* first = bytes_.get();
        items_ = static_cast<Item*>(std::align(alignof(Item), count * sizeof(Item), first, room));
        std::uninitialized_default_construct_n(items_, count);
    }

    Item* get() const { return items_; }
    Item& operator[](std::size_t index) const { return items_[index]; }

  private:
    std::unique_ptr<std::byte[]> bytes_;  // NOLINT(*-c-arrays)
    Item* items_;
};

}  // namespace gomoku::engine
