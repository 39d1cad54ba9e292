import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { randomId } from "@/lib/randomId";
import { tabStorage } from "@/lib/storage";
import type { Draft } from "./useDraft";

const ID_LENGTH = randomId().length;

/**
 * A mutation that repeats a failed request under the same id, so that it arrives only once. If the
 * request holds a `draft`, that is so after a reload too, and only success empties the draft.
 */
export function useSending<Request extends object>(
  send: (request: Request & { requestId: string }) => Promise<unknown>,
  draft?: Draft,
) {
  const [ownKey] = useState(randomId);
  const key = `unconfirmed.${draft?.key ?? ownKey}`;
  return useMutation({
    async mutationFn(request: Request) {
      const [last, content] = [tabStorage.read(key), JSON.stringify(request)];
      const requestId = last?.slice(ID_LENGTH) === content ? last.slice(0, ID_LENGTH) : randomId();
      tabStorage.write(key, requestId + content);
      await send({ ...request, requestId });
      // Here and not in a callback, since the box may have been closed by now.
      tabStorage.write(key, undefined);
      draft?.dropSent(draft.text);
    },
  });
}
