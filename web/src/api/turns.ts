import { browserStorage } from "@/lib/storage";

const LOOK_EVERY_MS = 50;

/** Runs `task` while no other tab runs one of that name. It must end within `longestMs`. */
export async function inTurn<T>(name: string, longestMs: number, task: () => Promise<T>) {
  if (navigator.locks) return navigator.locks.request(name, task);

  // Pages that came over plain HTTP have no locks. A stored time lapses if its tab is closed.
  const isTaken = () => Math.abs(Date.now() - Number(browserStorage.read(name))) < longestMs;
  while (isTaken()) await new Promise((wake) => setTimeout(wake, LOOK_EVERY_MS));
  browserStorage.write(name, `${Date.now()}`);
  return task().finally(() => browserStorage.write(name, undefined));
}
