import { fromBinary, toBinary } from "@bufbuild/protobuf";
import type { Page } from "@playwright/test";
import { ClientFrameSchema, ServerFrameSchema } from "@/gen/parlour/gateway/v1/bridge_pb";
import { WatchRoomResponseSchema } from "@/gen/parlour/rooms/v1/rooms_pb";

/** The most characters that a code has, each the widest of its alphabet. */
export const WIDEST_CODE = "WWWWWWWW";

/** Codes are random, so this rewrites the code of every room that the page watches. */
export async function showCodesAs(page: Page, code: string) {
  await page.routeWebSocket("/ws", (socket) => {
    const server = socket.connectToServer();
    const watches = new Set<number>();
    socket.onMessage((bytes) => {
      const { callId, kind } = fromBinary(ClientFrameSchema, Buffer.from(bytes));
      if (kind.case === "start" && kind.value.method.endsWith("/WatchRoom")) watches.add(callId);
      server.send(bytes);
    });
    server.onMessage((bytes) => {
      const frame = fromBinary(ServerFrameSchema, Buffer.from(bytes));
      if (frame.response && watches.has(frame.callId)) {
        const response = fromBinary(WatchRoomResponseSchema, frame.response);
        if (response.room) response.room.code = code;
        frame.response = toBinary(WatchRoomResponseSchema, response);
      }
      socket.send(Buffer.from(toBinary(ServerFrameSchema, frame)));
    });
  });
}
