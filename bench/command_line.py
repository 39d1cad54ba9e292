"""Runs Parlour's command line for the benchmarks."""

import json
import resource
import subprocess
import sys
from typing import Any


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
