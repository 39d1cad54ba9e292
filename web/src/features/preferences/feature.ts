import type { Feature } from "../contract";
import { Preferences } from "./Preferences";

export default { headerWidget: { order: 90, Widget: Preferences } } satisfies Feature;
