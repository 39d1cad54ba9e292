import { Code } from "@connectrpc/connect";
import { callError } from "@/api/errors";

const mebibytes = (bytes: number) => `${Number((bytes / 2 ** 20).toFixed(2))} MiB`;

/** Refuses as the server would, but before a long upload. */
export function refuseIfLarger(name: string, bytes: number, most = Number.POSITIVE_INFINITY) {
  if (bytes <= most) return;
  const message = `${name}: ${mebibytes(bytes)} > ${mebibytes(most)}`;
  throw callError({ code: Code.InvalidArgument, reason: "FILE_TOO_LARGE", message });
}
