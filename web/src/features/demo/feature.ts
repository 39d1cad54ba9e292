import type { Feature } from "../contract";
import { Showcase } from "./Showcase";
import { WorkerNotice } from "./WorkerNotice";

export default {
  homeSection: { order: 40, Section: Showcase },
  Banner: WorkerNotice,
} satisfies Feature;
