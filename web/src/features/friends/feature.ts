import type { Feature } from "../contract";

export default { background: () => import("./StayOnline") } satisfies Feature;
