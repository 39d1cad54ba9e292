import type { Feature } from "../contract";
import { Shelf } from "./Shelf";

export default { homeSection: { order: 50, Section: Shelf } } satisfies Feature;
