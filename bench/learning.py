"""Measures learned bots beside the other bots, at equal CPU.

It needs two idle cores for about twenty minutes.
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from command_line import cpu_seconds, json_of
from targets import Row, report

ROOT = Path(__file__).resolve().parents[1]
TRAINING_SECONDS = 60
PACING_MATCHES = 900
EXAMPLES = {
    "potluck": 2,
    "draft": 3,
    "deckbuilder": 2,
    "tricks": 4,
    "coop": 2,
    "factions": 2,
    "dice": 2,
    "grid": 2,
}
# A duel in an example has as many matches as take this much CPU, within these bounds.
DUEL_SECONDS = 40
DUEL_MATCHES = (24, 1200)
# What `expert` is without a model.
PLAIN_EXPERTS = {"klejnoty": "ismcts:2000", "mozaika": "ismcts:5000", "connectfour": "mcts:300000"}
EXPERT_MATCHES = 60


@dataclass
class Game:
    parlour: str
    name: str
    seats: int = 2
    # Without one, learned bots play by the shipped model.
    model: str | None = None

    @property
    def has_rivals(self) -> bool:
        return Path(self.name).name != "coop"

    def train(self) -> None:
        """For a minute of CPU, however busy the machine is. A short training shows the pace."""

        def run(matches: int) -> float:
            began = cpu_seconds()
            rules = ["--game", self.name, "--players", str(self.seats), "--out", str(self.model)]
            json_of(self.parlour, "train", *rules, "--matches", str(matches), "--threads", "1")
            return cpu_seconds() - began

        used = run(int(PACING_MATCHES * TRAINING_SECONDS / run(PACING_MATCHES)))
        print(f"{Path(self.name).name} has trained for {used:.0f} CPU s", file=sys.stderr)

    def play(self, verb: str, bots: list[str], matches: int, *flags: str) -> Any:
        learns = any(bot.startswith("learned") for bot in bots)
        model = ["--model", self.model] if self.model and learns else []
        rules = ["--game", self.name, "--players", str(self.seats), *model]
        size = ["--games", str(matches - matches % 2), "--seed", "1000"]
        return json_of(self.parlour, verb, *rules, "--bots", *bots, *size, *flags)

    def cost(self, bot: str, matches: int) -> tuple[float, float]:
        """The CPU seconds of a move and of a match. A league replays none to value the items."""
        with tempfile.TemporaryDirectory() as folder:
            began, records = cpu_seconds(), Path(folder, "matches")
            verb, copies = ("league", 2) if self.has_rivals else ("simulate", self.seats)
            self.play(verb, [bot] * copies, matches, "--games-out", str(records))
            used = cpu_seconds() - began
            lengths = [len(json.loads(line)["moves"]) for line in records.read_text().splitlines()]
        return used / sum(lengths), used / len(lengths)

    def duel(self, bot: str, rival: str, matches: int) -> tuple[float, float, str]:
        """The bot's mean score against the rival, an even score, and the figures in words."""
        if self.has_rivals:
            (pair,) = self.play("league", [bot, rival], matches)["pairs"]
            score, even, (low, high) = pair["score"] / pair["finished"], 0.5, pair["interval"]
        else:
            own, other = (self.play("simulate", [it] * self.seats, matches) for it in (bot, rival))
            score, even = own["team"]["win_rate"], other["team"]["win_rate"]
            low, high = own["team"]["interval"]
        return score, even, f"{low:.2f} to {high:.2f} in {matches - matches % 2}"


def one_move(game: Game, target: float) -> Iterator[Row]:
    score, _, figures = game.duel("learned", "greedy", 2000)
    yield Row(f"{game.name}: learned v greedy", figures, score, target)
    learned, greedy = (game.cost(bot, 2000)[0] * 1e6 for bot in ("learned", "greedy"))
    figures = f"{greedy:.1f} : {learned:.1f} µs"
    yield Row(f"{game.name}: CPU, greedy : learned", figures, greedy / learned, 1 / 3)


def expert(game: Game, bot: str, target: float) -> Iterator[Row]:
    plain = PLAIN_EXPERTS[game.name]
    score, _, figures = game.duel(bot, plain, EXPERT_MATCHES)
    yield Row(f"{game.name}: {bot} v {plain}", figures, score, target)
    new, old = (game.cost(it, 6)[0] * 1e3 for it in (bot, plain))
    yield Row(f"{game.name}: CPU, {plain} : it", f"{old:.0f} : {new:.0f} ms", old / new, 1)


def solved_positions(parlour: str) -> Iterator[Row]:
    lines = (ROOT / "bench/connect-four-middle.txt").read_text().splitlines()

    def spoilt(bot: str) -> tuple[int, float]:
        def spoils(line: str) -> bool:
            moves, keeping = line.split()
            position = ["--game", "connectfour", "--moves", moves, "--bot", bot]
            return json_of(parlour, "analyze", *position)["best"] not in keeping

        began = cpu_seconds()
        with ThreadPoolExecutor(2) as pool:
            return sum(pool.map(spoils, lines)), (cpu_seconds() - began) / len(lines) * 1e3

    (new, new_ms), (old, old_ms) = spoilt("expert"), spoilt(PLAIN_EXPERTS["connectfour"])
    figures = f"{old} : {new} of {len(lines)}"
    yield Row("connectfour: spoilt, mcts : expert", figures, old / max(new, 1), 2)
    figures = f"{old_ms:.0f} : {new_ms:.0f} ms"
    yield Row("connectfour: CPU, mcts : expert", figures, old_ms / new_ms, 1)


def example(name: str, game: Game) -> Iterator[Row]:
    rival, trial = "ismcts:50", 50
    of_move, of_match = game.cost(rival, 8)
    bot = f"learned:{max(1, int(trial * of_move / game.cost(f'learned:{trial}', 40)[0]))}"
    matches = min(max(int(DUEL_SECONDS / of_match), DUEL_MATCHES[0]), DUEL_MATCHES[1])
    score, even, figures = game.duel(bot, rival, matches)
    yield Row(f"{name}: {bot} v {rival}", figures, score, even)
    if name == "deckbuilder":
        score, _, figures = game.duel("learned", "ismcts:200", 200)
        yield Row(f"{name}: learned v ismcts:200", figures, score, 0.5)
        ratio = game.cost("ismcts:200", 4)[0] / game.cost("learned", 400)[0]
        yield Row(f"{name}: CPU, ismcts:200 : learned", "", ratio, 10)


def trained(parlour: str, folder: Path, seats: dict[str, int]) -> list[Game]:
    games = [Game(parlour, it, seats[it], str(folder / f"{Path(it).name}.model")) for it in seats]
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(Game.train, [it for it in games if not Path(str(it.model)).exists()]))
    return games


def fresh(parlour: str, folder: Path) -> Iterator[Row]:
    klejnoty, mozaika = trained(parlour, folder, {"klejnoty": 2, "mozaika": 2})
    yield from one_move(klejnoty, 0.70)
    yield from one_move(mozaika, 0.65)


def examples(parlour: str, folder: Path) -> Iterator[Row]:
    seats = {str(ROOT / "examples/games" / name): count for name, count in EXAMPLES.items()}
    for game in trained(parlour, folder, seats):
        yield from example(Path(game.name).name, game)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parlour", help="the binary to measure")
    parser.add_argument(
        "parts", nargs="*", help="fresh, klejnoty, mozaika, connectfour or examples; all by default"
    )
    parser.add_argument("--models", type=Path, help="a folder that keeps the models between runs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        parlour, folder = arguments.parlour, arguments.models or Path(scratch)
        parts = {
            "fresh": fresh(parlour, folder),
            "klejnoty": expert(Game(parlour, "klejnoty"), "expert", 0.75),
            "mozaika": expert(Game(parlour, "mozaika"), "expert", 0.85),
            "connectfour": solved_positions(parlour),
            "examples": examples(parlour, folder),
        }
        rows = (row for name in arguments.parts or parts for row in parts[name])
        return report("Learned bots", rows)


if __name__ == "__main__":
    sys.exit(main())
