import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import torch

import weights
from examples import Clips
from network import Network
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
        lab("self-play", SHIPPED, cls.games, "--games", 40, "--nodes", 200)
        lab("clips", cls.games, cls.folder / "clips.bin")
        cls.clips = Clips([cls.folder / "clips.bin"])

    def assert_engine_agrees(self, file):
        printed = lab("evaluate", file, self.games).splitlines()
        theirs = torch.tensor([[int(word) for word in line.split()] for line in printed])
        network = weights.load(file)
        batch = self.clips.batch(range(len(self.clips)), CPU)
        self.assertEqual(len(batch.context.unique()), 5, "the games should cover every rule")
        with torch.no_grad():
            heads, policies = network(network.rows(), batch)
        is_used = batch.win_chance >= 0
        estimates = heads[is_used] * torch.tensor([200, 200, 200, 64])
        estimates[:, 1:].clamp_(min=0)
        best = policies.gather(1, batch.best.clamp(min=0)[:, None])[:, 0][is_used] * 64
        has_best = batch.best[is_used] >= 0
        # The engine rounds down after each layer.
        for errors in (estimates.clamp(-4000, 4000) - theirs[:, :4], (best - theirs[:, 4])[has_best]):
            self.assertLess(errors.abs().mean(), 4)
            self.assertLess(errors.abs().max(), 20)

    def test_the_engine_computes_the_shipped_network_as_the_trainer_does(self):
        self.assert_engine_agrees(SHIPPED)

    def test_a_random_network_learns_and_the_engine_computes_what_it_learnt(self):
        torch.manual_seed(1)
        network = Network()
        everything = range(len(self.clips))
        before = mean_losses(network, self.clips, everything, CPU)
        fit(network, self.clips, epochs=60, rate=0.015, seed=1)
        weights.save(network, self.folder / "learnt.bin")
        after = mean_losses(weights.load(self.folder / "learnt.bin"), self.clips, everything, CPU)
        for name in ("value", "policy"):
            self.assertLess(after[name], 0.95 * before[name], name)
        self.assert_engine_agrees(self.folder / "learnt.bin")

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
