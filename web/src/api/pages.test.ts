import { expect, it } from "vitest";
import { readPages } from "./pages";

const NEXT: Record<string, string> = { "": "b", b: "c", c: "" };
const read = async ({ pageToken }: { pageToken: string }) => ({
  asked: pageToken,
  nextPageToken: NEXT[pageToken] ?? "",
});

it("follows page tokens to the end, or as far as it may", async () => {
  expect((await readPages(read)).map(({ asked }) => asked)).toEqual(["", "b", "c"]);
  expect((await readPages(read, 2)).map(({ asked }) => asked)).toEqual(["", "b"]);
});
