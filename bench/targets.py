"""Sets results beside their targets, and beside the best that has been recorded.

Some targets are not met yet, and a benchmark that always fails can't show a regression. So a result
that is in best.json fails only if it is clearly worse than that. Any other must meet its target.
"""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

BEST = Path(__file__).parent / "best.json"
# Ratios of CPU times move by about a third with the host's load.
CLEARLY_WORSE = 1.5


class Row(NamedTuple):
    work: str
    figures: str
    result: float
    target: float
    # Whether less is better.
    is_cost: bool = False

    def shortfall(self, of: float) -> float:
        """How many times worse than `of` the result is. Up to 1, it is as good."""
        worse, better = (self.result, of) if self.is_cost else (of, self.result)
        return worse / better if better else float("inf")


def report(title: str, rows: Iterable[Row]) -> int:
    """Prints the rows as they come, and gives the exit code."""
    recorded: dict[str, float] = json.loads(BEST.read_text()).get(title, {})
    failures = []
    print(f"{title:<42}{'':>34}{'result':>9}{'target':>9}{'best':>9}  to go", flush=True)
    for row in rows:
        best, to_go = recorded.get(row.work), row.shortfall(row.target)
        figures = f"{row.figures:>34}{row.result:>9.3g}{row.target:>9.3g}"
        record = "" if best is None else f"{best:.3g}"
        distance = f"{to_go:.2f}x" if to_go > 1 else "met"
        print(f"{row.work:<42}{figures}{record:>9}  {distance}", flush=True)
        if best is None and to_go > 1:
            failures.append(f"missed: {row.work}")
        elif best is not None and row.shortfall(best) > CLEARLY_WORSE:
            failures.append(f"clearly worse than the best recorded: {row.work}")

    for failure in failures:
        print(failure, file=sys.stderr)
    return 1 if failures else 0
