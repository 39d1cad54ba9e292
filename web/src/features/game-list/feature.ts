import type { Feature } from "../contract";
import { GameList } from "./GameList";

export default { homeSection: { order: 50, Section: GameList } } satisfies Feature;
