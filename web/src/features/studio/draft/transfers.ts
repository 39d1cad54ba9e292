import { Code } from "@connectrpc/connect";
import * as v from "valibot";
import type { Identity } from "@/api/backend";
import { callError, reasonOf, unavailable } from "@/api/errors";
import { FileKind, type File as Listed } from "@/gen/parlour/studio/v1/studio_pb";
import { fieldsOf, isText, readFields } from "@/lib/fields";
import { readJson } from "@/lib/shape";
import type { Content } from "./content";

const ROOT = "/api/studio/games";
/** A request that hangs would hold up all later saves. Large uploads get longer. */
const WAIT_MS = 20_000;
const SLOWEST_BYTES_PER_MS = 20;
const DOWNLOAD_WAIT_MS = 600_000;

const CODES: Record<number, Code> = {
  401: Code.Unauthenticated,
  403: Code.PermissionDenied,
  404: Code.NotFound,
  409: Code.Aborted,
  429: Code.ResourceExhausted,
};

const Revision = v.pipe(v.union([v.string(), v.number()]), v.toBigint());
const Saved = v.object({ revision: Revision, path: v.string() });
const Sheet = v.object({ rows: v.array(v.array(v.string())) });
const Created = v.object({ game: v.string(), skipped: v.array(v.string()) });

function refusal(status: number, body: string) {
  const { reason, message } = fieldsOf(readFields(body).error);
  return callError({
    code: status >= 500 ? Code.Unavailable : (CODES[status] ?? Code.InvalidArgument),
    // A proxy in front of the gateway may have a lower limit, and gives no reason.
    reason: isText(reason) ? reason : status === 413 ? "FILE_TOO_LARGE" : "",
    message: isText(message) ? message : `HTTP ${status}`,
  });
}

const encoded = (path: string) => path.split("/").map(encodeURIComponent).join("/");

/** The gateway's routes for files, which may be larger than a call's request. */
export class Transfers {
  constructor(private readonly identity: Identity) {}

  /** A text or a sheet, of a version or with 0 of the draft. */
  async read(game: string, version: number, { path, kind }: Listed): Promise<Content> {
    const get = async (part: string) =>
      (await this.#send("GET", `/${game}/${part}/${encoded(path)}?version=${version}`)).text();
    if (kind !== FileKind.SHEET) return (await get("files")).replace(/\r\n?/g, "\n");
    try {
      return readJson(Sheet, await get("sheets")).rows;
    } catch (error) {
      // The other files must still open, and the game's diagnosis tells what is wrong with this one.
      if (reasonOf(error) === "BAD_FILE") return [];
      throw error;
    }
  }

  async write(game: string, revision: bigint, path: string, content: Content | Blob) {
    const isFile = typeof content === "string" || content instanceof Blob;
    const body = isFile
      ? new Blob([content])
      : new Blob([JSON.stringify({ rows: content })], { type: "application/json" });
    const address = `/${game}/${isFile ? "files" : "sheets"}/${encoded(path)}?revision=${revision}`;
    return readJson(Saved, await (await this.#send("PUT", address, body)).text());
  }

  async createGame(archive: Blob, requestId: string) {
    const answer = await this.#send("POST", `?request_id=${requestId}`, archive);
    return readJson(Created, await answer.text());
  }

  archive(game: string, version: number): Promise<Blob> {
    return this.#send("GET", `/${game}/archive?version=${version}`, undefined, DOWNLOAD_WAIT_MS);
  }

  async #send(method: string, address: string, body?: Blob, waitMs = WAIT_MS): Promise<Blob> {
    const attempt = async () => {
      const headers = { authorization: `Bearer ${await this.identity.token()}` };
      const signal = AbortSignal.timeout(
        waitMs + Math.round((body?.size ?? 0) / SLOWEST_BYTES_PER_MS),
      );
      try {
        const response = await fetch(ROOT + address, { method, headers, body, signal });
        return { status: response.status, content: await response.blob() };
      } catch {
        throw unavailable("the gateway did not answer");
      }
    };
    let answer = await attempt();
    if (answer.status === 401) answer = await this.identity.refresh().then(attempt);
    if (answer.status >= 400) throw refusal(answer.status, await answer.content.text());
    return answer.content;
  }
}
