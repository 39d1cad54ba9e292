import { lazy } from "react";
import type { TableParts } from "../contract";

export default { OwnSeatAction: lazy(() => import("./DeviceLinkButton")) } satisfies TableParts;
