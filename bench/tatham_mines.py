"""Times Parlour's board generator beside that of Simon Tatham's Mines, in CPU time.

Both build boards that need no guess, from first clicks all over the board. The exit code is 1 if
a target is missed.
"""

import argparse
import re
import resource
import shutil
import subprocess
import sys

from command_line import engine_figure

SIZES = {
    "small": (9, 9, 10),
    "medium": (16, 16, 41),
    "large": (24, 16, 81),
    "expert": (30, 16, 99),
}
LARGEST_SHARE = 0.25
SLOWEST_P99_MS = 5.0
# Debian keeps games off root's PATH.
TATHAM = shutil.which("sgt-mines") or "/usr/games/sgt-mines"


def run(*command: str) -> tuple[float, str]:
    """A command's CPU time in milliseconds, and its output."""

    def children_ms() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return 1000 * (usage.ru_utime + usage.ru_stime)

    before = children_ms()
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return children_ms() - before, output


def tatham_mean_ms(width: int, height: int, mines: int, boards: int) -> float:
    """The time for one board, without the program's start."""
    start_ms = min(run(TATHAM, "--generate", "1", "9x9n10#1")[0] for _ in range(3))
    total_ms, output = run(TATHAM, "--generate", str(boards), f"{width}x{height}n{mines}#1")
    # A first click and an "m" mean that the mines were laid, not left for later.
    laid = set(re.findall(rf"^{width}x{height}:\d+,\d+,m[0-9a-f]+$", output, re.MULTILINE))
    if len(laid) != boards:
        sys.exit(f"{TATHAM} laid {len(laid)} different {width}x{height} boards, not {boards}")
    return (total_ms - start_ms) / boards


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parlour", help="the binary to time")
    parser.add_argument("--boards", type=int, default=1000, help="boards of each size")
    arguments = parser.parse_args()

    missed = []
    print(f"{'CPU ms a board':<16}{'Parlour':>9}{'Tatham':>9}{'share':>8}")
    for name, size in SIZES.items():
        ours = engine_figure(
            arguments.parlour, f"mines/generate/{name}", "mean_ms", arguments.boards
        )
        theirs = tatham_mean_ms(*size, arguments.boards)
        print(f"{name:<16}{ours:>9.3f}{theirs:>9.3f}{ours / theirs:>8.1%}")
        if ours > LARGEST_SHARE * theirs:
            missed.append(f"{name} boards take more than {LARGEST_SHARE:.0%} of Tatham's time")

    p99 = engine_figure(arguments.parlour, "mines/probabilities/expert", "p99_ms", 20_000)
    print(f"exact chances of an expert position: {p99:.3f} ms at the 99th percentile")
    if p99 >= SLOWEST_P99_MS:
        missed.append(f"exact chances take {SLOWEST_P99_MS} ms or more")

    for target in missed:
        print(f"missed: {target}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
