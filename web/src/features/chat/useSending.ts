import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { randomId } from "@/lib/randomId";

/** A mutation that repeats a failed request under the same id, so that it arrives only once. */
export function useSending<Request extends object>(
  send: (request: Request & { requestId: string }) => Promise<unknown>,
) {
  const unconfirmed = useRef<{ content: string; id: string }>(undefined);
  return useMutation({
    async mutationFn(request: Request) {
      const content = JSON.stringify(request);
      if (unconfirmed.current?.content !== content) {
        unconfirmed.current = { content, id: randomId() };
      }
      await send({ ...request, requestId: unconfirmed.current.id });
      unconfirmed.current = undefined;
    },
  });
}
