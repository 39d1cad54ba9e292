import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";

/** 128 random bits, which the server reads as a UUID. `randomUUID` is missing over plain HTTP. */
function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A mutation that repeats a failed request under the same id, so that it arrives only once. */
export function useSending<Request extends object>(
  send: (request: Request & { id: string }) => Promise<unknown>,
) {
  const unconfirmed = useRef<{ content: string; id: string }>(undefined);
  return useMutation({
    async mutationFn(request: Request) {
      const content = JSON.stringify(request);
      if (unconfirmed.current?.content !== content) {
        unconfirmed.current = { content, id: randomId() };
      }
      await send({ ...request, id: unconfirmed.current.id });
      unconfirmed.current = undefined;
    },
  });
}
