import { lazy } from "react";
import type { Feature } from "../contract";

export default {
  footerWidget: { order: 90, Widget: lazy(() => import("./LegalLinks")) },
} satisfies Feature;
