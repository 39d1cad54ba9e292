import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { call } from "./rpc";

/** Fills the journal, without a browser: in each match both seats move, and the second resigns. */
export async function playShortMatches(count: number, game: string, variant: string) {
  const { accessToken: token } = await call(AccountService.method.startGuest, {});
  const rooms = RoomService.method;
  for (let match = 0; match < count; match++) {
    const { room, ticket } = await call(rooms.createRoom, { game, seats: 2, variant }, token);
    const second = await call(rooms.joinRoom, { code: room?.code, newSeat: true }, token);
    const first = { roomId: room?.id, ticket };
    await call(rooms.startMatch, first, token);
    for (const [position, seat] of [first, { ...first, ticket: second.ticket }].entries()) {
      const moves = (await call(rooms.getRoom, seat, token)).room?.legalMoves ?? [];
      await call(rooms.makeMove, { ...seat, position, move: moves[0] }, token);
    }
    await call(rooms.resign, { ...first, ticket: second.ticket }, token);
    for (const seat of [second.ticket, ticket]) {
      await call(rooms.leaveRoom, { ...first, ticket: seat }, token);
    }
  }
}
