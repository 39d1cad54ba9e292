import type { Feature } from "../contract";
import { UpgradeBanner } from "./UpgradeBanner";

export default { Banner: UpgradeBanner } satisfies Feature;
