import {
  create,
  type DescMessage,
  type DescMethod,
  fromBinary,
  type MessageInitShape,
  type MessageShape,
  toBinary,
} from "@bufbuild/protobuf";
import { Code, ConnectError, type Transport } from "@connectrpc/connect";
import { hasCode, reasonOf } from "../errors";
import type { Session } from "../session";
import type { Bridge } from "./bridge";

type Method<I, O> = DescMethod & { input: I; output: O };

/** Lets generated Connect clients call over the bridge, with the session's token. */
export function createTransport(
  bridge: Pick<Bridge, "call">,
  session: Pick<Session, "epoch" | "token" | "renew">,
): Transport {
  async function* exchange<I extends DescMessage, O extends DescMessage>(
    method: Method<I, O>,
    input: MessageInitShape<I>,
    signal: AbortSignal | undefined,
  ): AsyncGenerator<MessageShape<O>> {
    const path = `/${method.parent.typeName}/${method.name}`;
    const request = toBinary<I>(method.input, create<I>(method.input, input));
    const epoch = session.epoch.get();
    for (let renewed = false; ; renewed = true) {
      const token = await session.token();
      // What one player asked for is never done in another's name.
      if (session.epoch.get() !== epoch)
        throw new ConnectError("the session has ended", Code.Aborted);
      try {
        for await (const bytes of bridge.call({ method: path, request, token, signal })) {
          renewed = false;
          yield fromBinary<O>(method.output, bytes);
        }
        return;
      } catch (error) {
        if (renewed || !needsNewToken(error)) throw error;
        await session.renew();
      }
    }
  }

  const envelope = <M extends DescMethod>(method: M) => ({
    method,
    service: method.parent,
    header: new Headers(),
    trailer: new Headers(),
  });

  return {
    async unary(method, signal, _timeoutMs, _header, input) {
      const message = await first(exchange(method, input, signal));
      return { ...envelope(method), stream: false, message };
    },
    async stream(method, signal, _timeoutMs, _header, input) {
      const message = exchange(method, await first(input), signal);
      return { ...envelope(method), stream: true, message };
    },
  };
}

/** A wrong password is unauthenticated too, and sending it again would count as another failure. */
function needsNewToken(error: unknown): boolean {
  return hasCode(error, Code.Unauthenticated) && (reasonOf(error) ?? "BAD_TOKEN") === "BAD_TOKEN";
}

async function first<T>(messages: AsyncIterable<T>): Promise<T> {
  for await (const message of messages) return message;
  throw new ConnectError("a message is missing", Code.Internal);
}
