#include "gomoku/analysis/background_store.hpp"

#include <algorithm>

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"

namespace gomoku::analysis {

// NOLINTNEXTLINE(bugprone-exception-escape): all but a want of memory is caught.
BackgroundStore::~BackgroundStore() {
    job_.wait();
    Batch last{waiting_.clears, std::move(waiting_.learnt), std::move(waiting_.lines)};
    carry_out(last, store_);
}

BackgroundStore::Recalled BackgroundStore::recall(std::vector<Game> positions, Reach reach) {
    // While a player steps through a game, only the last position is still wanted.
    std::erase_if(waiting_.recalls, [](const Request& request) { return request.result.use_count() == 1; });
    return waiting_.recalls.emplace_back(Request{std::move(positions), reach}).result;
}

bool BackgroundStore::has_answered(const Recalled& recalled) {
    if (recalled && !*recalled) update({});
    return recalled && *recalled;
}

void BackgroundStore::keep(std::string_view learnt, const Game& game) {
    if (learnt.empty()) return;
    if (waiting_.learnt.empty()) until_written_ = Milliseconds(500);
    waiting_.learnt += learnt;
    const auto is_same = [&](const Game& line) {
        return line.rule() == game.rule() && line.board() == game.board() && line.moves() == game.moves();
    };
    if (std::ranges::none_of(waiting_.lines, is_same)) waiting_.lines.push_back(game);
}

void BackgroundStore::clear() {
    waiting_.clears = true;
    waiting_.learnt.clear();
}

Fact BackgroundStore::peek(const Game& game) {
    constexpr std::size_t kMostKept = 5'000;
    if (peeked_.size() > kMostKept) peeked_.clear();
    const Position position{game.rule(), PositionKey(game).hash()};
    Peeked& peeked = peeked_[position];
    if (peeked.revision != revision_) waiting_.peeks.try_emplace(position, game, Fact());
    peeked.revision = revision_;
    return peeked.fact;
}

std::optional<std::int64_t> BackgroundStore::size() {
    if (size_revision_ != revision_) waiting_.size = 0;
    size_revision_ = revision_;
    return size_;
}

void BackgroundStore::carry_out(Batch& batch, Store& store) {
    try {
        if (batch.clears) store.clear();
        const std::vector<Entry> learnt = entries_in(batch.learnt);
        store.keep(learnt);
        if (std::ranges::count(learnt, Entry::Kind::Proof, &Entry::kind) > 0) {
            Knowledge knowledge(store);
            for (const Game& line : batch.lines) knowledge.pass_up(line);
            store.keep(entries_in(knowledge.learnt()));
        }
        for (Request& request : batch.recalls) {
            Knowledge knowledge(store);
            for (const Game& position : request.positions) {
                knowledge.of(position);
                if (request.reach == Reach::Around) knowledge.recall_around(position);
            }
            request.found = knowledge.recalled();
        }
        for (auto& [position, peek] : batch.peeks) {
            peek.second = Knowledge(store).of(peek.first);
            peek.second.line.clear();  // It may be asked for in any of its eight turns.
        }
        if (batch.size) batch.size = store.size();
    } catch (const Error& error) {
        batch.failure = error.what();
    }
}

void BackgroundStore::take(Batch batch) {
    if (batch.clears || !batch.learnt.empty()) look_again();
    for (Request& request : batch.recalls) *request.result = std::move(request.found);
    for (auto& [position, peek] : batch.peeks) peeked_[position].fact = std::move(peek.second);
    if (batch.size) size_ = batch.size;
    if (batch.failure.empty() || has_failed_) return;
    has_failed_ = true;
    problems_.push_back(tr("The stored analysis cannot be used: {cause}", {{"cause", batch.failure}}));
}

bool BackgroundStore::update(Milliseconds elapsed) {
    until_written_ = std::max(until_written_ - elapsed, Milliseconds(0));
    const bool is_due =
        waiting_.is_awaited() || (!waiting_.learnt.empty() && until_written_ == Milliseconds(0));
    if (is_due && !job_.is_active())
        job_.start([this, batch = std::exchange(waiting_, {})](const std::stop_token&) mutable {
            carry_out(batch, store_);
            return std::move(batch);
        });
    std::optional<Batch> done = job_.poll();
    if (!done) return false;
    take(*std::move(done));
    return true;
}

std::optional<Milliseconds> BackgroundStore::next_update() const {
    if (job_.is_active()) return Milliseconds(16);
    if (waiting_.is_awaited()) return Milliseconds(0);
    return waiting_.learnt.empty() ? std::nullopt : std::optional(until_written_);
}

}  // namespace gomoku::analysis
