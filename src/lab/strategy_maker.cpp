#include "gomoku/lab/strategy_maker.hpp"

#include <map>

#include "gomoku/base/bytes.hpp"
#include "gomoku/base/error.hpp"
#include "gomoku/bots/strategy.hpp"
#include "gomoku/engine/prover.hpp"
#include "gomoku/rules/proof_check.hpp"

namespace gomoku::lab {

namespace {

class StrategyPacker {
  public:
    std::string pack(const Proof& proof) {
        // An attack serves in many positions, so its lengths are known only once all are played out.
        const ProofCheck check = check_proof(proof, 1, [this](const Attack& attack, Move defence, int moves) {
            if (!attack.is_quiet) return;
            int& longest =
                longest_[{&attack, defence && attack.answer_to(*defence) != nullptr ? defence : Move()}];
            longest = std::max(longest, moves);
        });
        if (check.flaw) throw Error("the proof is not whole");
        append_byte(static_cast<unsigned>(check.moves));
        append_node(*proof.first);
        // Each node that is written may add more.
        for (std::size_t next = 0; next < links_.size();) {
            const auto [place, attack] = links_[next++];
            if (!places_.contains(attack)) append_node(*attack);
            std::string offset;
            append_number(offset, static_cast<std::uint32_t>(places_.at(attack)));
            bytes_.replace(place, 3, offset, 0, 3);
        }
        return bytes_;
    }

  private:
    void append_byte(unsigned byte) { append_number(bytes_, static_cast<std::uint8_t>(byte)); }

    void append_reply(Point point, int moves, const Attack* next) {
        const bool goes_on = next != nullptr && next->is_quiet;
        append_byte(bots::strategy_byte(point));
        append_byte(static_cast<unsigned>(moves) | (goes_on ? bots::kStrategyGoesOn : 0));
        if (!goes_on) return;
        links_.emplace_back(bytes_.size(), next);
        bytes_.append(3, '\0');
    }

    void append_node(const Attack& attack) {
        places_[&attack] = bytes_.size();
        const Point move = attack.move.value();
        append_byte(bots::strategy_byte(move));
        append_reply(attack.otherwise != nullptr ? attack.otherwise->move.value() : move,
                     longest_.at({&attack, Move()}), attack.otherwise);
        std::vector<Attack::Answer> answers = attack.answers;
        std::erase_if(answers, [&](const Attack::Answer& answer) {
            return !longest_.contains({&attack, answer.defence});
        });
        append_byte(static_cast<unsigned>(answers.size()));
        for (const Attack::Answer& answer : answers)
            append_reply(answer.defence, longest_.at({&attack, answer.defence}), answer.attack);
    }

    std::map<std::pair<const Attack*, Move>, int> longest_;
    std::map<const Attack*, std::size_t> places_;
    /// Where the place of an attack is still to be filled in.
    std::vector<std::pair<std::size_t, const Attack*>> links_;
    std::string bytes_;
};

}  // namespace

std::string make_strategy(int threads) {
    const std::optional<engine::Proved> proved =
        engine::prove(Game(), {.threads = threads, .megabytes = 8'192});
    if (!proved) throw Error("the prover has given up");
    return StrategyPacker().pack(proved->proof);
}

}  // namespace gomoku::lab
