"""Measures Parlour's tables beside Colyseus and boardgame.io, on the same workload.

The servers take turns, run by run, so that a change in the machine's speed meets all of them.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

from targets import Row, report

PEERS = Path(__file__).parent / "servers"
# Colyseus's optional metrics would add to its figures, so its peer dependencies are left out.
INSTALL = "npm install --ignore-scripts --legacy-peer-deps --no-package-lock --no-audit --no-fund"
# A cost counts as flat up to this many times that at 2,000 players and an empty journal.
FLAT = 1.25
DISK_PROBES = 4000


@dataclass
class Figures:
    flat_out_us: float
    paced_us: float
    player_kib: float
    p50_ms: float
    p99_ms: float


def output_of(*command: str) -> Any:
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def peer(*args: str) -> Figures:
    run = output_of("node", str(PEERS / "measure-rooms.js"), *args)
    return Figures(
        run["flat_out_cpu_us_per_move"],
        run["cpu_us_per_move"],
        run["rss_kib_per_player"],
        run["rtt_p50_ms"],
        run["rtt_p99_ms"],
    )


def parlour(binary: str, *flags: str) -> Figures:
    command = [binary, "bench", "load", "--game=connectfour", "--runs=1", "--json", *flags]
    run = output_of(*command)["median"]
    return Figures(
        run["flat_out"]["cpu_us_per_move"],
        run["paced"]["cpu_us_per_move"],
        run["rss_kib_per_player"],
        run["paced"]["rtt_p50_ms"],
        run["paced"]["rtt_p99_ms"],
    )


def disk_waits_ms() -> list[float]:
    """Times 250 small synced writes a second where Parlour's data goes, with no server running."""
    waits = []
    with tempfile.TemporaryFile(buffering=0) as file:
        for _ in range(DISK_PROBES):
            time.sleep(0.004)
            file.write(bytes(2048))
            start = time.perf_counter()
            os.fdatasync(file.fileno())
            waits.append(1000 * (time.perf_counter() - start))
    return sorted(waits)


def medians(servers: dict[str, Callable[[], Figures]], count: int) -> dict[str, Figures]:
    runs: dict[str, list[tuple[float, ...]]] = {name: [] for name in servers}
    for _ in range(count):
        for name, measure in servers.items():
            runs[name].append(astuple(measure()))
            print(row(name, runs[name][-1]), file=sys.stderr)
    return {
        name: Figures(*map(statistics.median, zip(*figures, strict=True)))
        for name, figures in runs.items()
    }


def row(name: str, figures: tuple[float, ...]) -> str:
    return f"{name:<20}" + "".join(f"{figure:>14.1f}" for figure in figures)


def ratios(found: dict[str, Figures]) -> list[Row]:
    up, apart, other = found["up"], found["separate"], found["boardgame.io"]
    # Of Colyseus's two modes, the better one counts for each figure.
    modes = astuple(found["colyseus-tick"]), astuple(found["colyseus-immediate"])
    colyseus = Figures(*map(min, *modes))
    compared = [
        ("CPU flat out, to Colyseus", up.flat_out_us / colyseus.flat_out_us, 1.25),
        ("CPU paced, to boardgame.io", up.paced_us / other.paced_us, 1.25),
        ("memory, to Colyseus", up.player_kib / colyseus.player_kib, 0.5),
        ("median round trip, to boardgame.io", up.p50_ms / other.p50_ms, 3),
        ("99th percentile, to boardgame.io", up.p99_ms / other.p99_ms, 2),
        ("separate: CPU flat out, to up", apart.flat_out_us / up.flat_out_us, 2.5),
        ("separate: CPU paced, to up", apart.paced_us / up.paced_us, 2.5),
    ]
    for name in ("10,000 players", "full journal"):
        if grown := found.get(name):
            compared += [
                (f"{name}: CPU flat out, to up", grown.flat_out_us / up.flat_out_us, FLAT),
                (f"{name}: CPU paced, to up", grown.paced_us / up.paced_us, FLAT),
                (f"{name}: memory, to up", grown.player_kib / up.player_kib, FLAT),
            ]
    return [Row(name, "", ratio, most, is_cost=True) for name, ratio, most in compared]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="a release build of parlour")
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 10), metavar="1..9")
    parser.add_argument("--full-journal", metavar="DIR", help="a data folder that pages.py filled")
    args = parser.parse_args()

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    subprocess.run(INSTALL.split(), cwd=PEERS, check=True, stdout=sys.stderr)
    servers: dict[str, Callable[[], Figures]] = {
        "colyseus-tick": lambda: peer("colyseus", "tick"),
        "colyseus-immediate": lambda: peer("colyseus", "immediate"),
        "boardgame.io": lambda: peer("boardgameio"),
        "up": lambda: parlour(args.binary),
        "separate": lambda: parlour(args.binary, "--separate"),
        "10,000 players": lambda: parlour(args.binary, "--rooms=5000"),
    }
    if args.full_journal:
        servers["full journal"] = lambda: parlour(args.binary, "--data", args.full_journal)
    found = medians(servers, args.runs)

    columns = ["µs flat out", "µs paced", "KiB a player", "median ms", "p99 ms"]
    print(f"{'':<20}" + "".join(f"{column:>14}" for column in columns))
    for name, figures in found.items():
        print(row(name, astuple(figures)))
    waits = disk_waits_ms()
    slowest = ", ".join(f"{wait:.0f}" for wait in waits[-3:])
    print(f"the disk alone: median {statistics.median(waits):.1f} ms, the slowest {slowest} ms")
    return report("Tables", ratios(found))


if __name__ == "__main__":
    sys.exit(main())
