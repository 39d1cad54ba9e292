import { create } from "@bufbuild/protobuf";
import { Code } from "@connectrpc/connect";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { callError, unavailable } from "@/api/errors";
import { DraftSchema, FileKind } from "@/gen/parlour/studio/v1/studio_pb";
import type { Content } from "./content";
import { type Backup, Draft, type DraftServer } from "./draft";
import { guard, unsavedDraft } from "./unsaved";

class Server implements DraftServer {
  revision = 1n;
  files = new Map<string, Content>([
    ["game.luau", "start"],
    ["rules.md", ""],
    ["cards.xlsx", [["name"]]],
  ]);
  fault: "down" | "answer lost" | undefined;
  writes = 0;
  duringWrite = () => {};

  async list() {
    const files = [...this.files].map(([path, content]) => ({
      path,
      kind: FileKind.SCRIPT,
      hash: JSON.stringify(content),
    }));
    return create(DraftSchema, { revision: this.revision, files });
  }

  async read({ path }: { path: string }) {
    return this.files.get(path) ?? "";
  }

  async write(revision: bigint, asked: string, content: Content) {
    if (this.fault === "down") throw unavailable("down");
    if (content === "too long") {
      throw callError({
        code: Code.InvalidArgument,
        reason: "FILE_TOO_LARGE",
        message: "too large",
      });
    }
    if (revision !== this.revision) {
      throw callError({ code: Code.Aborted, reason: "STALE_REVISION", message: "" });
    }
    const path = asked.replace(".xlsx", ".csv");
    this.files.delete(asked);
    this.files.set(path, content);
    this.revision++;
    this.writes++;
    this.duringWrite();
    if (this.fault === "answer lost") throw unavailable("lost");
    return { revision: this.revision, path };
  }
}

function newBackup(): Backup {
  let kept: string | undefined;
  return {
    read: () => kept,
    write(json) {
      kept = json;
    },
  };
}

const settle = (ms = 400) => vi.advanceTimersByTimeAsync(ms);
let server: Server;

async function openTab(backup = newBackup()) {
  const draft = new Draft(server, backup);
  const close = draft.open();
  await settle(0);
  return Object.assign(draft, { close });
}

beforeEach(() => {
  vi.useFakeTimers();
  server = new Server();
});
afterEach(() => void vi.useRealTimers());

it("saves once after a pause, and now and then while the typing goes on", async () => {
  const tab = await openTab();
  for (const text of ["a", "ab", "abc"]) tab.edit("game.luau", text);
  expect(tab.state.get().isSaved).toBe(false);
  await settle();
  expect([server.files.get("game.luau"), server.writes]).toEqual(["abc", 1]);
  expect(tab.state.get().isSaved).toBe(true);
  for (let key = 0; key < 60; key++) {
    tab.edit("game.luau", `${key}`);
    await settle(100);
  }
  expect(server.writes).toBe(2);
});

it.each([
  ["mine", "second"],
  ["theirs", "first"],
] as const)("asks before it overwrites another tab, and keeps %s", async (side, kept) => {
  const [first, second] = [await openTab(), await openTab()];
  first.edit("game.luau", "first");
  await settle();
  second.edit("game.luau", "second");
  await settle();
  expect(server.files.get("game.luau")).toBe("first");
  expect(second.state.get().conflict).toEqual({
    path: "game.luau",
    mine: "second",
    theirs: "first",
  });
  await expect(second.change(async () => "called")).rejects.toThrow("conflict");

  await second.keep(side);
  expect(server.files.get("game.luau")).toBe(kept);
  expect(second.state.get()).toMatchObject({ conflict: undefined, isSaved: true });
  expect(second.state.get().contents.get("game.luau")).toBe(kept);
});

it("lets two tabs change two files", async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.edit("game.luau", "script");
  await settle();
  second.edit("rules.md", "rules");
  await settle();
  expect(second.state.get().contents).toEqual(server.files);
  expect([server.files.get("game.luau"), server.files.get("rules.md")]).toEqual([
    "script",
    "rules",
  ]);
});

it.each(["down", "answer lost"] as const)("saves all after the server was %s", async (fault) => {
  const tab = await openTab();
  server.fault = fault;
  tab.edit("game.luau", "one");
  await settle(301);
  expect(tab.state.get().error).toBeDefined();
  server.fault = undefined;
  tab.edit("game.luau", "one two");
  await settle(10_000);
  expect(server.files.get("game.luau")).toBe("one two");
  expect(tab.state.get()).toMatchObject({ isSaved: true, conflict: undefined, error: undefined });
});

it("keeps what it couldn't save through a reload", async () => {
  const backup = newBackup();
  const tab = await openTab(backup);
  server.fault = "down";
  tab.edit("game.luau", "typed");
  tab.close();
  await settle(0);
  vi.clearAllTimers();
  server.fault = undefined;
  await openTab(backup);
  expect([server.files.get("game.luau"), backup.read()]).toEqual(["typed", undefined]);
});

it("keeps what is typed while a workbook becomes a CSV file", async () => {
  const tab = await openTab();
  server.duringWrite = () => {
    server.duringWrite = () => {};
    tab.edit("cards.xlsx", [["name"], ["Soup"]]);
  };
  tab.edit("cards.xlsx", [["name"], ["So"]]);
  await settle(1000);
  expect(server.files.get("cards.csv")).toEqual([["name"], ["Soup"]]);
  expect(tab.state.get().contents).toEqual(server.files);
});

it("saves before a call that changes the draft, and shows what it left", async () => {
  const tab = await openTab();
  tab.edit("game.luau", "typed");
  await tab.change((revision) => server.write(revision, "rules.md", "applied"));
  expect(server.files.get("game.luau")).toBe("typed");
  expect(tab.state.get().contents.get("rules.md")).toBe("applied");
});

it("goes on saving and warning after its page is left, until it is saved", async () => {
  const target = new EventTarget();
  const mayUnload = () => target.dispatchEvent(new Event("beforeunload", { cancelable: true }));
  const tab = await openTab();
  const leave = guard("game", tab, target);
  server.fault = "down";
  tab.edit("game.luau", "typed");
  tab.close();
  leave();
  expect(mayUnload()).toBe(false);
  await settle(5000);
  expect(unsavedDraft("game")).toBe(tab);
  server.fault = undefined;
  await settle(60_000);
  expect(server.files.get("game.luau")).toBe("typed");
  expect([mayUnload(), unsavedDraft("game")]).toEqual([true, undefined]);
});

it("saves the other files when one is refused, and drops that one only when it is replaced", async () => {
  const backup = newBackup();
  const tab = await openTab(backup);
  tab.edit("rules.md", "too long");
  tab.edit("game.luau", "typed");
  await settle();
  expect(server.files.get("game.luau")).toBe("typed");
  await expect(tab.change(async () => "called")).rejects.toThrow("too large");

  await tab.replace(["game.luau"], (revision) => server.write(revision, "game.luau", "uploaded"));
  expect(tab.state.get().contents.get("rules.md")).toBe("too long");
  expect(tab.state.get().error).toBeDefined();

  await tab.replace("all", (revision) => server.write(revision, "rules.md", "restored"));
  expect(tab.state.get()).toMatchObject({
    contents: server.files,
    isSaved: true,
    error: undefined,
  });
  expect(backup.read()).toBeUndefined();
});
