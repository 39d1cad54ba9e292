import type { ComponentType } from "react";
import type { Messages } from "@/i18n/messages";

/** A module whose default export is a component with no props. */
export type Load = () => Promise<{ default: ComponentType }>;

/** The default export of `features/<name>/feature.ts`. Every page loads it, so keep it light. */
export interface Feature {
  /** Pages by their path, such as `/r/:code`. */
  routes?: Record<string, Load>;
  headerLink?: { to: string; messages: Messages<"link"> };
  /** A control at the header's end. Lower orders come first. */
  headerWidget?: { order: number; Widget: ComponentType };
  /** A part of Home. Lower orders come first, and the games are at 50. */
  homeSection?: { order: number; Section: ComponentType };
}
