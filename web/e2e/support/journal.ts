import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { call } from "./rpc";

/** Fills the journal, without a browser: in each match the first seat moves, and the second resigns. */
export async function playShortMatches(count: number, game: string, variant: string) {
  const { accessToken: token } = await call(AccountService.method.startGuest, {});
  const rooms = RoomService.method;
  for (let match = 0; match < count; match++) {
    const { room, ticket } = await call(rooms.createRoom, { game, seats: 2, variant }, token);
    const second = await call(rooms.joinRoom, { code: room?.code, newSeat: true }, token);
    const first = { roomId: room?.id, ticket };
    await call(rooms.startMatch, first, token);
    const moves = (await call(rooms.getRoom, first, token)).room?.legalMoves ?? [];
    await call(rooms.makeMove, { ...first, position: 0, move: moves[0] }, token);
    await call(rooms.resign, { ...first, ticket: second.ticket }, token);
    for (const seat of [second.ticket, ticket]) {
      await call(rooms.leaveRoom, { ...first, ticket: seat }, token);
    }
  }
}
