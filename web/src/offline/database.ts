/** The new text of each row that has changed, or `null` for one that is deleted. */
export type Changes = Record<string, string | null>;

const ROWS = "rows";
const OWNER = "owner";
const EPOCH = "epoch";

export interface Database {
  /** Greater each time that the database is claimed. */
  epoch: number;
  rows: Record<string, string>;
  /** Stores all the changes or none. It says `false` if another tab has claimed it since. */
  save(changes: Changes): Promise<boolean>;
}

/** Claims an IndexedDB database from whichever tab had it. Every write checks the epoch. */
export async function claimDatabase(name: string, onDisplaced: () => void): Promise<Database> {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => [ROWS, OWNER].map((it) => opening.result.createObjectStore(it));
  const database = await answer(opening);

  function begin() {
    const transaction = database.transaction([ROWS, OWNER], "readwrite");
    const [rows, owner] = [transaction.objectStore(ROWS), transaction.objectStore(OWNER)];
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return { rows, owner, committed, current: answer<number | undefined>(owner.get(EPOCH)) };
  }

  const claim = begin();
  const epoch = ((await claim.current) ?? 0) + 1;
  claim.owner.put(epoch, EPOCH);
  const [keys, texts] = await Promise.all([
    answer(claim.rows.getAllKeys()),
    answer<string[]>(claim.rows.getAll()),
    claim.committed,
  ]);

  const tabs = new BroadcastChannel(name);
  tabs.onmessage = ({ data }) => data > epoch && onDisplaced();
  tabs.postMessage(epoch);

  return {
    epoch,
    rows: Object.fromEntries(keys.map((key, index) => [key, texts[index]])),
    async save(changes) {
      const { rows, committed, current } = begin();
      if ((await current) !== epoch) return false;
      for (const [key, text] of Object.entries(changes)) {
        if (text === null) rows.delete(key);
        else rows.put(text, key);
      }
      await committed;
      return true;
    },
  };
}

function answer<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
