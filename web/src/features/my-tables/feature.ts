import type { Feature } from "../contract";
import { MyTables } from "./MyTables";

export default { homeSection: { order: 20, Section: MyTables } } satisfies Feature;
