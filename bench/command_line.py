"""Runs Parlour's command line for the benchmarks."""

import json
import resource
import subprocess
import sys
from collections.abc import Iterable
from typing import Any, NamedTuple


class Row(NamedTuple):
    work: str
    figures: str
    result: float
    target: float


def json_of(parlour: str, *arguments: str) -> Any:
    done = subprocess.run([parlour, *arguments, "--json"], stdout=subprocess.PIPE, text=True)
    if done.returncode != 0:
        sys.exit(f"{parlour} {' '.join(arguments)} failed")
    return json.loads(done.stdout)


def cpu_seconds() -> float:
    """What the commands that have ended so far have used."""
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def engine_figure(parlour: str, benchmark: str, figure: str, laps: int, *flags: str) -> float:
    """One figure of one benchmark of `parlour bench engine`."""
    found = json_of(parlour, "bench", "engine", "--only", benchmark, "--laps", str(laps), *flags)
    (timing,) = found["benchmarks"]
    return float(timing[figure])


def report(title: str, rows: Iterable[Row]) -> int:
    """Prints the rows as they come, and gives the exit code."""
    missed = []
    print(f"{title:<38}{'':>34}{'result':>9}{'at least':>10}", flush=True)
    for work, figures, result, target in rows:
        print(f"{work:<38}{figures:>34}{result:>9.3g}{target:>10.3g}", flush=True)
        if result < target:
            missed.append(work)

    for work in missed:
        print(f"missed: {work}", file=sys.stderr)
    return 1 if missed else 0
