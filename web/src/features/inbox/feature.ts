import type { Feature } from "../contract";

export default { routes: { "/unsubscribe": () => import("./UnsubscribePage") } } satisfies Feature;
