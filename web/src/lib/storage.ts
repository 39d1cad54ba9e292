import { createStore, type Store } from "./store";

/** Browser storage that falls back on memory where it is blocked, full or missing. */
function safeStorage(open: () => Storage) {
  const unsaved = new Map<string, string | undefined>();
  const writes = createStore(0);
  return {
    /** Hears of this page's own changes. */
    subscribe: writes.subscribe,
    read(key: string): string | undefined {
      if (unsaved.has(key)) return unsaved.get(key);
      try {
        return open().getItem(`parlour.${key}`) ?? undefined;
      } catch {
        return undefined;
      }
    },
    /** Writing `undefined` removes the key. */
    write(key: string, value: string | undefined) {
      try {
        if (value === undefined) open().removeItem(`parlour.${key}`);
        else open().setItem(`parlour.${key}`, value);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
      writes.set(writes.get() + 1);
    },
    clear() {
      unsaved.clear();
      try {
        open().clear();
      } catch {
        // Storage that is blocked holds nothing.
      }
      writes.set(writes.get() + 1);
    },
  };
}

/** Survives a refresh, and belongs to one tab. */
export const tabStorage = safeStorage(() => sessionStorage);

/** Shared by the browser's tabs. */
export const browserStorage = safeStorage(() => localStorage);

/** A choice among `options` that this browser remembers. */
export function preference<const T extends string>(
  key: string,
  options: readonly T[],
  fallback: NoInfer<T>,
): Store<T> {
  const saved = browserStorage.read(key);
  const store = createStore(options.find((option) => option === saved) ?? fallback);
  return {
    ...store,
    set(value) {
      browserStorage.write(key, value);
      store.set(value);
    },
  };
}
