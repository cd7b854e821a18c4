#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "gomoku/study/reading_job.hpp"
#include "gomoku/study/sources.hpp"
#include "support/files.hpp"
#include "support/studies.hpp"

namespace gomoku::study {
namespace {

namespace fs = std::filesystem;

struct Drafts : testing::Test {
    std::unique_ptr<Study> open() { return study_file(file, drafts).study; }

    static SaveResult save(Study& study, const fs::path& target) {
        study.save(target);
        while (true) {
            if (auto result = study.update()) return *result;
        }
    }

    /// The folder as a kill at this moment would leave it.
    fs::path after_a_kill(Study& study) {
        study.flush();
        fs::remove_all(home / "killed");
        fs::copy(drafts, home / "killed", fs::copy_options::recursive);
        return home / "killed";
    }

    TempFolder home;
    fs::path drafts = home / "drafts";
    std::string text = "(;;B[hh](;W[ii])(;W[ih]))";
    fs::path file = home.write("club.sgf", text);
};

TEST_F(Drafts, TheFileChangesOnlyOnSaveAndThenNoDraftIsLeft) {
    auto study = open();
    study->apply(line_of("h8 a1"));
    study->flush();
    EXPECT_EQ(os::read_file(file), text);
    save(*study, file);
    EXPECT_FALSE(study->editor().is_modified() || records::has_changed(study->home().source));
    EXPECT_EQ(records::load_game(file).record, study->editor().record());
    EXPECT_TRUE(list_drafts(after_a_kill(*study)).empty());
    EXPECT_TRUE(fs::is_empty(home / "killed"));
    study.reset();
    EXPECT_TRUE(fs::is_empty(drafts));
}

TEST_F(Drafts, AnyEditsSurviveAKillAlsoAfterUndoingPastASave) {
    Random random(3);
    const auto study = open();
    study->apply(line_of("h8 a1"));
    for (int step = 0; step < 80; ++step) {
        const int roll = random.between(0, 9);
        if (roll == 0) save(*study, file);
        if (roll == 1 || roll == 2) study->undo();
        if (roll > 2) error_of([&] { study->apply(random_edit(random, study->cursor(), Board())); });
        const auto left = list_drafts(after_a_kill(*study));
        ASSERT_EQ(left.size(), study->editor().is_modified() ? 1U : 0U);
        if (left.empty()) continue;
        const auto again = study_file(file, home / "killed").study;
        ASSERT_EQ(records::write_sgf(again->editor().record()), records::write_sgf(study->editor().record()));
        ASSERT_TRUE(again->editor().is_modified());
    }
}

TEST_F(Drafts, OutliveAChangeToTheFile) {
    open()->apply(edit::Comment{"mine"});
    home.write("club.sgf", "(;B[aa])");
    EXPECT_FALSE(open()->editor().is_modified());
    EXPECT_THAT(study_file(file, drafts).notes, testing::ElementsAre(HasSubstr("They wait under Study")));
    const auto study = resume_draft(list_drafts(drafts).at(0).folder).study;
    EXPECT_THAT(records::write_sgf(study->editor().record()),
                testing::AllOf(HasSubstr("C[mine]"), HasSubstr("W[ih]")));
    EXPECT_TRUE(records::has_changed(study->home().source));
}

TEST_F(Drafts, BelongToOneWindowAtATimeAndCanBeDiscarded) {
    auto first = open();
    first->apply(edit::Comment{"first"});
    first->flush();
    EXPECT_TRUE(list_drafts(drafts).empty());
    open()->apply(edit::Comment{"second"});
    first->discard();
    first.reset();
    EXPECT_EQ(list_drafts(drafts).size(), 1U);
    EXPECT_EQ(open()->editor().tree().comment(records::GameTree::kRoot), "second");
}

TEST_F(Drafts, ThatAreNewerOrDamagedAreLeftAlone) {
    for (const auto& [journal, cause] :
         {std::pair(R"({"version":3})", "newer version"), std::pair("{", "JSON")}) {
        const fs::path stored = home.write("drafts/a/journal.json", journal);
        EXPECT_THAT(list_drafts(drafts).at(0).fault, HasSubstr(cause));
        EXPECT_THAT(error_of([&] { resume_draft(drafts / "a"); }), HasSubstr(cause));
        EXPECT_EQ(os::read_file(stored), journal);
    }
}

TEST_F(Drafts, OfVersionOneStillKnowTheirFile) {
    const auto time = os::time_of(file).time_since_epoch().count();
    home.write("drafts/a/original", text);
    home.write("drafts/a/journal.json",
               nlohmann::json{{"version", 1},
                              {"format", "sgf"},
                              {"encoding", ""},
                              {"name", "club.sgf"},
                              {"file", file.string()},
                              {"file_time", time},
                              {"saved_after", 0},
                              {"edits", nlohmann::json::parse(R"([{"at":[],"do":"comment","text":"mine"}])")}}
                   .dump());
    EXPECT_TRUE(open()->editor().is_modified());
    fs::last_write_time(file, os::time_of(file) + std::chrono::hours(1));
    EXPECT_TRUE(save(*open(), file).is_written());
    EXPECT_THAT(os::read_file(file), HasSubstr("C[mine]"));
}

TEST_F(Drafts, OfEveryVersionOpenWhole) {
    for (const char* sample : {"draft-1", "draft-2"}) {
        fs::create_directories(drafts);
        fs::copy(fs::path(GOMOKU_SAMPLES) / sample, drafts / sample);
        EXPECT_EQ(records::write_sgf(resume_draft(drafts / sample).study->editor().record()),
                  "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]PB[Mei]PW[Jonas]RE[W+R]EV[Club]DT[2026]\n"
                  ";B[hh]TR[hh]LB[ii:A]C[五];W[ii])\n");
    }
}

TEST_F(Drafts, SayWhyTheyCannotBeKeptAndSoDoesASave) {
    home.write("drafts", "a file where the folder should be");
    const auto study = open();
    study->apply(line_of("a1"));
    study->flush();
    EXPECT_THAT(study->draft_failure(), HasSubstr("cannot create"));
    EXPECT_THAT(save(*study, drafts / "club.sgf").failure, HasSubstr("cannot create"));
    EXPECT_TRUE(study->editor().is_modified());
}

TEST_F(Drafts, ALibraryIsNotWrittenWithLossesUntilTheyAreAccepted) {
    file = home.write("tree.lib", os::read_file(GOMOKU_SEEDS "/tree.lib"));
    const auto study = open();
    study->apply(edit::Label{at("a1"), "win"});
    EXPECT_TRUE(save(*study, file).is_written());
    EXPECT_EQ(records::load_game(file).record.tree, study->editor().tree());
    study->apply(edit::Mark{at("a1"), records::Symbol::Cross});
    const SaveResult refused = save(*study, file);
    EXPECT_TRUE(!refused.is_written() && study->editor().is_modified());
    study->accept(refused.outcome.verdict);
    save(*study, file);
    EXPECT_FALSE(study->editor().is_modified());
}

TEST_F(Drafts, RememberWhatTheirFileWouldLose) {
    file = home.write("cut.sgf", "(;B[hh];W[i");
    open()->apply(edit::Comment{"mine"});
    EXPECT_THAT(save(*open(), file).outcome.verdict.lost, testing::ElementsAre(HasSubstr("only in part")));
    EXPECT_EQ(study_file(home.write("line.pos", "h8i9"), drafts).study->home().file(), "");
}

TEST_F(Drafts, ALongReadingTellsItsProgressAndCanBeCancelled) {
    std::string wide = "(;";
    for (int line = 0; line < 10'000; ++line) wide += "(;B[hh])";
    file = home.write("wide.sgf", wide + ')');
    std::vector<double> shares;
    study_file(file, drafts, {}, [&](double share) { shares.push_back(share); });
    EXPECT_THAT(shares,
                testing::ElementsAre(testing::DoubleNear(0.41, 0.01), testing::DoubleNear(0.82, 0.01)));

    ReadingJob<OpenedStudy> job;
    job.start([&](const records::OnProgress& progress) {
        while (true) study_file(file, drafts, {}, progress);
        return OpenedStudy();
    });
    job.cancel();
    while (job.is_active()) EXPECT_FALSE(job.poll());
}

}  // namespace
}  // namespace gomoku::study
