"""examples/bot.py, as a process of its own, against a person who challenges it."""

import contextlib
import random
import signal
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

import pytest
from parlour.accounts.v1 import accounts_pb2, api_tokens_pb2, api_tokens_pb2_grpc
from parlour.common.v1 import scope_pb2
from parlour.lobby.v1 import lobby_pb2, lobby_pb2_grpc, offers_pb2
from parlour.messaging.v1 import chat_pb2, chat_pb2_grpc
from parlour.rooms.v1 import (
    matches_pb2,
    matches_pb2_grpc,
    rooms_pb2,
    rooms_pb2_grpc,
)

from .server import ENVIRONMENT, PASSWORD, PATIENCE_SECONDS, ROOT, Person, Server, eventually


def bot_account(server: Server, name: str) -> Person:
    """A declared bot, with an API token in place of its access token."""
    owner = server.member(name)
    owner.call(server.accounts.DeclareBot, accounts_pb2.DeclareBotRequest())
    login = accounts_pb2.LoginRequest(login=name, password=PASSWORD)
    owner.token = server.accounts.Login(login).access_token
    scopes = [scope_pb2.SCOPE_PLAY, scope_pb2.SCOPE_SOCIAL]
    request = api_tokens_pb2.CreateApiTokenRequest(name="example", scopes=scopes)
    tokens = api_tokens_pb2_grpc.ApiTokenServiceStub(server.channel)
    return Person(owner.id, name, owner.call(tokens.CreateApiToken, request).secret)


@contextlib.contextmanager
def running_bot(
    server: Server, token: str, game: str, stderr: int | None = None
) -> Iterator[subprocess.Popen[str]]:
    command = [sys.executable, f"{ROOT}/examples/bot.py", game, "--server", server.address]
    environment = {**ENVIRONMENT, "PARLOUR_TOKEN": token}
    with subprocess.Popen(command, env=environment, stderr=stderr, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


class Challenger:
    """A guest who finds the bot in the lobby, and sits down with it."""

    def __init__(self, server: Server, bot: Person, game: str) -> None:
        self.server, self.person = server, server.guest("Ada")
        self.rooms = rooms_pb2_grpc.RoomServiceStub(server.channel)
        call, lobby = self.person.call, lobby_pb2_grpc.LobbyServiceStub(server.channel)
        call(lobby.EnterLobby, lobby_pb2.EnterLobbyRequest(queue=offers_pb2.Queue(game=game)))
        places = call(lobby.WatchLobby, lobby_pb2.WatchLobbyRequest())
        others = (place for update in places for place in update.others)
        next(it for it in others if (it.player.id, it.queue.game) == (bot.id, game))
        call(lobby.SendChallenge, lobby_pb2.SendChallengeRequest(player_ids=[bot.id]))
        offers = call(lobby.WatchOffers, lobby_pb2.WatchOffersRequest())
        code = next(it.room_code for update in offers for it in update.challenges if it.room_code)
        places.cancel()
        offers.cancel()
        joined = call(self.rooms.JoinRoom, rooms_pb2.JoinRoomRequest(code=code))
        self.room = joined.room
        self.seat: dict[str, Any] = {"room_id": joined.room.id, "ticket": joined.ticket}

    def play(self, until_position: int = sys.maxsize) -> None:
        """Plays to the end, or to the first turn at or after a position."""
        answered = -1
        for update in self.person.call(
            self.rooms.WatchRoom, rooms_pb2.WatchRoomRequest(**self.seat)
        ):
            room = self.room = update.room
            if room.finished or (room.legal_moves and room.position >= until_position):
                return
            if room.legal_moves and room.position > answered:
                answered = room.position
                move = rooms_pb2.MakeMoveRequest(**self.seat, position=room.position)
                move.move = random.choice(room.legal_moves)
                self.person.call(self.rooms.MakeMove, move)

    def resign(self) -> None:
        self.person.call(self.rooms.Resign, rooms_pb2.ResignRequest(**self.seat))

    def chat_after_farewell(self) -> list[tuple[str, str]]:
        chat = chat_pb2_grpc.ChatServiceStub(self.server.channel)
        updates = self.person.call(chat.WatchChat, chat_pb2.WatchChatRequest(room_id=self.room.id))
        chats = ([(line.sender_name, line.text) for line in update.lines] for update in updates)
        return next(lines for lines in chats if lines and lines[-1][1] == "Good game!")

    def match(self) -> matches_pb2.Match:
        matches = matches_pb2_grpc.MatchServiceStub(self.server.channel)
        return matches.GetMatch(matches_pb2.GetMatchRequest(match_id=self.room.match_id)).match


def own_moves(match: matches_pb2.Match, bot: Person) -> list[int]:
    """The positions at which the bot moved itself, with no stand-in."""
    return [
        position
        for position, move in enumerate(match.moves)
        if match.seats[move.seat].player_id == bot.id and move.mover == matches_pb2.MOVER_PLAYER
    ]


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=lambda how: how.name)
def test_it_finishes_a_match_across_a_restart_and_waits_for_the_next(
    server: Server, how: signal.Signals
) -> None:
    bot = bot_account(server, f"Robot{how}")
    with running_bot(server, bot.token, "connectfour") as process:
        ada = Challenger(server, bot, "connectfour")
        ada.play(until_position=2)
        server.stop(how)
        server.start()
        restart = ada.room.position

        def is_back() -> bool:
            room = ada.person.call(ada.rooms.GetRoom, rooms_pb2.GetRoomRequest(**ada.seat)).room
            return all(seat.connected for seat in room.seats)

        # Ada holds her move, so that a slow machine can't bring in a stand-in.
        eventually("the bot is back at the table", is_back)
        ada.play()

        match = ada.match()
        assert (match.ending.reason, match.verified) == (matches_pb2.END_REASON_PLAYED_OUT, True)
        assert min(own_moves(match, bot)) < restart < max(own_moves(match, bot))
        assert ada.chat_after_farewell() == [(bot.name, "Good luck!"), (bot.name, "Good game!")]
        assert [seat.name for seat in ada.room.seats if seat.bot_account] == [bot.name]
        assert Challenger(server, bot, "connectfour").room.id != ada.room.id
        assert process.poll() is None


def test_it_plays_every_game_that_has_opponents(server: Server) -> None:
    games = [game.id for game in server.games() if game.max_seats > 1]
    assert len(games) >= 5
    for game in games:
        bot = bot_account(server, f"{game}Robot")
        with running_bot(server, bot.token, game):
            ada = Challenger(server, bot, game)
            ada.play(until_position=40)
            if not ada.room.finished:
                ada.resign()
            assert own_moves(ada.match(), bot), game
            assert ada.chat_after_farewell()[-1] == (bot.name, "Good game!")


def test_it_stops_with_the_cause_when_its_token_is_no_good(server: Server) -> None:
    with running_bot(server, "parlour_mistyped", "connectfour", subprocess.PIPE) as process:
        _, complaint = process.communicate(timeout=PATIENCE_SECONDS)
    assert process.returncode == 1
    assert "UNAUTHENTICATED" in complaint
