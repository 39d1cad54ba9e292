import type { Feature } from "../contract";

export default { routes: { "/matches/:id": () => import("./ReplayPage") } } satisfies Feature;
