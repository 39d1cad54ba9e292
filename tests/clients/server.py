"""A real `parlour up`, and people at it."""

import email
import email.policy
import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import grpc
from parlour.accounts.v1 import accounts_pb2, accounts_pb2_grpc
from parlour.rooms.v1 import games_pb2, games_pb2_grpc
from parlour.verification.v1 import verification_pb2, verification_pb2_grpc

ROOT = Path(__file__).resolve().parents[2]
PARLOUR = os.environ.get("PARLOUR_BIN") or str(ROOT / "target/debug/parlour")
# A developer's own settings could point at a real database, or send calls through a proxy.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name in ("PATH", "HOME", "TMPDIR", "PARLOUR_POSTGRES_BIN")
}
PASSWORD = "correct horse battery"
PATIENCE_SECONDS = 120

T = TypeVar("T")


def eventually(what: str, probe: Callable[[], T | None]) -> T:
    """Gives the probe's first true answer."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (answer := probe()):
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.02)
    return answer


@dataclass
class Person:
    id: str
    name: str
    token: str

    def call(self, rpc: Callable[..., T], request: object) -> T:
        metadata = [("authorization", f"Bearer {self.token}")]
        return rpc(request, metadata=metadata, timeout=PATIENCE_SECONDS, wait_for_ready=True)


class Server:
    def __init__(self, data: Path, *flags: str) -> None:
        self.data = data
        self.flags = flags
        self.address = "127.0.0.1:0"
        self.start()
        self.channel = grpc.insecure_channel(self.address, [("grpc.enable_http_proxy", 0)])
        self.accounts = accounts_pb2_grpc.AccountServiceStub(self.channel)

    def start(self) -> None:
        """Starts it, on the same port as before if it has run already."""
        command = [
            PARLOUR,
            "up",
            "--bot-pause=0s",
            f"--listen={self.address}",
            f"--data={self.data}",
            *self.flags,
        ]
        self.process = subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        ready = re.search(r"http://(\S+)", self.process.stdout.readline())
        assert ready, "parlour up printed no address"
        self.address = ready[1]

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        self.process.send_signal(how)
        self.process.wait(PATIENCE_SECONDS)

    def games(self) -> list[games_pb2.Game]:
        service = games_pb2_grpc.GameServiceStub(self.channel)
        return list(service.ListGames(games_pb2.ListGamesRequest(), wait_for_ready=True).games)

    def guest(self, name: str) -> Person:
        request = accounts_pb2.StartGuestRequest(name=name)
        guest = self.accounts.StartGuest(request, wait_for_ready=True, timeout=PATIENCE_SECONDS)
        return Person(guest.player.id, name, guest.access_token)

    def member(self, name: str) -> Person:
        """Registers, follows the mailed link and logs in."""
        address = f"{name}@example.org".lower()
        request = accounts_pb2.RegisterRequest(username=name, email=address, password=PASSWORD)
        self.accounts.Register(request, wait_for_ready=True, timeout=PATIENCE_SECONDS)
        token = eventually("the mail has come", lambda: self._mailed_token(address))
        verification = verification_pb2_grpc.VerificationServiceStub(self.channel)
        verification.VerifyEmail(verification_pb2.VerifyEmailRequest(token=token))
        session = self.accounts.Login(accounts_pb2.LoginRequest(login=name, password=PASSWORD))
        return Person(session.player.id, name, session.access_token)

    def designer(self, name: str) -> Person:
        self.member(name)
        command = [PARLOUR, "admin", "grant", name, "--role=designer", f"--data={self.data}"]
        subprocess.run(command, env=ENVIRONMENT, check=True, capture_output=True)
        session = self.accounts.Login(accounts_pb2.LoginRequest(login=name, password=PASSWORD))
        return Person(session.player.id, name, session.access_token)

    def _mailed_token(self, address: str) -> str | None:
        for file in self.data.glob("mail/*.eml"):
            mail = email.message_from_bytes(file.read_bytes(), policy=email.policy.default)
            body = mail.get_body(["plain"])
            link = re.search(r"/verify\?token=(\S+)", body.get_content()) if body else None
            if link and address in mail["to"]:
                return link[1]
        return None


@contextmanager
def running_server(*flags: str) -> Iterator[Server]:
    # A socket's path must be short, which rules out pytest's own folders.
    with tempfile.TemporaryDirectory(prefix="parlour-clients-", dir="/tmp") as data:
        server = Server(Path(data), *flags)
        yield server
        server.channel.close()
        server.stop()
