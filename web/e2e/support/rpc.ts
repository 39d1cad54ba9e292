import { once } from "node:events";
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
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import type { Person } from "./accounts";

/** A byte for compression, and four for the length. */
const PREFIX_BYTES = 5;

/** Makes a unary gRPC call to the gateway. */
export async function call<I extends DescMessage, O extends DescMessage>(
  method: DescMethodUnary<I, O>,
  input: MessageInitShape<I>,
  token?: string,
) {
  const message = toBinary<I>(method.input, create<I>(method.input, input));
  const prefix = Buffer.alloc(PREFIX_BYTES);
  prefix.writeUInt32BE(message.length, 1);
  const session = connect(process.env.PARLOUR_E2E_URL ?? "");
  const stream = session.request({
    ":method": "POST",
    ":path": `/${method.parent.typeName}/${method.name}`,
    "content-type": "application/grpc",
    ...(token && { authorization: `Bearer ${token}` }),
  });
  stream.end(Buffer.concat([prefix, message]));
  const answer = Promise.all([once(stream, "response"), buffer(stream)]);
  const [[headers], body] = await answer.finally(() => session.close());
  if (body.length === 0) throw new Error(`${method.name}: ${headers["grpc-message"]}`);
  return fromBinary<O>(method.output, body.subarray(PREFIX_BYTES));
}

/** Logs in without a browser, and gives a function that makes unary gRPC calls as that person. */
export async function callsAs({ username: login, password }: Person) {
  const { accessToken } = await call(AccountService.method.login, { login, password });
  return <I extends DescMessage, O extends DescMessage>(
    method: DescMethodUnary<I, O>,
    input: MessageInitShape<I>,
  ) => call(method, input, accessToken);
}
