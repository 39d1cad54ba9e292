"""Checks the lab's verdicts against games whose truth is known.

The exit code is 1 if one falls short. At its usual size it needs two idle cores for about an hour.
"""

import argparse
import csv
import random
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from command_line import cpu_seconds, json_of
from targets import Row, report

ROOT = Path(__file__).resolve().parents[1]
EXAMPLES = ROOT / "examples/games"
KNOWN = ROOT / "crates/lab/tests/games"
SETUP = "function game.setup()"
COVERAGE_SEEDS = 300


@dataclass
class Fault:
    """A game with something planted in it, and the finding that should name it."""

    game: str
    kind: str
    # The end of the finding's subject.
    subject: str
    direction: str | None = None
    flags: list[str] = field(default_factory=list)

    def is_named_by(self, finding: Any) -> bool:
        return bool(finding["kind"] == self.kind and finding["subject"].endswith(self.subject))


@dataclass
class Planter:
    rng: random.Random
    folder: Path

    def copy(self, example: str) -> Path:
        return Path(
            shutil.copytree(EXAMPLES / example, Path(tempfile.mkdtemp(dir=self.folder), example))
        )

    def rewrite(self, example: str, old: str, new: str) -> str:
        script = self.copy(example) / "game.luau"
        if old not in script.read_text():
            raise ValueError(f"{example} no longer has {old!r}")
        script.write_text(script.read_text().replace(old, new, 1))
        return str(script.parent)

    def card(self, example: str, column: str, least: int, change: int, direction: str) -> Fault:
        """Adds `change` to one of the cells that hold at least `least`."""
        sheet = self.copy(example) / "cards.csv"
        rows = list(csv.DictReader(sheet.read_text().splitlines()))
        row = self.rng.choice([it for it in rows if int(it[column] or 0) >= least])
        row[column] = str(int(row[column] or 0) + change)
        with sheet.open("w", newline="") as file:
            writer = csv.DictWriter(file, list(row))
            writer.writeheader()
            writer.writerows(rows)
        return Fault(str(sheet.parent), "item", row["name"], direction)

    def klejnoty(self, cards: range, cost: str, direction: str) -> Fault:
        card = self.rng.choice(cards)
        return Fault(
            "klejnoty", "item", f"card {card}", direction, [f"--variant=card{card}.cost={cost}"]
        )

    def head_start(self, example: str, line: str, counter: str, points: int) -> Fault:
        seat = self.rng.randint(1, 2)
        game = self.rewrite(example, line, f"{line}\n  {counter}[{seat}] += {points}")
        return Fault(game, "seat", f"seat {seat}", "strong")

    def role(self) -> Fault:
        role = self.rng.choice(["Masks", "Guild", "Crown", "Rovers", "Rebels"])
        bonus = f'for s in game.seats do if game.role(s) == "{role}" then points[s] += 4 end end'
        return Fault(self.rewrite("factions", SETUP, f"{SETUP}\n  {bonus}"), "role", role, "strong")

    def endless(self, example: str, end: str, unless: str) -> Fault:
        return Fault(self.rewrite(example, end, f"{end} and not ({unless})"), "endless", "")

    def kinds(self) -> list[Callable[[], Fault]]:
        deal = "  deck:deal(hand, options.hand)"
        return [
            lambda: self.klejnoty(range(40, 90), "U1G1", "strong"),
            lambda: self.card("deckbuilder", "cost", 2, 6, "weak"),
            lambda: self.card("draft", "points", 0, 8, "strong"),
            self.role,
            lambda: self.klejnoty(range(70), "W5U5G5R4", "weak"),
            lambda: self.card("deckbuilder", "cost", 5, -4, "strong"),
            lambda: self.head_start("draft", SETUP, "points", 5),
            lambda: self.endless(
                "deckbuilder", "week.value == options.weeks", "fame[1] == fame[2]"
            ),
            lambda: self.card("draft", "points", 0, -8, "weak"),
            lambda: self.head_start("deckbuilder", deal, "fame", 3),
            lambda: self.head_start("factions", SETUP, "points", 4),
        ]


@dataclass
class Lab:
    parlour: str
    # For each kind of interval, whether each one held the truth.
    covered: dict[str, list[bool]] = field(default_factory=lambda: defaultdict(list))

    def audit(self, game: str | Path, seed: int, *flags: str) -> Any:
        return json_of(
            self.parlour,
            "audit",
            "--game",
            str(game),
            "--effort",
            "quick",
            "--seed",
            str(seed),
            *flags,
        )

    def cover(self, kind: str, interval: list[float] | None, truth: float) -> None:
        if interval:
            self.covered[kind].append(interval[0] - 1e-9 <= truth <= interval[1] + 1e-9)


def planted(lab: Lab, count: int, folder: Path) -> Iterator[Row]:
    kinds, found, reversed_ = Planter(random.Random(1), folder).kinds(), 0, 0
    for seed in range(count):
        fault = kinds[seed % len(kinds)]()
        findings = lab.audit(fault.game, seed, "--players", "2", *fault.flags)["findings"]
        named = [it for it in findings if it["confirmed"] and fault.is_named_by(it)]
        is_found = any(it.get("direction") == fault.direction for it in named)
        found += is_found
        reversed_ += any(it.get("direction") != fault.direction for it in named)
        what = f"{Path(fault.game).name}: {fault.kind} {fault.subject} {fault.direction or ''}"
        print("found " if is_found else "MISSED", what, file=sys.stderr)
    yield Row("planted faults: found", f"{found} of {count}", found / count, 0.9)
    yield Row(
        "planted faults: not reversed", f"{count - reversed_} of {count}", 1 - reversed_ / count, 1
    )


def fair(lab: Lab, count: int) -> Iterator[Row]:
    accused = 0
    for seed in range(count):
        audit = lab.audit(KNOWN / "fair", seed)
        kinds = {it["kind"] for it in audit["findings"] if it["confirmed"]}
        accused += bool(kinds & {"seat", "role", "item", "pair"})
        for table in audit["tables"]:
            for match_up in table["match_ups"]:
                lab.cover("a match-up", match_up["share"]["interval"], 0.5)
    yield Row("fair games: not accused", f"{count - accused} of {count}", 1 - accused / count, 0.95)


def luck(lab: Lab, count: int) -> Iterator[Row]:
    mix = str(KNOWN / "mix")
    for name, game, variant, truth in [
        ("Connect Four", "connectfour", "", 0),
        ("highest card", mix, "cards=100", 1),
        ("a mix", mix, "cards=40", 0.4),
    ]:
        value = lab.audit(game, 1, "--variant", variant)["luck"]
        yield Row(f"luck: {name}", f"{value:.3f} for {truth}", 1 - abs(value - truth), 0.95)
    for seed in range(count):
        (table,) = lab.audit(mix, seed, "--variant", "cards=40")["tables"]
        lab.cover("luck", table["luck"]["interval"], 0.4)
        for rung in table["skill"]:
            lab.cover("skill", rung["interval"], 0.5)


def coverage(lab: Lab) -> Iterator[Row]:
    def run(verb: str, seed: int, *flags: str, games: int = 800) -> Any:
        table = ["--bots", "random", "random", "--games", str(games), "--seed", str(seed)]
        return json_of(lab.parlour, verb, "--game", str(KNOWN / "fair"), *table, *flags)

    # A point's head start wins the tenth of matches that were drawn, and draws 9% that were lost.
    head_start, more_wins, score = ["--variant", "first=1"], 0.1, 0.595
    better_apple = ["--variant", "apple.points=12"]
    # This value has no simple formula, so a far longer run stands for the truth.
    apple = run("simulate", COVERAGE_SEEDS, *better_apple, games=400_000)["items"][0]["value"]
    for seed in range(COVERAGE_SEEDS):
        played = run("simulate", seed, *better_apple)
        lab.cover("a role's score", played["roles"][0]["score_interval"], 0.5)
        lab.cover("a seat's score", played["seats"][0]["score_interval"], 0.5)
        lab.cover("a value by choice", played["items"][0]["value_interval"], apple)
        for tree in played["items"][5:]:
            lab.cover("a value by deal", tree["value_interval"], 0)
        stopped = run("simulate", seed, "--until-sure", *head_start)["seats"][0]
        lab.cover("a score after stopping early", stopped["score_interval"], score)
        compared = run("compare", seed, "--independent-bots", *head_start)
        lab.cover("a difference", compared["differences"][0]["interval"], more_wins)
    for kind, hits in lab.covered.items():
        yield Row(f"coverage: {kind}", f"{sum(hits)} of {len(hits)}", sum(hits) / len(hits), 0.93)


def speed(lab: Lab) -> Iterator[Row]:
    began = cpu_seconds()
    json_of(
        lab.parlour,
        "simulate",
        "--game",
        "klejnoty",
        "--bots",
        "greedy",
        "greedy",
        "--games",
        "20000",
    )
    used = cpu_seconds() - began
    yield Row("simulate with values: 30 CPU s : used", f"{used:.0f} s", 30 / used, 1)
    for example in sorted(it for it in EXAMPLES.iterdir() if it.is_dir()):
        began, cpu_began = time.monotonic(), cpu_seconds()
        lab.audit(example, random.getrandbits(32), "--threads", "2")
        used = time.monotonic() - began
        figures = f"{used:.0f} s, {cpu_seconds() - cpu_began:.0f} CPU s"
        yield Row(f"quick audit of {example.name}: 120 s : used", figures, 120 / used, 1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parlour", help="the binary to check")
    parser.add_argument(
        "parts", nargs="*", help="planted, fair, luck, coverage or speed; all by default"
    )
    parser.add_argument("--audits", type=int, default=33, help="for each of the first three parts")
    arguments = parser.parse_args()
    lab, count = Lab(arguments.parlour), arguments.audits
    with tempfile.TemporaryDirectory() as folder:
        parts = {
            "planted": planted(lab, count, Path(folder)),
            "fair": fair(lab, count),
            "luck": luck(lab, count),
            "coverage": coverage(lab),
            "speed": speed(lab),
        }
        return report("Verdicts", (row for name in arguments.parts or parts for row in parts[name]))


if __name__ == "__main__":
    sys.exit(main())
