import { connect } from "node:http2";
import { buffer } from "node:stream/consumers";
import {
  create,
  type DescMessage,
  type DescMethodUnary,
  fromBinary,
  type MessageInitShape,
  toBinary,
} from "@bufbuild/protobuf";
import { AccountService } from "../../src/gen/parlour/accounts/v1/accounts_pb";
import { RoomService } from "../../src/gen/parlour/rooms/v1/rooms_pb";

/** A gRPC message follows a flag and its length. */
const PREFIX_BYTES = 5;

async function call<In extends DescMessage, Out extends DescMessage>(
  method: DescMethodUnary<In, Out>,
  request: MessageInitShape<In>,
  token?: string,
) {
  const message = toBinary(method.input, create(method.input, request));
  const frame = Buffer.concat([Buffer.alloc(PREFIX_BYTES), message]);
  frame.writeUInt32BE(message.length, 1);
  const session = connect(process.env.PARLOUR_E2E_URL ?? "");
  const stream = session.request({
    ":method": "POST",
    ":path": `/${method.parent.typeName}/${method.name}`,
    "content-type": "application/grpc",
    ...(token && { authorization: `Bearer ${token}` }),
  });
  let refusal: unknown;
  stream.on("response", (headers) => {
    refusal = headers["grpc-message"];
  });
  const answer = await buffer(stream.end(frame)).finally(() => session.close());
  if (answer.length < PREFIX_BYTES) throw new Error(`${method.name} failed: ${refusal}`);
  return fromBinary(method.output, answer.subarray(PREFIX_BYTES));
}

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
