import type { ComponentType } from "react";
import type { Messages } from "@/i18n/messages";

export interface StudioTabProps {
  gameId: string;
  /** Whether the draft differs from the newest version, or there is no version yet. */
  hasChanges: boolean;
  /** Gives the number of a version that equals the draft, and saves one if there is none. */
  ensureVersion(note: string): Promise<number>;
  /** Runs a call that changes the draft on the server, and then shows the draft that it left. */
  changeDraft<T>(call: (revision: bigint) => Promise<T>): Promise<T>;
}

/** The default export of `features/<name>/studio.ts`: a tab of the page `/studio/{game}`. */
export interface StudioTab {
  /** The value of `?tab=`. */
  id: string;
  messages: Messages<"title">;
  /** Lower orders come first. Versions are at 20. */
  order: number;
  load(): Promise<{ default: ComponentType<StudioTabProps> }>;
}
