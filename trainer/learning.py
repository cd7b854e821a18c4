"""Makes weights for the engine: each generation plays games, learns from them, and must then win a match."""

import argparse
import subprocess
import sys
from pathlib import Path

import torch

import weights
from examples import Clips
from network import Network
from training import fit

_GATE_ELO = 20


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above 0")
    return int(text)


def _rate(text: str) -> float:
    if not 0 < float(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not between 0 and 1")
    return float(text)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "trainer/learn", description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument(
        "folder", type=Path, help="for the games and the result, network.bin; give it again to resume"
    )
    parser.add_argument(
        "--start", type=Path, help="the weights that a new folder starts from; without it, random ones"
    )
    parser.add_argument(
        "--generations", type=_positive, default=3, help="in all, with those that the folder has"
    )
    parser.add_argument("--games", type=_positive, default=24_000, help="in a generation")
    parser.add_argument("--nodes", type=_positive, default=1_000, help="for a move")
    parser.add_argument(
        "--window", type=_positive, default=12, help="how many generations' games are learnt from"
    )
    parser.add_argument("--epochs", type=_positive, default=1, help="in a generation")
    parser.add_argument("--rate", type=_rate, default=0.004, help="the highest learning rate")
    parser.add_argument("--gate-games", type=_positive, default=2_000, help="the most that a match takes")
    parser.add_argument(
        "--lab", type=Path, default=Path(__file__).parents[1] / "build/gomoku-lab", help="the program"
    )
    return parser.parse_args()


class Run:
    """Every step leaves a file in the folder, and is skipped if that is there."""

    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        self._folder: Path = options.folder
        self._best = self._folder / "network-0.bin"

    def learn(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        if not self._best.exists():
            torch.manual_seed(0)
            weights.save(weights.load(self._options.start) if self._options.start else Network(), self._best)
        for generation in range(1, self._options.generations + 1):
            verdict = self._folder / f"gate-{generation}.txt"
            if not verdict.exists():
                print("generation", generation, flush=True)
                self._write(verdict, self._gate(self._train(generation), generation).encode())
            if verdict.read_text().endswith("test passed\n"):
                self._best = self._folder / f"network-{generation}.bin"
        self._write(self._folder / "network.bin", self._best.read_bytes())

    def _write(self, file: Path, content: bytes) -> None:
        unfinished = file.with_suffix(".part")
        unfinished.write_bytes(content)
        unfinished.replace(file)

    def _lab(self, *arguments: object, capture: bool = False) -> str:
        """Runs in the folder, since a player's description cannot hold a path with a comma."""
        command = [str(word) for word in (self._options.lab.resolve(), *arguments)]
        output = subprocess.PIPE if capture else None
        return subprocess.run(command, cwd=self._folder, check=True, text=True, stdout=output).stdout

    def _clips(self, generation: int) -> Path:
        file = self._folder / f"clips-{generation}.bin"
        if not file.exists():
            games, options = f"games-{generation}.txt", self._options
            self._lab(
                "self-play",
                self._best.name,
                games,
                "--games",
                options.games,
                "--nodes",
                options.nodes,
                "--seed",
                generation,
            )
            self._lab("clips", games, "clips.part")
            (self._folder / "clips.part").replace(file)
        return file

    def _train(self, generation: int) -> Path:
        file = self._folder / f"network-{generation}.bin"
        if not file.exists():
            clips = Clips(
                [self._clips(number) for number in range(1, generation + 1)[-self._options.window :]]
            )
            torch.manual_seed(generation)
            network = weights.load(self._best)
            checkpoint = file.with_suffix(".checkpoint")
            fit(network, clips, self._options.epochs, self._options.rate, generation, checkpoint)
            weights.save(network, file)
            checkpoint.unlink(missing_ok=True)
        return file

    def _gate(self, candidate: Path, generation: int) -> str:
        """Both networks have one shape, so equal nodes are equal time."""
        nodes = self._options.nodes
        players = (f"self,nodes={nodes},network={file.name}" for file in (candidate, self._best))
        plan = (
            "--games",
            self._options.gate_games,
            "--opening-nodes",
            nodes,
            "--seed",
            generation,
            "--test",
            _GATE_ELO,
        )
        result = self._lab("match", *players, *plan, capture=True).splitlines()[-1]
        print(result, flush=True)
        return result + "\n"


if __name__ == "__main__":
    try:
        Run(_options()).learn()
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"trainer/learn: {error}")
    except KeyboardInterrupt:
        sys.exit("trainer/learn: stopped; the same command goes on from here")
