"""Measures learned bots beside the other bots, at equal CPU. The exit code is 1 if one falls short.

It needs two idle cores for about a quarter of an hour.
"""

import argparse
import resource
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from command_line import Row, json_of, report

ROOT = Path(__file__).resolve().parents[1]
TRAINING_SECONDS = 60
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
DUEL_SECONDS = 45
DUEL_MATCHES = (24, 1200)
# What `expert` is without a model.
PLAIN_EXPERTS = {"klejnoty": "ismcts:2000", "mozaika": "ismcts:5000", "connectfour": "mcts:300000"}
EXPERT_MATCHES = 60


def cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


@dataclass
class Game:
    parlour: str
    name: str
    seats: int = 2
    # Without one, learned bots play by the shipped model.
    model: str | None = None

    def train(self) -> None:
        rules = ["--game", self.name, "--players", str(self.seats), "--out", str(self.model)]
        json_of(self.parlour, "train", *rules, "--seconds", str(TRAINING_SECONDS), "--threads", "1")

    def play(self, bots: list[str], matches: int) -> Any:
        learns = any(bot.startswith("learned") for bot in bots)
        model = ["--model", self.model] if self.model and learns else []
        size = ["--games", str(matches - matches % self.seats), "--seed", "1000"]
        return json_of(
            self.parlour, "simulate", "--game", self.name, "--bots", *bots, *size, *model
        )

    def cost(self, bot: str, matches: int) -> tuple[float, float]:
        """The CPU seconds of a move and of a match, where this bot has every seat."""
        began = cpu_seconds()
        played = self.play([bot] * self.seats, matches)
        of_match = (cpu_seconds() - began) / played["games"]
        return of_match / played["length"]["mean"], of_match

    def duel(self, bot: str, rival: str, matches: int) -> tuple[float, float, str]:
        """The bot's mean score among rivals, an even score, and the figures in words."""
        played = self.play([bot] + [rival] * (self.seats - 1), matches)
        even, own = played["fair_share"], played["bots"][0]
        if played.get("team"):
            even = self.play([rival] * self.seats, matches)["team"]["win_rate"]
            own = self.play([bot] * self.seats, matches)["bots"][0]
        low, high = own["score_interval"]
        return own["mean_score"], even, f"{low:.2f} to {high:.2f} in {played['games']}"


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
    new, old = (game.cost(it, 2)[0] * 1e3 for it in (bot, plain))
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
    rival, trial = "ismcts:100", 50
    of_move, of_match = game.cost(rival, 4)
    bot = f"learned:{max(1, int(trial * of_move / game.cost(f'learned:{trial}', 4)[0]))}"
    matches = min(max(int(DUEL_SECONDS / of_match), DUEL_MATCHES[0]), DUEL_MATCHES[1])
    score, even, figures = game.duel(bot, rival, matches)
    yield Row(f"{name}: {bot} v {rival}", figures, score, even)
    if name == "deckbuilder":
        score, _, figures = game.duel("learned", "ismcts:200", 200)
        yield Row(f"{name}: learned v ismcts:200", figures, score, 0.5)
        ratio = game.cost("ismcts:200", 4)[0] / game.cost("learned", 400)[0]
        yield Row(f"{name}: CPU, ismcts:200 : learned", "", ratio, 10)


def measure(parlour: str, folder: str) -> Iterator[Row]:
    def fresh(name: str, seats: int = 2) -> Game:
        return Game(parlour, name, seats, f"{folder}/{Path(name).name}.model")

    klejnoty, mozaika = fresh("klejnoty"), fresh("mozaika")
    examples = {it: fresh(str(ROOT / "examples/games" / it), EXAMPLES[it]) for it in EXAMPLES}
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(Game.train, [klejnoty, mozaika, *examples.values()]))
    yield from one_move(klejnoty, 0.70)
    yield from one_move(mozaika, 0.65)
    yield from expert(Game(parlour, "klejnoty"), "expert", 0.75)
    yield from expert(Game(parlour, "mozaika"), "expert", 0.85)
    yield from solved_positions(parlour)
    for name, game in examples.items():
        yield from example(name, game)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parlour", help="the binary to measure")
    with tempfile.TemporaryDirectory() as folder:
        return report("Learned bots", measure(parser.parse_args().parlour, folder))


if __name__ == "__main__":
    sys.exit(main())
