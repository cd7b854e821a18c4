// A Collection as bytes, for its index. Raise Collection::kLayout with any change here, or to what a reader
// lists.

#include <algorithm>
#include <cstring>

#include "gomoku/base/bytes.hpp"
#include "gomoku/study/collection.hpp"

namespace gomoku::study {

namespace {

template <class Value>
concept Plain = std::is_trivially_copyable_v<Value>;

/// Writes values or reads them back, so that one list of them serves for both.
class Transfer {
  public:
    Transfer() = default;
    explicit Transfer(std::string_view bytes) : in_(bytes), is_reading_(true) {}

    template <class... Values>
    void all(Values&... values) {
        (one(values), ...);
    }

    std::string out;

  private:
    void raw(void* place, std::size_t count) {
        if (count == 0) return;
        if (is_reading_ && count > in_.size()) throw Error("the index is cut short");
        if (is_reading_) std::memcpy(place, take_bytes(in_, count).data(), count);
        if (!is_reading_) out.append(static_cast<const char*>(place), count);
    }

    template <class Container>
    void length_of(Container& container) {
        auto length = static_cast<std::uint32_t>(container.size());
        one(length);
        if (is_reading_ && length > in_.size()) throw Error("the index is cut short");
        container.resize(length);
    }

    template <Plain Value>
    void one(Value& value) {
        raw(&value, sizeof value);
    }

    void one(std::string& text) {
        length_of(text);
        raw(text.data(), text.size());
    }

    template <class Value>
    void one(std::vector<Value>& values) {
        length_of(values);
        if constexpr (Plain<Value>) {
            raw(values.data(), values.size() * sizeof(Value));
        } else {
            for (Value& value : values) one(value);
        }
    }

    /// Two bytes each, and not twelve.
    void one(std::vector<Move>& moves) {
        constexpr char kPass = -128;
        bytes_.clear();
        for (const Move move : moves)
            bytes_.append({move ? static_cast<char>(std::clamp(move->row, -1, 99)) : kPass,
                           move ? static_cast<char>(std::clamp(move->column, -1, 99)) : kPass});
        one(bytes_);
        moves.resize(bytes_.size() / 2);
        for (std::size_t ply = 0; is_reading_ && ply < moves.size(); ++ply) {
            if (bytes_[2 * ply] != kPass)
                moves[ply] = Point{static_cast<signed char>(bytes_[2 * ply]),
                                   static_cast<signed char>(bytes_[2 * ply + 1])};
        }
    }

    void one(records::ListedGame& game) {
        all(game.names[Colour::Black], game.names[Colour::White], game.event, game.date, game.details,
            game.rule, game.opening, game.is_rule_assumed, game.is_set_up, game.is_unreadable, game.size,
            game.result, game.moves, game.sgf, game.digest, game.fault, game.notes);
    }

    void one(records::Source& source) {
        records::AssumedEncoding encoding = source.encoding.value_or(records::AssumedEncoding());
        std::vector<records::Unread> unread(source.unread.begin(), source.unread.end());
        all(source.format, source.digest, source.games, source.is_packed, encoding.name, encoding.sample,
            unread);
        if (is_reading_ && !encoding.name.empty()) source.encoding = encoding;
        if (is_reading_) source.unread = {unread.begin(), unread.end()};
    }

    void one(Collection::Person& person) { all(person.name, person.searched, person.games); }

    std::string_view in_;
    bool is_reading_ = false;
    std::string bytes_;
};

}  // namespace

template <class Archive>
void Collection::transfer(Archive& archive) {
    archive.all(listing_.games, listing_.notes, listing_.source, players_, events_, summaries_,
                index_.entries());
}

std::string Collection::to_bytes() {
    Transfer writer;
    transfer(writer);
    return std::move(writer.out);
}

Collection Collection::from_bytes(std::string_view bytes, const std::filesystem::path& file,
                                  const std::string& encoding) {
    Collection games(file.filename().string(), {});
    Transfer reader(bytes);
    games.transfer(reader);
    games.listing_.source.file = std::filesystem::absolute(file);
    games.encoding_ = encoding;
    games.time_ = os::time_of(file);
    return games;
}

}  // namespace gomoku::study
