#include "gomoku/analysis/entry.hpp"

#include <algorithm>

#include "gomoku/base/bytes.hpp"

namespace gomoku::analysis {

bool Entry::improves_on(const Entry& old) const {
    if (kind != Kind::Proof) return length >= old.length && *this != old;
    // A longer win that names its move is of more use than a shorter one that does not.
    if (score > 0 && line.empty() != old.line.empty()) return old.line.empty();
    return length < old.length || (length == old.length && line.size() > old.line.size());
}

int Entry::worth() const {
    return 1'000 * static_cast<int>(kind) + length;
}

std::string Entry::bytes() const {
    const std::size_t count = std::min<std::size_t>(line.size(), UINT8_MAX);
    std::string bytes;
    append_number(bytes, static_cast<std::uint8_t>(kind));
    append_number(bytes, static_cast<std::uint8_t>(length));
    append_number(bytes, static_cast<std::int16_t>(score));
    append_number(bytes, static_cast<std::int16_t>(drawishness));
    append_number(bytes, static_cast<std::uint8_t>(count));
    for (std::size_t index = 0; index < count; ++index)
        bytes.append({static_cast<char>(line[index].row), static_cast<char>(line[index].column)});
    return bytes;
}

std::optional<Entry> Entry::take(std::uint64_t key, std::string_view& bytes) {
    constexpr std::size_t kFixedBytes = 7;
    if (bytes.size() < kFixedBytes) return std::nullopt;
    const auto kind = take_number<std::uint8_t>(bytes);
    if (kind > static_cast<int>(Kind::Proof)) return std::nullopt;
    Entry entry{key, static_cast<Kind>(kind), take_number<std::uint8_t>(bytes),
                take_number<std::int16_t>(bytes), take_number<std::int16_t>(bytes)};
    entry.line.resize(take_number<std::uint8_t>(bytes));
    if (bytes.size() < 2 * entry.line.size()) return std::nullopt;
    for (Point& point : entry.line)
        point = {take_number<std::uint8_t>(bytes), take_number<std::uint8_t>(bytes)};
    return entry;
}

void append_entry(Entries& entries, const Entry& entry) {
    append_number(entries, entry.key);
    entries += entry.bytes();
}

std::vector<Entry> entries_in(std::string_view entries) {
    std::vector<Entry> all;
    while (true) {
        const auto key = take_number<std::uint64_t>(entries);
        std::optional<Entry> entry = Entry::take(key, entries);
        if (!entry) return all;
        all.push_back(*std::move(entry));
    }
}

}  // namespace gomoku::analysis
