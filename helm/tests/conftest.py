import random
import re
import shutil
import signal
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest

from cluster.api import Api
from cluster.control_plane import control_plane
from cluster.namespace import Namespace
from cluster.node import Node
from own_servers import OwnServers, own_servers

# A run that is told to stop takes its servers along, as it does after Ctrl-C.
signal.signal(signal.SIGTERM, signal.default_int_handler)


@pytest.fixture(scope="session")
def folder() -> Iterator[Path]:
    """Short enough for sockets, and open to the user that Postgres runs as."""
    made = Path(tempfile.mkdtemp(prefix="parlour-chart-", dir="/tmp"))
    made.chmod(0o711)
    yield made
    shutil.rmtree(made, ignore_errors=True)


@pytest.fixture(scope="session")
def loopback() -> str:
    """What this run's addresses begin with. Another run is unlikely to share them."""
    return f"127.{random.randrange(64, 250)}"


@pytest.fixture(scope="session")
def cluster(folder: Path, loopback: str) -> Iterator[tuple[Api, Node]]:
    with (
        control_plane(folder, service_range=f"{loopback}.0.0/24") as api,
        Node(api, folder, pod_range=f"{loopback}.128.0/17").running() as node,
    ):
        yield api, node


@pytest.fixture
def namespace(
    cluster: tuple[Api, Node], folder: Path, request: pytest.FixtureRequest
) -> Iterator[Namespace]:
    name = re.sub("[^a-z0-9]+", "-", request.node.name)[-60:].strip("-")
    made = Namespace(*cluster, folder, name)
    yield made
    # Shown only after a failure.
    print(made.logs())
    made.run("kubectl", "delete", "deployments,statefulsets,jobs,pods", "--all", "--wait=false")


@pytest.fixture(scope="session")
def servers(folder: Path) -> Iterator[OwnServers]:
    (folder / "servers").mkdir()
    with own_servers(folder / "servers") as running:
        yield running
