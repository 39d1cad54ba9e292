"""Finding and running the programs that the tests use."""

import os
import shutil
import socket
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
CHART = ROOT / "helm/parlour"
HELMS = {3: ROOT / ".tools/helm3/bin/helm", 4: ROOT / ".tools/bin/helm"}

_POSTGRES = [*Path("/usr/lib/postgresql").glob("*/bin"), *Path("/usr").glob("pgsql-*/bin")]
PATH = os.pathsep.join(
    [
        str(ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "debug"),
        str(ROOT / ".tools/bin"),
        *filter(None, [os.environ.get("PARLOUR_POSTGRES_BIN")]),
        *map(str, sorted(_POSTGRES, reverse=True)),
        os.environ["PATH"],
    ]
)

Command = Sequence[str | Path]


class CommandError(Exception):
    """A program ended with another code than 0."""


def located(command: Command) -> list[str]:
    """The command, with its program's whole path."""
    program = shutil.which(command[0], path=PATH)
    if not program:
        raise FileNotFoundError(f"{command[0]} is missing; `make test` builds or installs it")
    return [str(program), *map(str, command[1:])]


def run(*command: str | Path, **options: Any) -> str:
    """The output of a program that must succeed. The options are those of `subprocess.run`."""
    done = subprocess.run(located(command), capture_output=True, text=True, check=False, **options)
    if done.returncode:
        name = Path(command[0]).name
        raise CommandError(f"{name} ended with {done.returncode}: {done.stdout}{done.stderr}")
    return str(done.stdout)


def start(command: Command, log: Path, **options: Any) -> subprocess.Popen[bytes]:
    with log.open("ab") as output:
        return subprocess.Popen(
            located(command), stdin=subprocess.DEVNULL, stdout=output, stderr=output, **options
        )


@contextmanager
def running(command: Command, log: Path, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """A server that lasts as long as the block."""
    process = start(command, log, **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(timeout=2)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def free_ports(count: int) -> list[int]:
    held = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [listener.getsockname()[1] for listener in held]
    for listener in held:
        listener.close()
    return ports


def listens(host: str, port: int, timeout: float = 1) -> bool:
    try:
        socket.create_connection((host, port), timeout).close()
    except OSError:
        return False
    return True
