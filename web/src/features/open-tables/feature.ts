import type { Feature } from "../contract";
import { OpenTables } from "./OpenTables";

export default { homeSection: { order: 70, Section: OpenTables } } satisfies Feature;
