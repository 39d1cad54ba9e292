import { lazy } from "react";
import type { TableParts } from "../contract";

export default { WaitingAction: lazy(() => import("./InviteButton")) } satisfies TableParts;
