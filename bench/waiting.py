"""Measures a site's memory and start with 0, 1,000 and 100,000 matches that wait for a move.

It plays the opening of 100 matches through the gateway, and copies their rows for other players.
The exit code is 1 if the memory or the start grows with the matches.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import astuple, dataclass
from pathlib import Path

from pages import PATIENCE_SECONDS, Caller, Site, running
from parlour.accounts.v1.accounts_pb2 import StartGuestRequest
from parlour.accounts.v1.accounts_pb2_grpc import AccountServiceStub
from parlour.rooms.v1 import rooms_pb2
from parlour.rooms.v1.room_pb2 import RoomSettings
from parlour.rooms.v1.rooms_pb2_grpc import RoomServiceStub

PLAYED = 100
SIZES = (1_000, 100_000)
# Long enough for every background job to have run several times.
IDLE_SECONDS = 5
MOST_FURTHER_MIB = 5.0
MOST_FURTHER_START_SECONDS = 0.5
ALL_WAIT = "not exists (select from rooms.rooms where wake_at is null)"


@dataclass
class Figures:
    start_seconds: float
    memory_mib: float
    list_ms: float


def guest(site: Site, name: str) -> Caller:
    accounts = AccountServiceStub(site.channel)
    return Caller(accounts.StartGuest(StartGuestRequest(name=name)).access_token)


def play_openings(site: Site, host: Caller) -> None:
    """Half of the matches have days for each move, and half have no clock."""
    rooms, other = RoomServiceStub(site.channel), guest(site, "Ben")
    for number in range(PLAYED):
        settings = RoomSettings(move_days=3 * (number % 2))
        create = rooms_pb2.CreateRoomRequest(game="connectfour", settings=settings)
        opened = host.call(rooms.CreateRoom, create)
        joined = other.call(rooms.JoinRoom, rooms_pb2.JoinRoomRequest(code=opened.room.code))
        host.call(rooms.StartMatch, rooms_pb2.StartMatchRequest(room_id=opened.room.id))
        for position, (player, ticket) in enumerate(
            [(host, opened.ticket), (other, joined.ticket)]
        ):
            move = rooms_pb2.MakeMoveRequest(
                room_id=opened.room.id, ticket=ticket, position=position, move="4"
            )
            player.call(rooms.MakeMove, move)
    until_all_wait(site)


def until_all_wait(site: Site) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not site.holds(ALL_WAIT):
        if time.monotonic() > deadline:
            sys.exit("the matches stay loaded")
        time.sleep(1)


def copy_up_to(site: Site, size: int) -> None:
    script = str(Path(__file__).with_suffix(".sql"))
    site.psql("-v", "ON_ERROR_STOP=1", "-v", f"size={size}", "-f", script)
    if not site.holds(f"count(wake_at) = {size} from rooms.rooms"):
        sys.exit(f"there are not {size} waiting matches")


def check_a_copy(site: Site, player: Caller) -> None:
    """Rows that could not be loaded would be cheap for nothing."""
    code = site.psql("-c", "select max(code) from rooms.rooms where code_slot is null")
    found = player.call(
        RoomServiceStub(site.channel).FindRoom, rooms_pb2.FindRoomRequest(code=code)
    )
    if found.room.position != 2 or found.room.finished:
        sys.exit("a copied match does not carry on")
    until_all_wait(site)


def resident_mib(pid: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024


def measure(binary: Path, data: Path, player: Caller, turns: int) -> Figures:
    began = time.perf_counter()
    with running(binary, data) as site:
        rooms, request = RoomServiceStub(site.channel), rooms_pb2.ListMyRoomsRequest()
        player.call(rooms.ListMyRooms, request)
        start_seconds = time.perf_counter() - began
        time.sleep(IDLE_SECONDS)
        began = time.perf_counter()
        listed = player.call(rooms.ListMyRooms, request)
        list_ms = 1000 * (time.perf_counter() - began)
        if listed.your_turn_count != turns or not site.holds(ALL_WAIT):
            sys.exit("the list is wrong, or a waiting match has been loaded")
        return Figures(start_seconds, resident_mib(site.pid), list_ms)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parlour", type=Path, help="the binary to measure")
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 10), metavar="1..9")
    arguments = parser.parse_args()
    if not arguments.parlour.is_file():
        parser.error(f"there is no binary at {arguments.parlour}")

    with tempfile.TemporaryDirectory(prefix="parlour-waiting-") as temporary:
        binary, data = arguments.parlour.resolve(), Path(temporary)

        def report(size: int) -> Figures:
            runs = [measure(binary, data, ann, min(size, PLAYED)) for _ in range(arguments.runs)]
            found = Figures(*map(statistics.median, zip(*map(astuple, runs), strict=True)))
            print(f"{size:>16,}" + "".join(f"{it:>16.2f}" for it in astuple(found)), flush=True)
            return found

        with running(binary, data) as site:
            ann = guest(site, "Ann")
        print("".join(f"{it:>16}" for it in ["waiting matches", "start s", "MiB", "my rooms ms"]))
        empty = full = report(0)
        with running(binary, data) as site:
            play_openings(site, ann)
        for size in SIZES:
            with running(binary, data) as site:
                copy_up_to(site, size)
                check_a_copy(site, ann)
            full = report(size)

    targets = [
        ("memory", full.memory_mib - empty.memory_mib, MOST_FURTHER_MIB, "MiB"),
        ("start", full.start_seconds - empty.start_seconds, MOST_FURTHER_START_SECONDS, "s"),
    ]
    missed = [target for target in targets if target[1] > target[2]]
    for name, growth, most, unit in missed:
        print(f"missed: the {name} grows by {growth:.2f} {unit}, over {most}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
