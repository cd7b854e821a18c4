import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest.mock import patch

import torch

import refitting
import training
import weights
from examples import Clips
from network import CONTEXTS, Network
from row_sums import row_sums
from training import fit, mean_losses

ROOT = Path(__file__).resolve().parents[1]
SHIPPED = ROOT / "assets/network.bin"
CPU = torch.device("cpu")


def lab(*arguments):
    return subprocess.check_output(
        [ROOT / "build/gomoku-lab", "--threads", "1", *map(str, arguments)], text=True
    )


def learn(*arguments):
    small = ["--games", "6", "--nodes", "100", "--gate-games", "2"]
    return subprocess.run(
        [sys.executable, ROOT / "trainer/learning.py", *small, *map(str, arguments)],
        capture_output=True,
        text=True,
    )


class Trainer(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.games = cls.folder / "games.txt"
        lab("self-play", SHIPPED, cls.games, "--games", 60, "--nodes", 200)
        lab("clips", cls.games, cls.folder / "clips.bin")
        cls.clips = Clips([cls.folder / "clips.bin"])

    def assert_engine_agrees(self, file):
        printed = lab("evaluate", file, self.games).splitlines()
        theirs = torch.tensor([[int(word) for word in line.split()] for line in printed])
        network = weights.load(file)
        ours, contexts = [], set()
        for number in range(len(self.clips)):
            batch = self.clips.batch([number], CPU)
            with torch.no_grad():
                heads, policies, _ = network(network.rows(), batch)
            by_point = torch.zeros_like(batch.present).flatten().scatter(0, batch.candidates, policies)
            best = by_point.view_as(batch.present).gather(2, batch.best.clamp(min=0)[..., None])
            best[batch.best < 0] = torch.nan
            ours.append(torch.cat([heads, best], -1)[batch.win_chance >= 0])
            contexts |= set(batch.context.flatten().tolist())
        self.assertEqual(len(contexts), CONTEXTS, "the games should cover every rule")
        ours = torch.cat(ours) * torch.tensor([200, 200, 200, 64, 200, 64])
        ours[:, 0].clamp_(-4000, 4000)
        ours[:, 1:4].clamp_(0, 2047)
        # The engine rounds down after each layer, which also shifts all policies a little.
        for errors in (ours - theirs).T:
            self.assertLess(errors[errors.isfinite()].std(), 8)
            self.assertLess(errors.nan_to_num().abs().max(), 50)

    def test_the_engine_computes_the_shipped_network_as_the_trainer_does(self):
        self.assert_engine_agrees(SHIPPED)

    def test_a_random_network_learns_and_the_engine_computes_what_it_learnt(self):
        torch.manual_seed(1)
        network = Network()
        everything = range(len(self.clips))
        before = mean_losses(network, self.clips, everything, CPU)
        fit(
            network, self.clips, epochs=60, rate=0.015, seed=1, checkpoint=self.folder / "learning.checkpoint"
        )
        weights.save(network, self.folder / "learnt.bin")
        after = mean_losses(weights.load(self.folder / "learnt.bin"), self.clips, everything, CPU)
        for name in ("value", "policy"):
            self.assertLess(after[name], 0.95 * before[name], name)
        self.assert_engine_agrees(self.folder / "learnt.bin")

    def test_training_goes_on_from_its_checkpoint_to_the_same_end(self):
        networks = [weights.load(SHIPPED), weights.load(SHIPPED)]
        with (
            patch.object(training, "STEPS_TO_A_CHECKPOINT", 2),
            patch.object(training, "_steps", return_value=[((0,),), ((1,),), ((2,),)]),
        ):
            fit(networks[0], self.clips, 1, 0.01, 1, self.folder / "resumed.checkpoint")
            fit(networks[1], self.clips, 1, 0.01, 1, self.folder / "resumed.checkpoint")
        torch.testing.assert_close(networks[0].state_dict(), networks[1].state_dict())

    def test_row_sums_have_the_gradient_of_plain_indexing(self):
        table, indices, factors = (
            torch.randn(9, 4, requires_grad=True),
            torch.randint(9, (20, 3)),
            torch.randn(20, 4),
        )
        ways = (row_sums(table, indices.int()), table[indices].sum(1))
        torch.testing.assert_close(*(torch.autograd.grad((sums * factors).sum(), table) for sums in ways))

    def test_refitting_reads_and_rewrites_each_level_below_the_top_in_the_source(self):
        source = (ROOT / "src/bots/levels.cpp").read_text()
        levels = refitting.levels_in(source)
        self.assertEqual(len(levels), 12)
        for number, level in enumerate(levels, 1):
            self.assertEqual(refitting.with_level(source, number, level), source)
            changed = refitting.levels_in(refitting.with_level(source, number, level.stronger_by(-50)))
            self.assertEqual([a != b for a, b in zip(levels, changed, strict=True)].index(True), number - 1)

    def test_the_weights_file_round_trips(self):
        weights.save(weights.load(SHIPPED), self.folder / "copy.bin")
        self.assertTrue((self.folder / "copy.bin").read_bytes() == SHIPPED.read_bytes())

    def test_learning_resumes_and_keeps_no_network_that_has_not_won(self):
        run = self.folder / "a run, with a comma"
        self.assertIn("generation 1", learn(run, "--start", SHIPPED, "--generations", 1).stdout)
        second = learn(run, "--generations", 2)
        self.assertEqual(second.returncode, 0, second.stderr)
        self.assertTrue(second.stdout.startswith("generation 2"))
        self.assertIn("undecided", (run / "gate-2.txt").read_text())
        self.assertTrue((run / "network.bin").read_bytes() == SHIPPED.read_bytes())

    def test_a_start_that_is_no_network_is_named(self):
        result = learn(self.folder / "never", "--start", self.games)
        self.assertEqual(result.returncode, 1)
        self.assertIn("games.txt is not a whole network", result.stderr)
