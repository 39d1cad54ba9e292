"""Runs Parlour's command line for the benchmarks."""

import json
import subprocess
import sys
from typing import Any


def json_of(parlour: str, *arguments: str) -> Any:
    done = subprocess.run([parlour, *arguments, "--json"], stdout=subprocess.PIPE, text=True)
    if done.returncode != 0:
        sys.exit(f"{parlour} {' '.join(arguments)} failed")
    return json.loads(done.stdout)


def engine_figure(parlour: str, benchmark: str, figure: str, laps: int) -> float:
    """One figure of one benchmark of `parlour bench engine`."""
    report = json_of(parlour, "bench", "engine", "--only", benchmark, "--laps", str(laps))
    (timing,) = report["benchmarks"]
    return float(timing[figure])
