import type { Feature } from "../contract";

export default { routes: { "/r/:code": () => import("./TablePage") } } satisfies Feature;
