import { Code } from "@connectrpc/connect";
import { fieldsOf, isText, readFields } from "@/lib/fields";
import { ShapeError } from "@/lib/shapeError";
import type { Grant } from "./backend";
import { callError, unavailable } from "./errors";
import type { SessionApi } from "./session";
import { inTurn } from "./turns";

const WAIT_MS = 15_000;
const SHARED_NAME = "parlour.session";

function refusal(status: number, body: string) {
  const { reason, message } = fieldsOf(readFields(body).error);
  const said = isText(message)
    ? { reason: isText(reason) ? reason : "", message }
    : { reason: "", message: `HTTP ${status}` };
  if (status >= 500) return callError({ ...said, code: Code.Unavailable });
  return callError({
    ...said,
    code: status === 429 ? Code.ResourceExhausted : Code.PermissionDenied,
  });
}

async function post(path: string, body: object): Promise<string> {
  const answer = await fetch(`/api/session${path}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(WAIT_MS),
  })
    .then(async (response) => ({ response, text: await response.text() }))
    .catch(() => undefined);
  if (!answer) throw unavailable("the gateway did not answer");
  if (!answer.response.ok) throw refusal(answer.response.status, answer.text);
  return answer.text;
}

function readGrant(json: string): Grant {
  const { access_token: accessToken, expires_in_seconds: seconds, player } = readFields(json);
  const { id, name, registered } = fieldsOf(player);
  const hasToken = isText(accessToken) && typeof seconds === "number" && seconds >= 1;
  const hasPlayer = isText(id) && isText(name) && typeof registered === "boolean";
  if (!hasToken || !hasPlayer) throw new ShapeError("the session lacks its token or its player");
  return { accessToken, expiresInSeconds: seconds, player: { id, name, registered } };
}

/** The gateway's cookie routes. `onAnnounced` hears what the browser's other tabs announce. */
export function connectSessionApi(onAnnounced: () => void): SessionApi {
  const tabs = new BroadcastChannel(SHARED_NAME);
  tabs.onmessage = onAnnounced;
  let last: Promise<unknown> = Promise.resolve();

  /**
   * Tabs take turns too: two that open together share one guest, and none makes a new guest while
   * a log-in, which ends the old one's session, is under way.
   */
  function postInTurn(path: string, body: object): Promise<string> {
    const answer = last.then(() => inTurn(SHARED_NAME, WAIT_MS, () => post(path, body)));
    last = answer.catch(() => undefined);
    return answer;
  }

  return {
    enter: () => postInTurn("", {}).then(readGrant),
    logIn: (login, password) => postInTurn("/login", { login, password }).then(readGrant),
    enterByLink: (token) => postInTurn("/device", { token }).then(readGrant),
    logOut: async (everywhere) => void (await postInTurn("/logout", { everywhere })),
    announce: () => tabs.postMessage("renew"),
  };
}
