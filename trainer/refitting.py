"""Refits all that depends on the weights, and writes it into the source and the assets."""

import argparse
import math
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

_LEVELS = ROOT / "src/bots/levels.cpp"
_LEVEL_ROW = re.compile(r'(\{translatable\("[^"]+"\), \d+), (\d+), (\d+)(?:, ([\d\']+))?\}')
#: For levels 1 to 12. The top level takes all the strength that there is.
_GAMES = [2000] * 7 + [1200, 1000, 800, 500, 300]
_ELO_OF_A_DOUBLING = 150
_ELO_OF_ATTENTION = 13
_ELO_OF_VIGILANCE = 6
_ROUNDS = 6


@dataclass(frozen=True)
class Level:
    attention: int
    vigilance: int
    nodes: int

    def stronger_by(self, elo: float) -> "Level":
        """A guess, which changes the one number that limits this level most."""
        if self.attention == 100:
            return replace(self, nodes=int(float(f"{self.nodes * 2 ** (elo / _ELO_OF_A_DOUBLING):.2g}")))
        if self.attention < 10:
            return replace(self, vigilance=min(max(self.vigilance + round(elo / _ELO_OF_VIGILANCE), 0), 100))
        return replace(self, attention=min(max(self.attention + round(elo / _ELO_OF_ATTENTION), 10), 99))


def levels_in(source: str) -> list[Level]:
    """Levels 1 to 12."""
    rows = _LEVEL_ROW.findall(source)
    return [Level(*(int(number.replace("'", "") or 0) for number in row[1:])) for row in rows]


def with_level(source: str, number: int, level: Level) -> str:
    row = list(_LEVEL_ROW.finditer(source))[number - 1]
    nodes = ", " + f"{level.nodes:,}".replace(",", "'") if level.nodes else ""
    return (
        f"{source[: row.start()]}{row[1]}, {level.attention}, {level.vigilance}{nodes}}}{source[row.end() :]}"
    )


def _run(program: str, *arguments: object) -> str:
    """Builds the program first, since an earlier step may have changed its source."""
    subprocess.run(
        ["cmake", "--build", "build", "--target", program], cwd=ROOT, check=True, stdout=subprocess.PIPE
    )
    command = [str(word) for word in (ROOT / "build" / program, *arguments)]
    return subprocess.run(command, cwd=ROOT, check=True, text=True, stdout=subprocess.PIPE).stdout


def _found(pattern: str, text: str) -> re.Match[str]:
    if match := re.search(pattern, text):
        return match
    raise ValueError(f"nothing matches {pattern}")


def _set(file: str, pattern: str, value: str) -> None:
    """Replaces the pattern's group."""
    source = (ROOT / file).read_text()
    start, end = _found(pattern, source).span(1)
    (ROOT / file).write_text(source[:start] + value + source[end:])
    print(f"{file}: {value}", flush=True)


def _win_chance() -> None:
    with tempfile.TemporaryDirectory() as folder:
        games = Path(folder) / "games.txt"
        plan = ("--games", 2000, "--nodes", 5000, "--careful")
        _run("gomoku-lab", "self-play", "assets/network.bin", games, *plan)
        fitted = _run("gomoku-lab", "calibrate", games)
        for name in ("scale", "draw_shift"):
            value = _found(rf"{name}: (-?\d+)", fitted)[1]
            _set("include/gomoku/engine/score.hpp", rf"Score {name} = (-?\d+)", value)


def _play(number: int, level: Level, released: Path, games: int, seed: int) -> tuple[float, str]:
    """The level's lead in Elo over its released self, and the result in words."""
    ours = f"level={number},attention={level.attention},vigilance={level.vigilance},nodes={level.nodes}"
    # An outside engine is asked only after a pause, so many games must run at once to keep the cores busy.
    at_once = 16 * (os.cpu_count() or 1)
    plan = ("--games", games, "--opening-nodes", 500, "--seed", seed, "--ms", 10_000)
    report = _run("gomoku-lab", "--threads", at_once, "match", ours, f"{released},level={number}", *plan)
    result = _found(r"final: (([\d.]+)% .* games) .*forfeits: 0", report)
    score = min(max(float(result[2]), 5), 95)
    return 400 * math.log10(score / (100 - score)), result[1]


def _levels(released: Path) -> None:
    saving = 1.0  # The share of its nodes that the level below has kept, which is a good first guess.
    for number, (former, games) in enumerate(zip(levels_in(_LEVELS.read_text()), _GAMES, strict=True), 1):
        level = former.stronger_by(_ELO_OF_A_DOUBLING * math.log2(saving))
        for seed in range(1, _ROUNDS + 1):
            # A short match shows the way, and only a whole one is trusted.
            is_short = seed == 1
            lead, result = _play(number, level, released, games // 4 if is_short else games, seed)
            print(f"level {number}: {level} scores {result}", flush=True)
            if not is_short and abs(lead) <= 21:
                break
            level = level.stronger_by(-lead)
        else:
            raise ValueError(f"level {number} is not even with its released self")
        saving = level.nodes / former.nodes if level.attention == 100 else 1
        _LEVELS.write_text(with_level(_LEVELS.read_text(), number, level))


def _bench() -> None:
    nodes = int(_found(r"nodes: (\d+)", _run("gomoku-tool", "bench", "--depth", 12))[1])
    _set("tests/terminal/bench_test.cpp", r"bench_nodes\(12\), ([\d']+)U", f"{nodes:,}".replace(",", "'"))


def _main() -> None:
    steps: dict[str, Callable[[], object]] = {
        "chance": _win_chance,
        "bench": _bench,
        "puzzles": lambda: _run("gomoku-lab", "rate-puzzles", "assets/puzzles.txt"),
        "levels": lambda: _levels(options.released),
        "book": lambda: (ROOT / "assets/book.txt").write_text(_run("gomoku-lab", "book")),
    }
    parser = argparse.ArgumentParser("trainer/refit", description=__doc__)
    parser.add_argument("steps", nargs="*", choices=list(steps), help="only these, to go on after a stop")
    parser.add_argument("--released", type=Path, required=True, help=argparse.SUPPRESS)
    options: argparse.Namespace = parser.parse_args()
    for name, step in steps.items():
        if name in options.steps or not options.steps:
            print("refitting:", name, flush=True)
            step()


if __name__ == "__main__":
    try:
        _main()
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"trainer/refit: {error}")
