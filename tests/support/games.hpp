#pragma once

#include <set>
#include <string>

#include <gtest/gtest.h>

#include "gomoku/play/saving.hpp"
#include "gomoku/play/words.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_decisions.hpp"
#include "gomoku/storage/library.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace gomoku::play {

/// Whoever is asked does it, and must be allowed to.
inline void act(GameState& state, const Action& action) {
    EXPECT_EQ(state.apply(state.match().prompt().value().actor, action), std::nullopt);
}

inline void place(GameState& state, std::string_view names) {
    for (const auto name : split(names)) act(state, action::Place{at(name)});
}

inline GameState played(const Options& options, std::string_view names) {
    GameState state(options);
    place(state, names);
    return state;
}

inline GameState state_of(std::string_view text) {
    return open_document(records::read_game(text), {}).state;
}

/// As one who agrees to everything.
inline records::WriteResult save_game(const GameState& state, const std::filesystem::path& file,
                                      records::Format format) {
    return save_game(state, {}, {file, format}, [](const records::Verdict&) { return true; });
}

inline std::string as_sgf(const GameState& state) {
    return records::write_sgf(state.full_record());
}

/// The node that is `moves` along the main line.
inline GameState::Node node_at(const GameState& state, std::size_t moves) {
    return moves == 0 ? records::GameTree::kRoot : state.tree().path_to(state.tip()).at(moves - 1);
}

/// "h8 i9 ", as a key for the node that those moves lead to.
inline std::string line_text(const std::vector<Move>& moves) {
    std::string text;
    for (const Move& move : moves) text += Namer{}(move) + ' ';
    return text;
}

/// What tells one game from another: its moves, its decisions and how it ended.
inline std::string course_of(const GameState& state) {
    std::string text = line_text(state.game().moves());
    for (const std::string& value : records::property_for(state.match().decisions()).values)
        text += value + ' ';
    if (const auto outcome = state.outcome()) text += result_title(*outcome) + result_reason(*outcome);
    return text;
}

/// An entry for each move of the tree, and another for each comment.
inline std::set<std::string> contents_of(const records::GameTree& tree) {
    std::set<std::string> contents;
    for (std::vector nodes{records::GameTree::kRoot}; !nodes.empty();) {
        const auto node = nodes.back();
        nodes.pop_back();
        const std::string line = line_text(tree.moves_to(node));
        contents.insert(line);
        if (!tree.comment(node).empty()) contents.insert(line + '#' + tree.comment(node));
        nodes.insert(nodes.end(), tree.children(node).begin(), tree.children(node).end());
    }
    return contents;
}

/// The games in a folder, each of which must open with no note.
inline std::vector<GameState> games_in(const std::filesystem::path& folder) {
    std::vector<GameState> games;
    for (const storage::SaveFile& file : storage::list_saves(folder)) {
        Opened opened = open_game(file.path, {.trusts_all = true});
        EXPECT_EQ(opened.notes, records::Notes()) << file.path;
        games.push_back(std::move(opened.state));
    }
    return games;
}

/// Holds the match against the plain referee and against Swap2 as its players know it.
inline void expect_legal(const GameState& state) {
    const records::Record& record = state.record();
    Game game(record.rule, record.start, record.first);
    for (const Move& move : state.tree().main_line()) {
        ASSERT_TRUE(!move || (!game.outcome() && game.board().is_free(*move)));
        game.play(move);
    }
    EXPECT_EQ(state.game().board(), game.board());
    EXPECT_EQ(state.outcome(), record.declared ? record.declared : game.outcome());
    EXPECT_FALSE(record.declared && game.outcome());
    if (state.options().opening != Opening::Free && state.options().opening != Opening::Swap2) return;
    std::vector<Choice> choices;
    for (const Decision& decision : state.match().decisions())
        choices.push_back(std::get<action::Choose>(decision).choice);
    const std::size_t moves = game.moves().size();
    if (state.options().opening == Opening::Free || choices.empty()) {
        EXPECT_TRUE(choices.empty() && (state.options().opening == Opening::Free || moves <= 3));
    } else if (choices.front() != Choice::Defer) {
        EXPECT_TRUE(choices.size() == 1 && moves >= 3);
    } else {
        EXPECT_TRUE(choices.size() == 1 ? moves >= 3 && moves <= 5 : choices.size() == 2 && moves >= 5);
    }
}

inline void expect_equal(const GameState& one, const GameState& other) {
    EXPECT_EQ(as_sgf(one), as_sgf(other));
    EXPECT_EQ(one.resumption(), other.resumption());
    EXPECT_TRUE(one.record() == other.record());
    EXPECT_EQ(one.game().moves(), other.game().moves());
    EXPECT_EQ(one.outcome(), other.outcome());
    EXPECT_EQ(one.match().on_turn(), other.match().on_turn());
    EXPECT_EQ(one.match().holder_of(Colour::Black), other.match().holder_of(Colour::Black));
    EXPECT_EQ(one.match().is_in_opening(), other.match().is_in_opening());
    EXPECT_EQ(one.match().decisions(), other.match().decisions());
}

}  // namespace gomoku::play
