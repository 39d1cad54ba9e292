"""Measures Parlour's search beside OpenSpiel's, and its playouts beside a bare loop.

It installs OpenSpiel under target/ if need be. The exit code is 1 if a target is missed.
"""

import argparse
import os
import shutil
import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import connect_four_endgames
from command_line import engine_figure, json_of
from openspiel_peer import OpenSpiel
from targets import Row, report

SIMULATIONS = 10_000
# Other load comes and goes within seconds, so each round measures everything briefly.
ROUNDS = 9
TOURNAMENT_ROUNDS = 5
PEER_SEARCHES = 3
MATCHES = 200
ENDGAMES = 100

PEER = "OpenSpiel"
MCTS = f"connectfour/mcts:{SIMULATIONS}"
PLAYOUTS = "connectfour/playouts"
BARE_LOOP = "connectfour/bare-loop"
KLEJNOTY = "klejnoty/playouts"
MOZAIKA = "mozaika/playouts"
ONE_THREAD = "connectfour/tournament/1-thread"
TWO_THREADS = "connectfour/tournament/2-threads"
LAPS = {MCTS: 31, BARE_LOOP: 500, PLAYOUTS: 500, KLEJNOTY: 15, MOZAIKA: 15}


def best_column(parlour: str, moves: str, bot: str, seed: int) -> str:
    position = ["--game", "connectfour", "--moves", " ".join(moves), "--seed", str(seed)]
    return str(json_of(parlour, "analyze", *position, "--bot", bot)["best"])


def speeds(parlour: str, peer: OpenSpiel) -> Iterator[Row]:
    rates: dict[str, list[float]] = defaultdict(list)
    peer.rate(0, SIMULATIONS)  # to warm up
    for first_seed in range(1, ROUNDS * PEER_SEARCHES, PEER_SEARCHES):
        seeds = range(first_seed, first_seed + PEER_SEARCHES)
        rates[PEER].append(statistics.median(peer.rate(seed, SIMULATIONS) for seed in seeds))
        for benchmark, laps in LAPS.items():
            rates[benchmark].append(engine_figure(parlour, benchmark, "per_second", laps))
    for benchmark in [ONE_THREAD, TWO_THREADS] * TOURNAMENT_ROUNDS:
        rates[benchmark].append(engine_figure(parlour, benchmark, "per_second", 1))

    def row(work: str, ours: str, theirs: str, target: float) -> Row:
        above, below = statistics.median(rates[ours]), statistics.median(rates[theirs])
        return Row(work, f"{above:,.0f} : {below:,.0f} a second", above / below, target)

    yield row(f"mcts:{SIMULATIONS} : OpenSpiel", MCTS, PEER, 25)
    yield row("Connect Four playouts : bare loop", PLAYOUTS, BARE_LOOP, 0.8)
    yield row("Klejnoty : Connect Four playouts", KLEJNOTY, PLAYOUTS, 1 / 60)
    yield row("Mozaika : Connect Four playouts", MOZAIKA, PLAYOUTS, 1 / 60)
    yield row(f"tournament, 2 threads : 1 ({os.cpu_count()} cores)", TWO_THREADS, ONE_THREAD, 1.8)


def match_score(parlour: str, peer: OpenSpiel, number: int, think_ms: int) -> float:
    """Parlour's score in one match from the empty board, with OpenSpiel's rules as the referee."""
    seat, rival = number % 2, peer.bot(number, seconds=think_ms / 1000)
    board, moves = peer.game.new_initial_state(), ""
    while not board.is_terminal():
        if board.current_player() == seat:
            column = int(best_column(parlour, moves, f"mcts:{think_ms}ms", number))
        else:
            column = rival.step(board) + 1
        board.apply_action_with_legality_check(column - 1)
        moves += str(column)
    return float(board.returns()[seat] + 1) / 2


def duel(parlour: str, peer: OpenSpiel, think_ms: int) -> Row:
    scores = [match_score(parlour, peer, number, think_ms) for number in range(MATCHES)]
    figures = f"{scores.count(1)} won, {scores.count(0.5)} drawn, {scores.count(0)} lost"
    return Row(f"against OpenSpiel, {think_ms} ms a move", figures, statistics.mean(scores), 0.8)


def endgames(parlour: str, positions: dict[str, int]) -> Row:
    kept = sum(
        -connect_four_endgames.outcome(moves + best_column(parlour, moves, "expert", 1)) == outcome
        for moves, outcome in positions.items()
    )
    figures = f"{kept} of {len(positions)} outcomes kept"
    return Row("expert in solved endgames", figures, kept / len(positions), 1)


def measure(parlour: str, think_ms: int, positions: dict[str, int]) -> Iterator[Row]:
    peer = OpenSpiel()
    yield from speeds(parlour, peer)
    yield duel(parlour, peer, think_ms)
    yield endgames(parlour, positions)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parlour", help="the binary to measure")
    parser.add_argument("--think-ms", type=int, default=10, help="each side's time for a move")
    parser.add_argument(
        "--endgames",
        type=Path,
        metavar="FILE",
        help="positions in Pascal Pons' format, in place of generated ones",
    )
    arguments = parser.parse_args()
    if not shutil.which(arguments.parlour):
        parser.error(f"{arguments.parlour} is not a program")
    if not 1 <= arguments.think_ms <= 60_000:
        parser.error("--think-ms must be from 1 to 60000")
    if arguments.endgames:
        positions = connect_four_endgames.read(arguments.endgames)
    else:
        positions = connect_four_endgames.generate(ENDGAMES)

    return report("Search", measure(arguments.parlour, arguments.think_ms, positions))


if __name__ == "__main__":
    sys.exit(main())
