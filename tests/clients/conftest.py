import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest

from .server import Server


@pytest.fixture(scope="session")
def server() -> Iterator[Server]:
    # A socket's path must be short, which rules out pytest's own folders.
    with tempfile.TemporaryDirectory(prefix="parlour-clients-", dir="/tmp") as data:
        server = Server(Path(data))
        yield server
        server.channel.close()
        server.stop()
