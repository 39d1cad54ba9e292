"""A Parlour bot. It waits in the lobby, accepts any challenge and plays random legal moves."""

import argparse
import contextlib
import os
import random
import sys
import time
import uuid

import grpc
from parlour.lobby.v1 import lobby_pb2, lobby_pb2_grpc, offers_pb2
from parlour.messaging.v1 import chat_pb2, chat_pb2_grpc
from parlour.rooms.v1 import room_pb2, rooms_pb2, rooms_pb2_grpc

PASSING_TROUBLE = {
    grpc.StatusCode.UNAVAILABLE,  # the server is restarting
    grpc.StatusCode.DEADLINE_EXCEEDED,
    grpc.StatusCode.RESOURCE_EXHAUSTED,
    grpc.StatusCode.ABORTED,  # the match moved on while we were thinking
    grpc.StatusCode.FAILED_PRECONDITION,  # the challenge or the match has just ended
}


class Bot:
    """Remembers nothing, so after any trouble it asks the server where it was."""

    def __init__(self, channel: grpc.Channel, token: str) -> None:
        self.lobby = lobby_pb2_grpc.LobbyServiceStub(channel)
        self.rooms = rooms_pb2_grpc.RoomServiceStub(channel)
        self.chat = chat_pb2_grpc.ChatServiceStub(channel)
        self.auth = (("authorization", f"Bearer {token}"),)

    def running_room(self) -> str | None:
        mine = self.rooms.ListMyRooms(rooms_pb2.ListMyRoomsRequest(), metadata=self.auth).rooms
        return next((it.code for it in mine if it.status == room_pb2.ROOM_STATUS_PLAYING), None)

    def wait_for_match(self, queue: offers_pb2.Queue) -> None:
        self.lobby.EnterLobby(lobby_pb2.EnterLobbyRequest(queue=queue), metadata=self.auth)
        # An open WatchLobby holds our place.
        place = self.lobby.WatchLobby(lobby_pb2.WatchLobbyRequest(), metadata=self.auth)
        for offers in self.lobby.WatchOffers(lobby_pb2.WatchOffersRequest(), metadata=self.auth):
            if self.running_room():
                break
            for challenge in offers.challenges:
                if challenge.state == offers_pb2.CHALLENGE_STATE_OPEN:
                    accept = lobby_pb2.AcceptChallengeRequest(challenge_id=challenge.id)
                    self.lobby.AcceptChallenge(accept, metadata=self.auth)
        place.cancel()

    def play(self, code: str) -> None:
        joined = self.rooms.JoinRoom(rooms_pb2.JoinRoomRequest(code=code), metadata=self.auth)
        room, ticket = joined.room, joined.ticket
        self.say(room, "Good luck!")
        watch = rooms_pb2.WatchRoomRequest(room_id=room.id, ticket=ticket)
        for update in self.rooms.WatchRoom(watch, metadata=self.auth):
            if update.room.finished:
                self.say(room, "Good game!")
                leave = rooms_pb2.LeaveRoomRequest(room_id=room.id, ticket=ticket)
                self.rooms.LeaveRoom(leave, metadata=self.auth)
                return
            # A room also changes without a move, as when a spectator arrives.
            if update.room.legal_moves and update.room.position >= room.position:
                move = rooms_pb2.MakeMoveRequest(room_id=room.id, ticket=ticket)
                move.position, move.move = update.room.position, choose(update.room)
                room.position = self.rooms.MakeMove(move, metadata=self.auth).position

    def say(self, room: room_pb2.Room, text: str) -> None:
        """Says a text once a match: the server takes a repeated request id for a retry."""
        once = uuid.uuid5(uuid.UUID(room.match_id), f"{room.view_seat} {text}")
        line = chat_pb2.SendLineRequest(room_id=room.id, text=text, request_id=str(once))
        with contextlib.suppress(grpc.RpcError):  # play goes on while the chat is down
            self.chat.SendLine(line, metadata=self.auth)


def choose(room: room_pb2.Room) -> str:
    """Put your own play here. `room.view_json` has all that this seat may see."""
    return random.choice(room.legal_moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", help="a game's id, such as connectfour")
    parser.add_argument("--server", default="127.0.0.1:8080", metavar="HOST:PORT")
    args = parser.parse_args()
    token = os.environ.get("PARLOUR_TOKEN") or sys.exit("Set PARLOUR_TOKEN to an API token.")
    bot = Bot(grpc.insecure_channel(args.server), token)
    while True:
        try:
            if code := bot.running_room():
                bot.play(code)
            else:
                bot.wait_for_match(offers_pb2.Queue(game=args.game))
        except grpc.RpcError as error:
            print(f"{error.code().name}: {error.details()}", file=sys.stderr)
            if error.code() not in PASSING_TROUBLE:
                sys.exit(1)
            time.sleep(1)


if __name__ == "__main__":
    main()
