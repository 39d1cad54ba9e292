"""Measures script games beside the same games in Rust."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from command_line import engine_figure
from targets import Row, report

ROOT = Path(__file__).resolve().parents[1]
POTLUCK = str(ROOT / "examples/games/potluck")
KLEJNOTY = str(ROOT / "crates/script/tests/script/frozen/klejnoty")
# Other load comes and goes within seconds, so the two sides take turns.
ROUNDS = 5
FIRST_STEPS_SECONDS = 10

# A program, a game, and one of its benchmarks.
Side = tuple[str, str, str]


def ratio(work: str, sides: tuple[Side, Side], laps: int, target: float) -> Row:
    def rate(program: str, game: str, benchmark: str) -> float:
        return engine_figure(program, benchmark, "per_second", laps, "--game", game)

    rounds = [[rate(*side) for side in sides] for _ in range(ROUNDS)]
    above, below = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    return Row(work, f"{above:,.0f} : {below:,.0f} a second", above / below, target)


def first_steps(parlour: str) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        game, began = f"{folder}/game", time.monotonic()
        simulate = ["simulate", "--game", game, "--bots", "easy", "easy", "--games", "1000"]
        for arguments in (["new", game], ["check", game], simulate):
            subprocess.run([parlour, *arguments], stdout=subprocess.DEVNULL, check=True)
        seconds = time.monotonic() - began
    work = f"{FIRST_STEPS_SECONDS} s : new, check and simulate"
    return Row(work, f"{seconds:.1f} s", FIRST_STEPS_SECONDS / seconds, 1)


def measure(parlour: str, potluck: str) -> Iterator[Row]:
    sides = (parlour, POTLUCK, "ismcts"), (potluck, "potluck", "ismcts")
    yield ratio("Potluck's ISMCTS, script : Rust", sides, 31, 1 / 5)
    sides = (parlour, KLEJNOTY, "playouts"), (parlour, "klejnoty", "playouts")
    yield ratio("Klejnoty's playouts, script : Rust", sides, 3, 1 / 20)
    sides = (parlour, POTLUCK, "2-threads"), (parlour, POTLUCK, "1-thread")
    yield ratio("Potluck in the lab, 2 threads : 1", sides, 1, 1.8)
    yield first_steps(parlour)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parlour", help="the binary to measure")
    parser.add_argument("potluck", help="the binary of examples/potluck")
    arguments = parser.parse_args()
    return report("Script games", measure(arguments.parlour, arguments.potluck))


if __name__ == "__main__":
    sys.exit(main())
