import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import type { FrameLink } from "@/api/bridge/bridge";
import {
  ClientFrameSchema,
  type ServerFrame,
  ServerFrameSchema,
} from "@/gen/parlour/gateway/v1/bridge_pb";
import { createStore } from "@/lib/store";
import { type WorkerProblem, workerProblem } from "./workerProblem";

/** One worker, which runs from a `wake` until it fails or another tab's takes over. */
export class WorkerLink implements FrameLink {
  readonly status = createStore<"connecting" | "open" | "lost">("connecting");
  #worker: Worker | undefined;

  constructor(
    private readonly part: "tables" | "lab",
    private readonly onFrame: (frame: ServerFrame) => void,
  ) {}

  send(frame: MessageInitShape<typeof ClientFrameSchema>) {
    this.#worker?.postMessage(toBinary(ClientFrameSchema, create(ClientFrameSchema, frame)));
  }

  wake() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#worker.postMessage(this.part);
    this.#worker.onerror = () => this.#report("failed");
    this.#worker.onmessage = ({ data }: MessageEvent<Uint8Array | WorkerProblem | "saved">) => {
      if (data === "saved") workerProblem.set(undefined);
      else if (typeof data === "string") this.#report(data);
      else this.onFrame(fromBinary(ServerFrameSchema, data));
    };
    workerProblem.set(undefined);
    this.status.set("open");
  }

  #report(what: WorkerProblem) {
    workerProblem.set(what);
    if (what === "unsaved") return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.status.set("lost");
  }
}
