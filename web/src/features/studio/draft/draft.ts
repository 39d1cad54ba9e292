import { Code } from "@connectrpc/connect";
import * as v from "valibot";
import { callError, hasCode, reasonOf } from "@/api/errors";
import {
  FileKind,
  type File as Listed,
  type Draft as Listing,
} from "@/gen/parlour/studio/v1/studio_pb";
import { createStore } from "@/lib/store";
import { backoff } from "@/lib/time";
import { type Content, isSame } from "./content";

/** The pause in typing after which it is saved, and the longest that typing puts a save off. */
const PAUSE_MS = 300;
const LONGEST_WAIT_MS = 5000;

interface Saved {
  revision: bigint;
  path: string;
}

interface Sent {
  path: string;
  content: Content;
}

export interface DraftServer {
  list(): Promise<Listing>;
  read(file: Listed): Promise<Content>;
  write(revision: bigint, path: string, content: Content): Promise<Saved>;
}

/** Where unsaved changes outlast a reload. */
export interface Backup {
  read(): string | undefined;
  write(json: string | undefined): void;
}

/** A file that was changed both here and elsewhere. */
export interface Conflict {
  path: string;
  mine: Content;
  /** Absent if it was deleted. */
  theirs: Content | undefined;
}

export interface DraftState {
  /** What the server has. Absent until it has been read. */
  listing: Listing | undefined;
  /** The texts and sheets by their paths, with the unsaved changes. */
  contents: ReadonlyMap<string, Content>;
  isSaved: boolean;
  conflict: Conflict | undefined;
  /** Why reading or saving has failed. */
  error: unknown;
}

/** An unsaved change, with what the file held when the change began. */
interface Edit {
  base?: Content | undefined;
  content: Content;
}

const Kept = v.union([v.string(), v.array(v.array(v.string()))]);
const KeptEdits = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.tuple([v.string(), v.object({ base: v.optional(Kept), content: Kept })])),
);

const isTemporary = (error: unknown) =>
  hasCode(error, Code.Unavailable) ||
  (hasCode(error, Code.ResourceExhausted) && !isRefusedFile(error));

const isRefusedFile = (error: unknown) =>
  ["BAD_FIELD", "BAD_PATH", "BAD_FILE", "FILE_TOO_LARGE", "STUDIO_FULL"].includes(
    reasonOf(error) ?? "",
  );

/**
 * A game's draft as one tab sees it, which saves itself. An edit is saved only over the content
 * that it began from. Anything else is a conflict, for the designer to decide.
 */
export class Draft {
  readonly state = createStore<DraftState>({
    listing: undefined,
    contents: new Map(),
    isSaved: true,
    conflict: undefined,
    error: undefined,
  });
  #listing: Listing | undefined;
  #stored = new Map<string, Content>();
  readonly #edits: Map<string, Edit>;
  /** The last save, until the draft has been read after it. */
  #sent: Sent | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #typingSince: number | undefined;
  #failures = 0;
  #isOpen = false;

  constructor(
    private readonly server: DraftServer,
    private readonly backup: Backup,
  ) {
    const kept = v.safeParse(KeptEdits, backup.read());
    this.#edits = new Map(kept.success ? kept.output : []);
  }

  /** Reads the draft, and gives the function that closes it. Saving goes on until it is done. */
  open(): () => void {
    this.#isOpen = true;
    void this.refresh();
    return () => {
      this.#isOpen = false;
      void this.save();
    };
  }

  edit(path: string, content: Content) {
    const { base } = this.#edits.get(path) ?? { base: this.#stored.get(path) };
    this.#edits.set(path, { base, content });
    this.#publish();
    this.#typingSince ??= Date.now();
    this.#saveAfter(Date.now() - this.#typingSince < LONGEST_WAIT_MS ? PAUSE_MS : 0);
  }

  /** Saves at once. A failure goes to the state. */
  save(): Promise<void> {
    this.#backUp();
    return this.#keepUp(() => this.#saveEdits());
  }

  /** Takes over what other tabs have saved, and then saves. */
  refresh(): Promise<void> {
    return this.#keepUp(() => this.#read().then(() => this.#saveEdits()));
  }

  /** Settles the conflict. */
  keep(side: "mine" | "theirs"): Promise<void> {
    const conflict = this.#conflict();
    if (conflict && side === "theirs") this.#edits.delete(conflict.path);
    if (conflict && side === "mine") {
      this.#edits.set(conflict.path, { base: conflict.theirs, content: conflict.mine });
    }
    this.#publish();
    return this.save();
  }

  hasUnsaved(path: string): boolean {
    return this.#edits.has(path);
  }

  /** Saves everything, runs a call that needs the draft's revision, and reads what it has left. */
  change<T>(call: (revision: bigint) => Promise<T>): Promise<T> {
    return this.#change(() => this.#saveEdits(), call);
  }

  /**
   * As `change`, for a call that replaces or removes these files, or all. An edit that the server
   * refuses doesn't stop it, and is dropped with its file.
   */
  async replace<T>(
    paths: readonly string[] | "all",
    call: (revision: bigint) => Promise<T>,
  ): Promise<T> {
    const result = await this.#change(
      () => this.#saveAccepted(),
      async (revision) => {
        const answer = await call(revision);
        if (paths === "all") this.#edits.clear();
        else for (const path of paths) this.#edits.delete(path);
        return answer;
      },
    );
    await this.save();
    return result;
  }

  #change<T>(save: () => Promise<unknown>, call: (revision: bigint) => Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      try {
        await save();
        if (!this.#listing || this.#conflict()) {
          throw callError({ code: Code.Aborted, reason: "STALE_REVISION", message: "a conflict" });
        }
        return await call(this.#listing.revision);
      } finally {
        // The call's own result matters more, and the next refresh reads it again.
        await this.#read().catch(() => this.#saveAfter(0, () => this.refresh()));
      }
    });
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #saveAfter(ms: number, task = () => this.save()) {
    clearTimeout(this.#timer);
    if (this.#isOpen || this.#edits.size > 0) this.#timer = setTimeout(task, ms);
  }

  async #keepUp(task: () => Promise<void>) {
    this.#typingSince = undefined;
    try {
      await this.#inTurn(task);
      this.#failures = 0;
      this.#publish({ error: undefined });
    } catch (error) {
      this.#publish({ error });
      if (isTemporary(error)) this.#saveAfter(backoff(this.#failures++), () => this.refresh());
    }
    this.#backUp();
  }

  async #saveEdits() {
    const [refusal] = await this.#saveAccepted();
    if (refusal) throw refusal;
  }

  /** Saves each file that the server takes, and gives its refusals of the others. */
  async #saveAccepted(): Promise<unknown[]> {
    if (this.#sent) await this.#read();
    const refusals: unknown[] = [];
    for (const path of [...this.#edits.keys()]) {
      try {
        await this.#saveEdit(path);
      } catch (error) {
        if (!isRefusedFile(error)) throw error;
        this.#sent = undefined;
        refusals.push(error);
      }
    }
    return refusals;
  }

  async #saveEdit(path: string): Promise<void> {
    const edit = this.#edits.get(path);
    if (!edit || !this.#listing || this.#isInConflict(path, edit)) return;
    const { revision } = this.#listing;
    this.#sent = { path, content: edit.content };
    try {
      const saved = await this.server.write(revision, path, edit.content);
      await this.#read(saved);
    } catch (error) {
      if (reasonOf(error) !== "STALE_REVISION") throw error;
      await this.#read();
      if (this.#listing.revision === revision) throw error;
      await this.#saveEdit(path);
    }
  }

  /** `saved` is the answer to the last save. If none has followed it, the file needn't be read. */
  async #read(saved?: Saved) {
    const listing = await this.server.list();
    const sent = this.#sent;
    const contentOf = (file: Listed) => {
      const isOwn = saved?.revision === listing.revision && saved.path === file.path;
      const known = this.#listing?.files.find(({ path }) => path === file.path);
      const kept = known?.hash === file.hash ? this.#stored.get(file.path) : undefined;
      return (isOwn ? sent?.content : kept) ?? this.server.read(file);
    };
    const files = listing.files.filter(({ kind }) => kind !== FileKind.PICTURE);
    const read = files.map(async (file) => [file.path, await contentOf(file)] as const);
    this.#stored = new Map(await Promise.all(read));
    this.#listing = listing;
    this.#sent = undefined;
    if (sent) this.#confirm(sent, saved?.path ?? sent.path);
    for (const [path, { content }] of this.#edits) {
      if (isSame(content, this.#stored.get(path))) this.#edits.delete(path);
    }
    this.#publish();
  }

  /**
   * What was typed during a save begins from that save, even if its answer was lost. A workbook is
   * stored under another path.
   */
  #confirm(sent: Sent, storedAs: string) {
    const edit = this.#edits.get(sent.path);
    if (!edit || !isSame(this.#stored.get(storedAs), sent.content)) return;
    this.#edits.delete(sent.path);
    this.#edits.set(storedAs, { base: sent.content, content: edit.content });
  }

  #isInConflict(path: string, { base }: Edit): boolean {
    return !isSame(base, this.#stored.get(path));
  }

  #conflict(): Conflict | undefined {
    const [path, edit] = [...this.#edits].find((entry) => this.#isInConflict(...entry)) ?? [];
    if (!this.#listing || !path || !edit) return undefined;
    return { path, mine: edit.content, theirs: this.#stored.get(path) };
  }

  #backUp() {
    this.backup.write(this.#edits.size > 0 ? JSON.stringify([...this.#edits]) : undefined);
  }

  #publish(more?: Pick<DraftState, "error">) {
    const edited = [...this.#edits].map(([path, { content }]) => [path, content] as const);
    this.state.set({
      ...this.state.get(),
      listing: this.#listing,
      contents: new Map([...this.#stored, ...edited]),
      isSaved: edited.length === 0,
      conflict: this.#conflict(),
      ...more,
    });
  }
}
