"""Times the calls behind the statistics, leaderboard and history pages, at a million matches.

It starts `parlour up`, seeds its database with million.sql, and calls the gateway over gRPC. The
exit code is 1 if a call's median misses the target.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import grpc
from parlour.accounts.v1 import accounts_pb2, accounts_pb2_grpc
from parlour.accounts.v1 import admin_pb2 as accounts_admin
from parlour.accounts.v1.admin_pb2_grpc import AccountAdminServiceStub
from parlour.common.v1.figures_pb2 import Period
from parlour.friends.v1.admin_pb2 import CountBlocksRequest
from parlour.friends.v1.admin_pb2_grpc import FriendAdminServiceStub
from parlour.lobby.v1.admin_pb2 import CountIgnoresRequest, GetWaitingTimesRequest
from parlour.lobby.v1.admin_pb2_grpc import LobbyAdminServiceStub
from parlour.rooms.v1 import matches_pb2, runs_pb2, statistics_pb2
from parlour.rooms.v1.admin_pb2 import GetPlayFiguresRequest
from parlour.rooms.v1.admin_pb2_grpc import RoomAdminServiceStub
from parlour.rooms.v1.matches_pb2_grpc import MatchServiceStub
from parlour.rooms.v1.runs_pb2_grpc import RunServiceStub
from parlour.rooms.v1.statistics_pb2_grpc import StatisticsServiceStub

TARGET_MS = 50.0
LARGEST_PAGE = 100
PATIENCE_SECONDS = 300
ADMIN = "bench-admin"
PASSWORD = "correct horse battery"
PLAYERS = {"heaviest": "player1", "ordinary": "player20000"}
# A developer's own settings could point at a real database.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name in ("PATH", "HOME", "TMPDIR", "PARLOUR_POSTGRES_BIN")
} | {"PARLOUR_LOG": "error", "PARLOUR_REST_RATE": "off", "PARLOUR_CALL_RATE": "off"}


@dataclass
class Site:
    binary: Path
    data: Path
    channel: grpc.Channel
    pid: int

    def psql(self, *arguments: str) -> str:
        pid_file = (self.data / "postgres/data/postmaster.pid").read_text().splitlines()
        port, socket_folder = pid_file[3:5]
        url = f"postgres://parlour@localhost:{port}/postgres?host={socket_folder}"
        # Homebrew keeps psql off PATH, but Postgres knows where its own programs are.
        postgres = (self.data / "postgres/data/postmaster.opts").read_text().split(' "')[0]
        command = [str(Path(postgres).with_name("psql")), url, "-XAtq", *arguments]
        settings = ENVIRONMENT | {"PARLOUR": str(self.binary), "PARLOUR_DATABASE_URL": url}
        done = subprocess.run(command, env=settings, stdout=subprocess.PIPE, text=True)
        if done.returncode:
            sys.exit(f"psql failed in {self.data}")
        return done.stdout.strip()

    def holds(self, condition: str) -> bool:
        return self.psql("-c", f"select {condition}") == "t"

    def log_in(self, name: str) -> "Caller":
        accounts = accounts_pb2_grpc.AccountServiceStub(self.channel)
        request = accounts_pb2.LoginRequest(login=name, password=PASSWORD)
        return Caller(accounts.Login(request, timeout=PATIENCE_SECONDS).access_token)


@dataclass
class Caller:
    token: str

    def call(self, rpc: Callable[..., Any], request: Any) -> Any:
        metadata = [("authorization", f"Bearer {self.token}")]
        return rpc(request, metadata=metadata, timeout=PATIENCE_SECONDS)


@dataclass
class Case:
    name: str
    caller: Caller
    rpc: Callable[..., Any]
    request: Any
    # An empty answer would be quick for nothing.
    is_full: Callable[[Any], object]

    def time_ms(self) -> float:
        start = time.perf_counter()
        answer = self.caller.call(self.rpc, self.request)
        elapsed = time.perf_counter() - start
        if not self.is_full(answer):
            sys.exit(f"{self.name}: the answer lacks what was seeded")
        return 1000 * elapsed

    def first_and_last_page(self) -> Iterator["Case"]:
        yield self
        request = type(self.request)()
        request.CopyFrom(self.request)
        pages = 1
        while token := self.caller.call(self.rpc, request).next_page_token:
            request.page_token = token
            pages += 1
        if pages > 1:
            yield Case(f"{self.name}, page {pages}", self.caller, self.rpc, request, self.is_full)


@contextmanager
def running(binary: Path, data: Path) -> Iterator[Site]:
    command = [str(binary), "up", "--listen=127.0.0.1:0", f"--data={data}"]
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            ready = re.search(r"http://(\S+)", server.stdout.readline())
            if not ready:
                sys.exit("parlour up printed no address")
            with grpc.insecure_channel(ready[1], [("grpc.enable_http_proxy", 0)]) as channel:
                yield Site(binary, data, channel, server.pid)
        finally:
            server.terminate()


def seed_if_needed(site: Site) -> None:
    if site.holds(f"exists (select from accounts.players where name = '{ADMIN}')"):
        if site.holds("exists (select from rooms.summaries)"):
            return
        sys.exit(f"the seeding of {site.data} was cut short; delete that folder")
    if site.holds("exists (select from accounts.players) or exists (select from rooms.matches)"):
        sys.exit(f"{site.data} holds players or matches, and only a throwaway site may be seeded")
    print("seeding a million matches", file=sys.stderr)
    start = time.monotonic()
    account = [f"--username={ADMIN}", "--email=admin@example.org", f"--password={PASSWORD}"]
    create = [str(site.binary), "admin", "create", f"--data={site.data}", *account]
    subprocess.run(create, env=ENVIRONMENT, check=True, stdout=subprocess.DEVNULL)
    site.psql("-f", str(Path(__file__).with_name("million.sql")))
    print(f"seeded in {time.monotonic() - start:.0f} s", file=sys.stderr)


def settle(site: Site) -> None:
    """Waits until the services have stored the figures of past days, as they do each night."""
    recent = "where day >= (now() at time zone 'UTC' - interval '1 day 2 minutes')::date"
    closed = " and ".join(
        f"exists (select from {table} {recent})"
        for table in ("rooms.daily_play", "lobby.daily_durations")
    )
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not site.holds(closed):
        if time.monotonic() > deadline:
            sys.exit("the figures of past days were not stored")
        time.sleep(1)
    site.psql("-c", "vacuum analyze rooms.daily_play, rooms.daily_durations, lobby.daily_durations")


def player_cases(site: Site, who: str, name: str) -> Iterator[Case]:
    player = site.log_in(name)
    accounts = accounts_pb2_grpc.AccountServiceStub(site.channel)
    records, matches = StatisticsServiceStub(site.channel), MatchServiceStub(site.channel)

    def case(what: str, rpc: Callable[..., Any], request: Any, field: str) -> Case:
        def is_full(answer: Any) -> bool:
            return field in [present.name for present, _ in answer.ListFields()]

        return Case(f"{who}: {what}", player, rpc, request, is_full)

    yield case("GetMe", accounts.GetMe, accounts_pb2.GetMeRequest(), "account")
    tallies = statistics_pb2.GetStatisticsRequest()
    yield case("GetStatistics", records.GetStatistics, tallies, "games")

    games = [record.game for record in player.call(records.GetStatistics, tallies).games]
    # The last game is a rare one, if the player has more than one.
    for game in ("", games[-1]):
        history = statistics_pb2.ListPastMatchesRequest(game=game, page_size=LARGEST_PAGE)
        what = f"ListPastMatches, {game or 'all games'}"
        yield from case(what, records.ListPastMatches, history, "matches").first_and_last_page()

    past = player.call(records.ListPastMatches, history).matches
    ids = {seat.player_id for match in past for seat in match.seats if seat.player_id}
    names = accounts_pb2.GetPlayersRequest(player_ids=sorted(ids)[:LARGEST_PAGE])
    yield case("GetPlayers", accounts.GetPlayers, names, "players")
    replay = matches_pb2.GetMatchRequest(match_id=past[-1].match_id)
    what = f"{who}: GetMatch, {past[-1].game}"
    yield Case(what, player, matches.GetMatch, replay, lambda answer: answer.match.verified)
    moves = len(player.call(matches.GetMatch, replay).match.moves)
    frame = matches_pb2.GetFrameRequest(match_id=replay.match_id, position=moves)
    yield case("GetFrame", matches.GetFrame, frame, "view_json")


def leaderboard_cases(site: Site, today: datetime) -> Iterator[Case]:
    records, runs = StatisticsServiceStub(site.channel), RunServiceStub(site.channel)
    # The last place is the costliest to count.
    last = """select name from rooms.best_runs join accounts.players on players.id = player_id
              where contest = '' order by elapsed_ms desc limit 1"""
    player = site.log_in(site.psql("-c", last))

    ratings = statistics_pb2.GetLeaderboardRequest(game="connectfour", page_size=LARGEST_PAGE)
    case = Case("GetLeaderboard", player, records.GetLeaderboard, ratings, lambda it: it.standings)
    yield from case.first_and_last_page()
    contests = runs_pb2.GetContestsRequest(game="mines")
    yield Case("GetContests", player, runs.GetContests, contests, lambda it: it.ranked)
    for what, day in (("ranked", ""), ("daily", today.date().isoformat())):
        best = runs_pb2.ListBestRunsRequest(game="mines", day=day, page_size=LARGEST_PAGE)
        case = Case(f"ListBestRuns, {what}", player, runs.ListBestRuns, best, lambda it: it.runs)
        yield from case.first_and_last_page()


def admin_cases(site: Site, today: datetime, days: int) -> Iterator[Case]:
    admin, lobby = site.log_in(ADMIN), LobbyAdminServiceStub(site.channel)
    end = today + timedelta(days=1)
    period = Period()
    period.start_time.FromDatetime(end - timedelta(days=days))
    period.end_time.FromDatetime(end)

    def case(what: str, rpc: Callable[..., Any], ask: Any, is_full: Callable[[Any], Any]) -> Case:
        return Case(f"admin, {days} d: {what}", admin, rpc, ask, is_full)

    yield case(
        "GetPlayFigures",
        RoomAdminServiceStub(site.channel).GetPlayFigures,
        GetPlayFiguresRequest(period=period),
        lambda it: len(it.between_turns.days) == len(it.finished.days) == days,
    )
    yield case(
        "GetSignUps",
        AccountAdminServiceStub(site.channel).GetSignUps,
        accounts_admin.GetSignUpsRequest(period=period),
        lambda it: len(it.guests.days) == days,
    )
    waits = GetWaitingTimesRequest(period=period)
    yield case(
        "GetWaitingTimes", lobby.GetWaitingTimes, waits, lambda it: len(it.matched.days) == days
    )
    ignores = CountIgnoresRequest(period=period, page_size=LARGEST_PAGE)
    yield case("CountIgnores", lobby.CountIgnores, ignores, lambda it: it.players)
    blocks = CountBlocksRequest(period=period, page_size=LARGEST_PAGE)
    count_blocks = FriendAdminServiceStub(site.channel).CountBlocks
    yield case("CountBlocks", count_blocks, blocks, lambda it: it.players)


def cases(site: Site) -> Iterator[Case]:
    # The day of the seeding, which is over if the folder was kept.
    last_day = "select (max(created_at) at time zone 'UTC')::date from accounts.players"
    today = datetime.fromisoformat(site.psql("-c", f"{last_day} where name = 'player100000'"))
    today = today.replace(tzinfo=UTC)
    for who, name in PLAYERS.items():
        yield from player_cases(site, who, name)
    yield from leaderboard_cases(site, today)
    for days in (1, 30, 365):
        yield from admin_cases(site, today, days)


def measure(site: Site, laps: int) -> list[str]:
    """Prints each case's times, and gives the names of those that miss the target."""
    sizes = """select format('%s matches, %s moves', (select count(*) from rooms.matches),
                             (select count(*) from rooms.entries where reason is null))"""
    print(site.psql("-c", sizes))
    print(f"{f'ms for {laps} calls, the first included':<56}{'median':>8}{'worst':>8}{'target':>8}")
    missed = []
    for case in cases(site):
        times = [case.time_ms() for _ in range(laps)]
        median = statistics.median(times)
        print(f"{case.name:<56}{median:>8.1f}{max(times):>8.1f}{TARGET_MS:>8.0f}", flush=True)
        if median >= TARGET_MS:
            missed.append(case.name)
    return missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parlour", type=Path, help="the binary to time")
    parser.add_argument("--data", type=Path, help="a data folder to seed once and keep")
    parser.add_argument("--laps", type=int, default=21, help="calls of each kind")
    arguments = parser.parse_args()
    if arguments.laps < 1:
        parser.error("--laps must be at least 1")
    if not arguments.parlour.is_file():
        parser.error(f"there is no binary at {arguments.parlour}")

    with tempfile.TemporaryDirectory(prefix="parlour-pages-") as temporary:
        binary, data = arguments.parlour.resolve(), (arguments.data or Path(temporary)).resolve()
        with running(binary, data) as site:
            seed_if_needed(site)
        with running(binary, data) as site:
            settle(site)
            missed = measure(site, arguments.laps)

    for name in missed:
        print(f"missed: {name} takes {TARGET_MS:.0f} ms or more", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
