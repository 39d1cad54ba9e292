import { useSyncExternalStore } from "react";
import type { Watchable } from "./store";

export function useStore<T>(store: Watchable<T>): T {
  return useSyncExternalStore(store.subscribe, store.get, store.get);
}
