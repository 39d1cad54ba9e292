// What the service workers of the site and of the demo share. No page may import it.

/** The build writes these two above the worker's script. */
declare const FILES: string[];
declare const BUILD: string;

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript can't know a service worker's globals and a page's at once. */
export const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

export const keptFiles = FILES;

const family = `${worker.registration.scope} `;
const cacheName = family + BUILD;

/** Stores this build's files as the worker is installed, and drops older ones as it takes over. */
export function keepFiles() {
  worker.addEventListener("install", (event) => {
    const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
    event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
  });

  worker.addEventListener("activate", (event) => {
    const forgetOlder = async () => {
      for (const name of await caches.keys()) {
        if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
      }
    };
    event.waitUntil(forgetOlder().then(() => worker.clients.claim()));
  });
}

export function findKept(request: RequestInfo): Promise<Response | undefined> {
  return caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });
}
