import type { Feature } from "../contract";
import { Welcome } from "./Welcome";

export default { homeSection: { order: 0, Section: Welcome } } satisfies Feature;
