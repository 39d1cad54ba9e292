"""People at a gateway, who use only its public API."""

import json
import random
import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from urllib.request import ProxyHandler, build_opener

from cluster.api import Object
from cluster.programs import CommandError, run
from cluster.waiting import eventually

SECONDS_BETWEEN_MOVES = 0.5
_TRY_AGAIN = re.compile("Code: Unavailable|code = Unavailable|Failed to dial")


def fetch(address: str, path: str) -> Object:
    with build_opener(ProxyHandler({})).open(f"http://{address}{path}", timeout=60) as response:
        return dict(json.load(response))


def wait_for(gateway: str) -> None:
    def is_ready() -> bool:
        try:
            return bool(fetch(gateway, "/ready"))
        except OSError:
            return False

    eventually("the gateway is ready", is_ready)


def call(gateway: str, method: str, token: str = "", **request: object) -> Object:
    """Makes a gRPC call, and repeats it while it is told to try again."""
    caller = ["-H", f"authorization: Bearer {token}"] if token else []
    flags = ["-plaintext", "-emit-defaults", *caller, "-d", json.dumps(request)]

    def attempt() -> str | None:
        try:
            return run("grpcurl", *flags, gateway, f"parlour.{method}", env={})
        except CommandError as error:
            if not _TRY_AGAIN.search(str(error)):
                raise
            print(f"{method} is repeated: {error}")
            return None

    return dict(json.loads(eventually(f"{method} is answered", attempt)))


def guest(gateway: str) -> str:
    """A new guest's access token."""
    return str(call(gateway, "accounts.v1.AccountService/StartGuest")["accessToken"])


def register(gateway: str, name: str) -> None:
    form = {"username": name, "email": f"{name}@example.org", "password": "correct horse battery"}
    call(gateway, "accounts.v1.AccountService/Register", "", **form)


def mailed_link(mail_pages: str) -> str:
    """The link in the newest mail, once Mailpit has one."""
    eventually("a mail arrives", lambda: fetch(mail_pages, "/api/v1/messages")["total"])
    link = re.search(r"http\S+", fetch(mail_pages, "/api/v1/message/latest")["Text"])
    assert link
    return link[0]


class Match:
    """Connect Four between two guests, who remember every move that was accepted."""

    def __init__(self, gateway: str) -> None:
        self.moves: list[str] = []
        self._gateway = gateway
        self._tokens = [guest(gateway), guest(gateway)]
        host = self._ask(0, "CreateRoom", game="connectfour", seats=2)
        other = self._ask(1, "JoinRoom", code=host["room"]["code"])
        self._seats = [
            {"room_id": host["room"]["id"], "ticket": s["ticket"]} for s in (host, other)
        ]
        self.id = self._ask(0, "StartMatch", room_id=host["room"]["id"])["room"]["matchId"]

    def move(self) -> bool:
        """Makes a move, unless the match is over."""
        seat = len(self.moves) % 2
        room = self._ask(seat, "GetRoom", **self._seats[seat])["room"]
        assert int(room["position"]) == len(self.moves)
        if not room["legalMoves"]:
            return False
        # Filling the columns from the left makes for 19 moves.
        move = room["legalMoves"][0]
        self._ask(seat, "MakeMove", **self._seats[seat], position=len(self.moves), move=move)
        self.moves.append(move)
        return True

    def finish(self) -> None:
        while self.move():
            pass
        self.verify(self._gateway)

    def verify(self, gateway: str) -> None:
        """Checks that the journal has exactly the moves that were accepted."""

        def ended() -> Object | None:
            stored = fetch(gateway, f"/api/matches/{self.id}")
            return stored if stored["status"] == "finished" else None

        stored = eventually("the match has ended", ended)
        assert [each["move"] for each in stored["moves"]] == self.moves
        assert stored["verified"] is True

    def _ask(self, seat: int, method: str, **request: object) -> Object:
        return call(self._gateway, f"rooms.v1.RoomService/{method}", self._tokens[seat], **request)


@contextmanager
def playing(gateway: str) -> Iterator[list[Match]]:
    """Keeps two matches going for as long as the block, and then finishes and verifies them."""
    matches = [Match(gateway), Match(gateway)]
    over = Event()

    def play() -> None:
        while not over.is_set():
            random.choice(matches).move()
            time.sleep(SECONDS_BETWEEN_MOVES)

    with ThreadPoolExecutor() as threads:
        play_in_background = threads.submit(play)
        try:
            yield matches
        finally:
            over.set()
        play_in_background.result()
    assert sum(len(match.moves) for match in matches) >= 2, "nobody played meanwhile"
    for match in matches:
        match.finish()
