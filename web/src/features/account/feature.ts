import { lazy } from "react";
import type { Feature } from "../contract";
import { LogInLink } from "./LogInLink";

export default {
  routes: {
    "/register": () => import("./RegisterPage"),
    "/check-mail": () => import("./CheckMailPage"),
    "/verify": () => import("./VerifyPage"),
    "/login": () => import("./LoginPage"),
    "/forgot": () => import("./ForgotPage"),
    "/reset": () => import("./ResetPage"),
  },
  headerWidget: { order: 55, Widget: LogInLink },
  footerWidget: { order: 90, Widget: lazy(() => import("./LegalLinks")) },
  Banner: lazy(() => import("./SessionBanner")),
  background: () => import("./MailLanguage"),
} satisfies Feature;
