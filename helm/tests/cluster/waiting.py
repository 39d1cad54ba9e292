"""Waiting for a condition, on a machine that may be slow."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

PATIENCE_SECONDS = 300


def eventually(what: str, probe: Callable[[], T | None]) -> T:
    """Asks `probe` again and again until it gives something true."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting until {what}")
        time.sleep(0.2)
    return found
