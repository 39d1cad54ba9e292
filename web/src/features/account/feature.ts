import type { Feature } from "../contract";
import { LegalLinks } from "./LegalLinks";
import { LogInLink } from "./LogInLink";
import { MailLanguage } from "./MailLanguage";
import { SessionBanner } from "./SessionBanner";

export default {
  routes: {
    "/register": () => import("./RegisterPage"),
    "/check-mail": () => import("./CheckMailPage"),
    "/wrong-address": () => import("./WrongAddressPage"),
    "/verify": () => import("./VerifyPage"),
    "/login": () => import("./LoginPage"),
    "/forgot": () => import("./ForgotPage"),
    "/reset": () => import("./ResetPage"),
    "/setup": () => import("./SetupPage"),
    "/device": () => import("./DevicePage"),
  },
  headerWidget: { order: 55, Widget: LogInLink },
  footerWidget: { order: 90, Widget: LegalLinks },
  Banner: SessionBanner,
  Background: MailLanguage,
} satisfies Feature;
