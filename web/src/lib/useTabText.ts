import { useSyncExternalStore } from "react";
import { tabStorage } from "./storage";

/** A text that outlasts its component and a reload, such as a draft. At first it is empty. */
export function useTabText(key: string) {
  const read = () => tabStorage.read(key) ?? "";
  function write(next: string | ((now: string) => string)) {
    tabStorage.write(key, (typeof next === "string" ? next : next(read())) || undefined);
  }
  return [useSyncExternalStore(tabStorage.subscribe, read), write] as const;
}
