import { createStore } from "@/lib/store";

export interface Place {
  /** The name of the feature's folder. Without one, the first tab. */
  tab?: string;
  argument?: string;
}

/** Where the dashboard is open, if it is. */
export const overlay = createStore<Place | undefined>(undefined);

/** Opens the dashboard over the page, or turns it to another tab. */
export function openDashboard(tab?: string, argument?: string) {
  overlay.set({ tab, argument });
}

export function closeDashboard() {
  overlay.set(undefined);
}

export function dashboardPath(tab: string, argument: string): string {
  return `/dashboard/${tab}/${encodeURIComponent(argument)}`;
}
