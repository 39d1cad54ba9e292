import url from "@/gen/demo.wasm?url";
import type { Changes } from "./database";

/** What `crates/demo/src/exports.rs` exports. */
interface Exports {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  start(now: number): void;
  receive(now: number): void;
  advance(now: number): number;
  take_changes(): number;
  take_frame(): number;
}

const STARTED_AT = Date.now() - performance.now();

/** The time of day, on a clock that can't be set back. */
const now = () => Math.floor(STARTED_AT + performance.now());

/** The real tables or the real lab, as WebAssembly. */
export async function loadServer() {
  // Not streamed, since a static host may not know the file's type.
  const { instance } = await WebAssembly.instantiate(await (await fetch(url)).arrayBuffer());
  const wasm = instance.exports as unknown as Exports;

  function buffer(length: number) {
    // This comes first, since memory that grows is a new `ArrayBuffer`.
    const address = wasm.buffer(length) >>> 0;
    return new Uint8Array(wasm.memory.buffer, address, length);
  }

  return {
    start(setup: object) {
      const json = new TextEncoder().encode(JSON.stringify(setup));
      buffer(json.length).set(json);
      wasm.start(now());
    },
    receive(frame: Uint8Array) {
      buffer(frame.length).set(frame);
      wasm.receive(now());
    },
    /** Takes a step, and gives the milliseconds until the next. */
    advance: () => wasm.advance(now()),
    takeChanges: (): Changes => JSON.parse(new TextDecoder().decode(buffer(wasm.take_changes()))),
    *takeFrames() {
      for (let length = wasm.take_frame(); length > 0; length = wasm.take_frame()) {
        yield buffer(length).slice();
      }
    },
  };
}
