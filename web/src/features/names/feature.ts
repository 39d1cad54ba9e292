import type { Feature } from "../contract";
import { NumberedBanner } from "./NumberedBanner";

export default { Banner: NumberedBanner } satisfies Feature;
