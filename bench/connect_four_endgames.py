"""Solved Connect Four endgames, and an exact solver that shares no code with Parlour."""

import random
import re
import sys
from functools import cache
from pathlib import Path

COLUMNS = "1234567"
ROWS = 6
# A column's cells are bits from the bottom up, with an empty one on top.
STRIDE = ROWS + 1
# Any earlier position would take this solver too long.
FEWEST_MOVES = 26
LINE = re.compile(rf"([1-7]{{{FEWEST_MOVES},41}})\s+(-?\d+)")


def landing(taken: int, column: str) -> int:
    """The lowest free cell of a column, or 0."""
    bottom = 1 << STRIDE * COLUMNS.index(column)
    return (taken + bottom) & bottom * ((1 << ROWS) - 1)


def has_line(discs: int) -> bool:
    steps = (1, STRIDE - 1, STRIDE, STRIDE + 1)
    return any(discs & discs >> step & discs >> 2 * step & discs >> 3 * step for step in steps)


@cache
def solve(taken: int, latest: int) -> int:
    """What `outcome` says, for a board and the discs of whoever moved last."""
    if has_line(latest):
        return -1
    cells = [cell for column in COLUMNS if (cell := landing(taken, column))]
    own = taken ^ latest
    if any(has_line(own | cell) for cell in cells):
        return 1
    best = -1 if cells else 0
    for cell in cells:
        best = max(best, -solve(taken | cell, own | cell))
        if best == 1:
            break
    return best


def board(moves: str) -> tuple[int, int]:
    """The cells that are taken, and the discs of whoever moved last."""
    taken = latest = 0
    for column in moves:
        if has_line(latest) or not (cell := landing(taken, column)):
            sys.exit(f"{moves} holds an illegal move")
        taken |= cell
        latest ^= taken
    return taken, latest


def outcome(moves: str) -> int:
    """1 if the player to move wins under perfect play, 0 for a draw and -1 for a loss."""
    return solve(*board(moves))


def quiet_moves(moves: str) -> list[str]:
    """The columns that leave the opponent no win at once."""

    def open_columns(before: str) -> list[str]:
        return [column for column in COLUMNS if landing(board(before)[0], column)]

    def is_quiet(after: str) -> bool:
        return not any(has_line(board(after + reply)[1]) for reply in open_columns(after))

    return [column for column in open_columns(moves) if is_quiet(moves + column)]


def generate(count: int) -> dict[str, int]:
    """Seeded positions in which a move can spoil the outcome without losing at once."""
    dice = random.Random(1)
    positions: dict[str, int] = {}
    while len(positions) < count:
        moves, length = "", dice.randint(30, 34)
        while len(moves) < length and (choices := quiet_moves(moves)):
            moves += dice.choice(choices)
        if len({outcome(moves + column) for column in quiet_moves(moves)}) > 1:
            positions[moves] = outcome(moves)
    return positions


def read(path: Path) -> dict[str, int]:
    """Each position's moves and outcome. A line is the columns played, then a signed score."""
    try:
        lines = path.read_text().splitlines()
    except (OSError, UnicodeError) as error:
        sys.exit(f"can't read {path}: {error}")
    positions = {}
    for number, line in enumerate(lines, 1):
        if not line.strip() or line.startswith("#"):
            continue
        if not (found := LINE.fullmatch(line.strip())):
            sys.exit(f"{path}:{number}: expected {FEWEST_MOVES} to 41 columns, then a score")
        moves, score = found[1], int(found[2])
        positions[moves] = (score > 0) - (score < 0)
        if outcome(moves) != positions[moves]:
            sys.exit(f"{path}:{number}: the solver disagrees with the score {score}")
    if not positions:
        sys.exit(f"{path} holds no position")
    return positions
