"""Sets a review's marks beside solved Connect Four positions, and times reviews of whole matches.

Build its program first: cargo build --release -p parlour-lab --example review
"""

import argparse
import random
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import connect_four_endgames as endgames
from command_line import cpu_seconds

ROOT = Path(__file__).resolve().parents[1]
MATCHES = [
    ("connectfour", 2, "medium"),
    ("lawine", 2, "medium"),
    ("klejnoty", 2, "medium"),
    ("mozaika", 3, "medium"),
    ("schikane", 4, "medium"),
]


@dataclass(frozen=True)
class Case:
    """A move in a solved position."""

    moves: str
    column: str
    keeping: str
    """The columns that keep the outcome under perfect play."""

    @property
    def is_mistake(self) -> bool:
        return self.column not in self.keeping


def middle_cases(count: int) -> Iterator[Case]:
    """For each position a move that keeps the outcome, and one that spoils it but not at once."""
    dice = random.Random(1)
    lines = (ROOT / "bench/connect-four-middle.txt").read_text().splitlines()
    for line in dice.sample(lines, min(count, len(lines))):
        moves, keeping = line.split()
        spoiling = [column for column in endgames.quiet_moves(moves) if column not in keeping]
        yield Case(moves, dice.choice(keeping), keeping)
        yield Case(moves, dice.choice(spoiling), keeping)


def endgame_cases(positions: dict[str, int]) -> Iterator[Case]:
    """Every legal move of each position."""
    for moves, outcome in positions.items():
        taken, _ = endgames.board(moves)
        columns = [column for column in endgames.COLUMNS if endgames.landing(taken, column)]
        keeping = "".join(it for it in columns if -endgames.outcome(moves + it) == outcome)
        if len(columns) > 1:
            yield from (Case(moves, column, keeping) for column in columns)


def check_marks(name: str, cases: list[Case], program: list[str], plain: list[str]) -> None:
    lines = "".join(" ".join(case.moves + case.column) + "\n" for case in cases)
    command = [*program, "moves", "connectfour", *plain]
    answers = subprocess.run(command, input=lines, capture_output=True, text=True, check=True)
    verdicts = zip(cases, answers.stdout.splitlines(), strict=True)
    marks = [(case, verdict.split()[1]) for case, verdict in verdicts if verdict != "-"]
    right = [(case, better) for case, better in marks if case.is_mistake]
    mistakes = sum(case.is_mistake for case in cases)
    kept = sum(better in case.keeping for case, better in right)
    print(f"{name}: {len(cases)} moves")
    print(f"  {len(right)} of {len(marks)} marks are real mistakes")
    print(f"  {len(right)} of {mistakes} real mistakes are marked")
    print(f"  {kept} of those {len(right)} better moves keep the outcome", flush=True)


def time_matches(program: list[str], plain: list[str]) -> None:
    for game, seats, bot in MATCHES:
        began = cpu_seconds()
        command = [*program, "match", game, str(seats), bot, *plain]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        length, seconds = output.splitlines()[0], cpu_seconds() - began
        print(f"{game} for {seats}: {length}, {seconds:.1f} CPU s with playing it", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="endgames, middle or time; by default all")
    parser.add_argument("--program", default=ROOT / "target/release/examples/review")
    parser.add_argument("--endgames", type=Path, help="positions in Pascal Pons' format")
    parser.add_argument("--middle", type=int, default=300, help="how many earlier positions")
    parser.add_argument("--plain", action="store_true", help="use no model, as the demo does")
    options = parser.parse_args()
    program, plain = [str(options.program)], ["plain"] if options.plain else []
    parts = options.parts or ["endgames", "middle", "time"]
    if unknown := set(parts) - {"endgames", "middle", "time"}:
        parser.error(f"there is no part {min(unknown)}")
    if "endgames" in parts:
        solved = endgames.read(options.endgames) if options.endgames else endgames.generate(100)
        check_marks("endgames", list(endgame_cases(solved)), program, plain)
    if "middle" in parts:
        check_marks("8 to 20 discs", list(middle_cases(options.middle)), program, plain)
    if "time" in parts:
        time_matches(program, plain)


if __name__ == "__main__":
    main()
