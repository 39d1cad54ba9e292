import {
  type DescMessage,
  type DescMethod,
  fromBinary,
  type MessageShape,
  toBinary,
} from "@bufbuild/protobuf";
import type { Page } from "@playwright/test";
import { ClientFrameSchema, ServerFrameSchema } from "@/gen/parlour/gateway/v1/bridge_pb";

/** Changes what the page is told by one method, for what a test can't have the server say. */
export async function editResponses<O extends DescMessage>(
  page: Page,
  method: DescMethod & { output: O },
  edit: (response: MessageShape<O>) => void,
) {
  const path = `/${method.parent.typeName}/${method.name}`;
  await page.routeWebSocket("/ws", (socket) => {
    const server = socket.connectToServer();
    const calls = new Set<number>();
    socket.onMessage((bytes) => {
      const { callId, kind } = fromBinary(ClientFrameSchema, Buffer.from(bytes));
      if (kind.case === "start" && kind.value.method === path) calls.add(callId);
      server.send(bytes);
    });
    server.onMessage((bytes) => {
      const frame = fromBinary(ServerFrameSchema, Buffer.from(bytes));
      if (frame.response && calls.has(frame.callId)) {
        const response = fromBinary<O>(method.output, frame.response);
        edit(response);
        frame.response = toBinary<O>(method.output, response);
      }
      socket.send(Buffer.from(toBinary(ServerFrameSchema, frame)));
    });
  });
}
