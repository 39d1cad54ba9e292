import type { Feature } from "../contract";

export default { routes: { "/rules/:game": () => import("./RulesPage") } } satisfies Feature;
