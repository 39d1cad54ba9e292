import type { Feature } from "../contract";
import { OwnName } from "./OwnName";

export default { headerWidget: { order: 50, Widget: OwnName } } satisfies Feature;
