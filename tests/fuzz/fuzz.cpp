// One libFuzzer target for each parser; the build picks it with GOMOKU_FUZZ_TARGET.

#include <cstdlib>
#include <sstream>

#include "gomoku/analysis/entry.hpp"
#include "gomoku/base/base32.hpp"
#include "gomoku/base/bytes.hpp"
#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/coach/progress.hpp"
#include "gomoku/coach/set_file.hpp"
#include "gomoku/net/invitation.hpp"
#include "gomoku/play/saving.hpp"
#include "gomoku/records/proof_file.hpp"
#include "gomoku/records/reading.hpp"
#include "gomoku/records/sgf_file.hpp"
#include "gomoku/rules/proof_check.hpp"
#include "gomoku/server/lobby.hpp"
#include "gomoku/storage/json.hpp"
#include "gomoku/storage/settings.hpp"
#include "gomoku/study/study.hpp"
#include "gomoku/terminal/gomocup_server.hpp"

namespace gomoku::fuzz {

using records::Record;

/// Only `read` may refuse. Whatever it accepts must open as a game, and what we then write must read back the
/// same: an Error from there on is a find.
template <class Read>
void check(Read read) {
    Record record;
    try {
        record = read();
    } catch (const Error&) {
        return;
    }
    if (records::read_game(records::write_sgf(record)).record != record) std::abort();
    const play::GameState state = play::open_document({record}, {}).state;
    const play::Opened again =
        play::open_document(records::read_game(records::write_sgf(state.full_record())), {});
    if (again.state.record() != state.record() || again.state.resumption() != state.resumption() ||
        !again.is_whole)
        std::abort();
}

/// Each goes through all the formats' tests first, as a file does. The seeds and the hint lead to its own.
void read_as(std::string_view bytes, std::optional<records::Format> hint) {
    check([&] { return records::read_game(bytes, {.hint = hint, .limits = {100'000, 100'000}}).record; });
}

void classic(std::string_view bytes) {
    read_as(bytes, records::Format::Classic);
}

void sgf(std::string_view bytes) {
    read_as(bytes, records::Format::Sgf);
    // Whatever is put in the place of a game, the others stay.
    const records::SgfFile file(bytes);
    if (file.size() < 2 || file.is_recoded()) return;
    const std::string changed = file.with_game(0, "(;CA[UTF-8])");
    if (changed.find(file.bytes_of(1)) == std::string::npos) std::abort();
}

void psq(std::string_view bytes) {
    read_as(bytes, records::Format::Psq);
}

void pos(std::string_view bytes) {
    read_as(bytes, records::Format::Pos);
}

void renlib(std::string_view bytes) {
    read_as(bytes, records::Format::RenLib);
}

void yixin(std::string_view bytes) {
    read_as(bytes, records::Format::YixinDatabase);
}

/// What is read as a proof can be checked, and is judged the same once it is written again.
void proof(std::string_view bytes) {
    Proof read;
    try {
        read = records::read_proof(bytes);
    } catch (const Error&) {
        return;
    }
    if (check_proof(read).flaw.has_value() !=
        check_proof(records::read_proof(records::write_proof(read))).flaw.has_value())
        std::abort();
}

void entries(std::string_view bytes) {
    analysis::Entries again;
    for (const analysis::Entry& entry : analysis::entries_in(bytes)) analysis::append_entry(again, entry);
    if (!bytes.starts_with(again)) std::abort();
}

/// As a file, as a link and as pupils' lines. A checksum would stop nearly every input, so each is also
/// sealed.
void sets(std::string_view bytes) {
    std::string sealed;
    append_number(sealed, static_cast<std::uint32_t>(1 + 256 * bytes.size()));
    sealed += bytes;
    append_number(sealed, static_cast<std::uint32_t>(records::digest_of(sealed) >> 32U));
    const std::string code = bytes_in_base32(sealed);
    for (const coach::HandIn& work : coach::hand_ins_in("GMKU" + code + std::string(bytes)).read) {
        if (coach::hand_ins_in(line_of(work)).read.back() != work) std::abort();
        coach::csv_of({work.set, {}, {work}});
    }
    const auto check_set = [](const auto& read) {
        coach::ProblemSet set;
        try {
            set = read();
        } catch (const Error&) {
            return;
        }
        if (code_of(coach::set_in(code_of(set))) != code_of(set)) std::abort();
    };
    records::Notes notes;
    check_set([&] { return coach::set_in(bytes); });
    check_set([&] { return coach::set_in(code); });
    check_set([&] { return coach::read_problem_set(bytes, {.limits = {100'000, 100'000}}, notes); });
}

/// The formats that are only read.
void imports(std::string_view bytes) {
    read_as(bytes, std::nullopt);
}

/// Likewise for settings or progress.
template <class Value>
void check_stored(std::string_view bytes) {
    nlohmann::json written;
    try {
        written = storage::parse_versioned(bytes).get<Value>();
    } catch (const Error&) {
        return;
    } catch (const nlohmann::json::exception&) {
        return;
    }
    written["version"] = Value::kVersion;
    nlohmann::json again = storage::parse_versioned(storage::json_text(written)).get<Value>();
    again["version"] = Value::kVersion;
    if (again != written) std::abort();
}

void stored(std::string_view bytes) {
    check_stored<storage::Settings>(bytes);
    check_stored<coach::Progress>(bytes);
}

/// Whatever journal can be replayed must also be undone.
void journal(std::string_view bytes) {
    const Record start = records::read_game("(;;B[hh](;W[ii])(;W[ih]))").record;
    study::Editor editor(start);
    try {
        study::Original original;
        const study::Journal journal = study::read_journal(bytes, original);
        editor.replay(journal.edits, journal.saved_after);
    } catch (const Error&) {
        return;
    }
    records::read_game(records::write_sgf(editor.record()));
    while (editor.can_undo()) editor.undo();
    if (editor.record() != start) std::abort();
}

void protocol(std::string_view bytes) {
    std::ostringstream out;
    terminal::GomocupServer server(out);
    std::stop_source at_once;
    at_once.request_stop();
    for (const std::string_view line : split(bytes, "\n")) {
        server.obey({.line = std::string(line), .stop = at_once.get_token()});
        if (lower_case(line).find("info") == std::string::npos) continue;
        for (const char* limit : {"INFO hash_size 64", "INFO thread_num 1"}) server.obey({limit});
    }
}

/// Whatever the server says, a client must be able to read.
struct Listener : server::Peer {
    void send(std::string text) override {
        const net::Reply reply = net::read_reply(text).value();
        if (std::holds_alternative<net::reply::Failure>(reply) &&
            text.find(R"("type":"error")") == std::string::npos)
            std::abort();
        if (const auto* state = std::get_if<net::reply::State>(&reply)) step = state->room.step;
    }
    void close() override { is_in = false; }

    bool is_in = false;
    std::int64_t step = 0;
};

/// Each line is a message, after a byte that says who sends it and how much later. `$` is the room's step.
void messages(std::string_view bytes) {
    server::Lobby lobby(server::Store({}), {}, [](const std::string&) { std::abort(); });
    std::array<Listener, 4> peers;
    server::Uptime now{};
    for (const std::string_view line : split(bytes, "\n")) {
        const auto lead = static_cast<unsigned char>(line.front());
        Listener& peer = peers.at(lead % peers.size());
        now += std::chrono::seconds(lead < 128 ? 0 : 1 << (lead / 4 % 20));
        if (!std::exchange(peer.is_in, true)) lobby.arrive(peer, "here", "K7M2QX", now);
        lobby.hear(peer, replaced(line.substr(1), "$", std::to_string(peer.step)), now);
        lobby.tick(now);
        lobby.commit(now);
        net::read_reply(line.substr(1));
    }
    try {
        const net::Invitation room = net::Invitation::from(bytes, "localhost", 0xC0A80001);
        if (net::Invitation::from(room.link(), {}, {}) != room) std::abort();
    } catch (const Error&) {  // Most text is no invitation.
    }
}

}  // namespace gomoku::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    gomoku::fuzz::GOMOKU_FUZZ_TARGET({data, size});
    return 0;
}
